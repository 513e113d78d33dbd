import OutlineBytes

/// Whole numbers in a language, for the few that are written at build time. In the page, `Intl` does this.
struct Numbers {
    private let locale: String
    private let language: String

    init(locale: String) { (self.locale, language) = (locale, locale.before("-")) }

    func pluralForm(of count: Int) -> String {
        let (units, rest) = (count % 10, count % 100)
        let isFew = (2...4).contains(units) && !(12...14).contains(rest)
        switch language {
        case "ru", "uk": return units == 1 && rest != 11 ? "one" : isFew ? "few" : "many"
        case "pl": return count == 1 ? "one" : isFew ? "few" : "many"
        case "cs", "sk": return count == 1 ? "one" : (2...4).contains(count) ? "few" : "other"
        case "ar":
            return count < 3 ? ["zero", "one", "two"][count] : rest < 3 ? "other" : rest <= 10 ? "few" : "many"
        case "fr", "pt", "fa", "hi": return count == 1 || (count == 0 && locale != "pt-pt") ? "one" : "other"
        default: return count == 1 ? "one" : "other"
        }
    }

    func grouped(_ value: Int) -> String {
        if value < 10_000, ["es", "it", "pl"].contains(language) { return String(value) }
        let separator =
            switch language {
            case "de", "es", "it", "pt", "nl", "tr": "."
            case "pl", "ru", "uk", "cs", "sk", "sv": "\u{A0}"
            case "fr": "\u{202F}"
            default: ","
            }
        return value.grouped.replacingEach(",", with: separator)
    }
}
