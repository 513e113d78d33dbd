import OutlineBytes

/// Addresses such as `B7` and `A1:C3`.
enum ExcelAddress {
    /// From 0.
    static func column(of address: ByteView) -> Int? {
        let letters = address.upTo(address.skip(from: 0, while: \.isLetter))
        guard (1...3).contains(letters.count) else { return nil }
        return letters.reduce(0) { $0 * 26 + Int($1.lowercased - 96) } - 1
    }

    static func area(_ text: ByteView) -> Worksheet.Area? {
        let colon = text.offset(of: ":", from: 0)
        let corners = [text.upTo(colon), colon < text.count ? text.part(from: colon + 1) : text]
        let columns = corners.compactMap(column).sorted()
        let rows = corners.compactMap { $0.part(from: $0.skip(from: 0, while: \.isLetter)).wholeNumber }.sorted()
        guard columns.count == 2, rows.count == 2 else { return nil }
        return Worksheet.Area(rows: rows[0]...rows[1], columns: columns[0]...columns[1])
    }
}
