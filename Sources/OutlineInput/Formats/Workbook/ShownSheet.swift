import OutlineBytes
import OutlineData

/// What a worksheet shows: its text as a `Sheet`, and beside it what CSV could not hold.
///
/// A record's offset is its row's number. Columns that show nothing are left out.
final class ShownSheet {
    /// How deep a row is, by each of the two ways to say so.
    struct Depth {
        var group = Int.max
        var indent = Int.max
    }

    struct Record {
        let group: Int
        let isFolded: Bool
        /// The least depth of the rows that were withheld just before it.
        let gap: Depth
        fileprivate let firstCell: Int
    }

    let worksheet: Worksheet
    let sheet = Sheet()
    private(set) var records: [Record] = []
    /// The columns in which a merged cell gives its text to rows below its first.
    private(set) var mergedColumns: Set<Int> = []
    private let book: Workbook
    /// For each cell of `sheet`, its place in the worksheet's cells, or -1.
    private var origins: [Int32] = []

    init(_ worksheet: Worksheet, in book: Workbook) throws(Diagnostic) {
        (self.worksheet, self.book) = (worksheet, book)
        let merged = try MergedCells(of: worksheet, in: book)
        let places = try placesOfColumns(merged)
        var (line, gap) = ([Int32](), Depth())
        for (index, row) in worksheet.rows.enumerated() {
            line.removeAll(keepingCapacity: true)
            func put(_ cell: Int) -> Int? {
                guard let place = places[Int(worksheet.cells[cell].column)] else { return nil }
                while line.count <= place { line.append(-1) }
                line[place] = Int32(cell)
                return place
            }
            for cell in row.cells {
                let isShown = row.visibility.isPublished && !merged.isCovered[cell] && put(cell) != nil
                if !isShown { book.withholdsText = true }
            }
            if !row.visibility.isPublished, let first = row.cells.first {
                gap.group = min(gap.group, row.depth)
                gap.indent = min(gap.indent, Int(worksheet.cells[first].indent))
            }
            guard !line.isEmpty else { continue }
            for cell in merged.inherited[index] ?? [] {
                if let place = put(cell) { mergedColumns.insert(place) }
            }
            if try append(line, of: row, after: gap) { gap = Depth() }
        }
    }

    func cell(_ record: Int, _ column: Int) -> Worksheet.Cell? {
        guard column < sheet.width(of: record) else { return nil }
        let origin = origins[records[record].firstCell + column]
        return origin < 0 ? nil : worksheet.cells[Int(origin)]
    }

    /// The columns in which most of the first values are not text.
    func typedColumns(in body: [Int]) -> Set<Int> {
        var votes: [Int: Int] = [:]
        for record in body.prefix(500) {
            for column in 0..<sheet.width(of: record) {
                if let cell = cell(record, column) { votes[column, default: 0] += cell.saved == nil ? -1 : 1 }
            }
        }
        return Set(votes.filter { $0.value > 0 }.keys)
    }

    /// A link to the author's own disk is of no use to a reader, and tells where they keep their files.
    func link(_ record: Int, _ column: Int) -> ByteView {
        let address = book.text.view[cell(record, column)?.link ?? Span()]
        return address.has("file:") || address.has("\\") || address.at(1) == ":" ? .empty : address
    }

    /// Where each of the worksheet's columns stands in `sheet`, if it does.
    private func placesOfColumns(_ merged: MergedCells) throws(Diagnostic) -> [Int?] {
        var isUsed = [Bool](repeating: false, count: Worksheet.mostColumns)
        for (index, row) in worksheet.rows.enumerated() where row.visibility.isPublished {
            for cell in row.cells where !merged.isCovered[cell] { isUsed[Int(worksheet.cells[cell].column)] = true }
            for cell in merged.inherited[index] ?? [] { isUsed[Int(worksheet.cells[cell].column)] = true }
        }
        let shown = isUsed.indices.filter { isUsed[$0] && !worksheet.isColumnHidden[$0] }
        guard shown.count <= DataLimits.columns else {
            throw book.failure(
                "the sheet '\(worksheet.name)' has more than the limit of \(DataLimits.columns.grouped) columns")
        }
        var places = [Int?](repeating: nil, count: isUsed.count)
        for (place, column) in shown.enumerated() { places[column] = place }
        return places
    }

    /// - Returns: whether the row had more than space in it.
    private func append(_ line: [Int32], of row: Worksheet.Row, after gap: Depth) throws(Diagnostic) -> Bool {
        for origin in line {
            let text = origin < 0 ? .empty : book.text.view[worksheet.cells[Int(origin)].text]
            try book.countShown(cells: 1, bytes: text.count)
            sheet.appendCell(text)
        }
        do { try sheet.endRecord(offset: row.number) } catch { throw book.failure(error.message) }
        guard sheet.count > records.count else { return false }
        records.append(
            Record(group: row.depth, isFolded: row.visibility == .folded, gap: gap, firstCell: origins.count))
        origins += line
        return true
    }
}
