import OutlineBytes

/// The words that dates are written with, in lower case.
enum DateWords {
    /// A month's number, by its name or by the first three or four letters of that.
    static let months: [String: Int] = {
        let languages = [
            "january february march april may june july august september october november december",
            "januar februar märz april mai juni juli august september oktober november dezember",
            "jänner feber mrz april mai juni juli august september oktober november dezember",
            "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
            "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
            "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
            "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
            "januari februari maart april mei juni juli augustus september oktober november december",
            "januari februari mrt april maj juni juli augusti september oktober november december",
            "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia",
            "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
            "січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня",
            "ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
        ]
        let names = languages.flatMap { zip($0.words, 1...) }.flatMap { name, number in
            [name, String(name.prefix(3)), String(name.prefix(4))].map { ($0, number) }
        }
        return Dictionary(names) { first, _ in first }
    }()

    /// Those that say nothing that the numbers do not.
    static let others = Set(
        """
        t st nd rd th er of the at de um г р 年 月 日 년 월 일 mon tue tues wed thu thur thurs fri sat sun monday tuesday wednesday
        thursday friday saturday sunday mo di mi do fr sa so montag dienstag mittwoch donnerstag freitag samstag sonntag
        lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes miércoles jueves viernes sábado domingo
        """.words)

    /// Hours ahead of universal time, for the zones that feeds may name.
    static let zones = [
        "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7, "cet": 1, "cest": 2,
        "bst": 1,
    ]
}
