import OutlineBytes

/// How far a row's words say that it is a total.
enum TotalName {
    case exact, partial, none

    private static let known = Set(
        """
        total totals subtotal subtotals grandtotal sum summe gesamt gesamtsumme zwischensumme insgesamt ergebnis gesamtergebnis
        totaal subtotaal eindtotaal totale subtotale soustotal totalgénéral totalgeneral totalgeral totalt summa suma razem
        toplam итого итог всего разом 合計 合计 小計 小计 総計 总计 합계 소계 المجموع
        """.words)

    /// - Returns: nil for a row that is plainly no total.
    init?(of row: Int, in document: Document) {
        let title = document[document.rows[row].title.plain]
        guard title.count <= 80 else { return nil }
        let texts = title.isEmpty ? document.fields(of: row).map { document.string($0.value.plain) } : [title.string]
        let names = texts.map(Self.words)
        if names.contains(where: { Self.known.contains($0.joined()) }) {
            self = .exact
        } else if names.joined().contains(where: Self.known.contains) {
            self = .partial
        } else if title.isEmpty {
            self = .none
        } else {
            return nil
        }
    }

    private static func words(in text: String) -> [String] {
        let isLetter = { (scalar: Unicode.Scalar) in
            scalar.isASCII ? UInt8(ascii: scalar).isLetter : scalar.properties.isAlphabetic
        }
        return text.lowercased().unicodeScalars.split { !isLetter($0) }.map(String.init)
    }
}
