import OutlineBytes
import OutlineData

/// Finds a sheet's header, which may be missing or stand under a title.
struct SheetHead {
    let header: Int?
    let names: [String]
    /// The records that hold rows.
    let body: [Int]

    init(_ sheet: Sheet, header known: Int? = nil) {
        let filled = { (record: Int) in (0..<sheet.width(of: record)).filter { !sheet[record, $0].isEmpty } }
        let start = 0..<min(sheet.count, 200)
        let used = Set(start.flatMap(filled))
        let isCopy = { (record: Int, header: Int) in
            (0..<sheet.width(of: header)).allSatisfy { sheet[record, $0].equals(sheet[header, $0]) }
        }
        let header =
            known
            ?? start.prefix(12).first { record in
                let columns = filled(record)
                let isNamed = columns.contains { Self.commonNames.contains(Grid.key(sheet[record, $0].string)) }
                let isComment = sheet[record, 0].has("# ")
                guard !isComment,
                    (0..<record).allSatisfy({ filled($0).count < columns.count || sheet[$0, 0].has("# ") })
                else { return false }
                if used.count == 1 { return isNamed }
                guard columns.count > 1, columns.count * 2 > used.count || isNamed else { return false }
                let recurs = start.contains { other in
                    !isCopy(other, record) && columns.contains { sheet[other, $0].equals(sheet[record, $0]) }
                }
                let numbers = columns.count { Grid.isNumeric(sheet[record, $0]) }
                return isNamed
                    ? numbers < columns.count
                    : !recurs && !Grid.isNumeric(sheet[record, columns[0]]) && (record == 0 || columns[0] == used.min())
            }
        self.header = header
        // Printed reports repeat their header on each page.
        body = ((header.map { $0 + 1 } ?? 0)..<sheet.count).filter { record in
            header.map { !isCopy(record, $0) } ?? true
        }
        let width = (0..<sheet.count).lazy.map(sheet.width).max() ?? 0
        names = (0..<width).map { column in
            header.flatMap { sheet[$0, column].string.squeezed.nonEmpty } ?? "Column \(column + 1)"
        }
    }

    /// Whether what looked like delimiters are only the commas or semicolons of one column's sentences.
    static func hasOneColumn(_ sheet: Sheet, in text: ByteView) -> Bool {
        guard sheet.count > 1, sheet.width(of: 0) == 1, sheet.delimiter != "\t" else { return false }
        let name = Grid.key(sheet[0, 0].string)
        if commonNames.contains(name) || Grid.titleWords.contains(name)
            || Grid.titleWords.contains(String(name.dropLast()))
        {
            // Such a word may also be a title above the header.
            return !(0..<sheet.width(of: 1)).dropFirst().contains {
                commonNames.contains(Grid.key(sheet[1, $0].string))
            }
                && (isPunctuation(sheet.delimiter, in: text) || sheet.evenness.records < sheet.count - 1)
        }
        return isPunctuation(sheet.delimiter, in: text) && sheet.evenness.records * 5 < (sheet.count - 1) * 4
    }

    private static func isPunctuation(_ delimiter: UInt8, in text: ByteView) -> Bool {
        text.upTo(100_000).indices.allSatisfy { text[$0] != delimiter || text.at($0 + 1) == " " }
    }

    private static let commonNames: Set = [
        "id", "parent", "parentid", "name", "title", "code", "level", "level1", "path", "description",
    ]
}
