import OutlineBytes

/// The cells of a spreadsheet, without the space around them. Records with nothing in them are left out.
package final class Sheet {
    private let storage: ByteBuffer
    /// Where each cell ends in `storage`, after a leading 0.
    private var cellEnds: [UInt32] = [0]
    /// Each record's first cell, and one more for the end.
    private var firstCells = [0]
    private var offsets: [UInt32] = []
    package let delimiter: UInt8

    package var count: Int { offsets.count }
    package func offset(of record: Int) -> Int { Int(offsets[record]) }
    /// The number of cells, empty ones too.
    package func width(of record: Int) -> Int { firstCells[record + 1] - firstCells[record] }

    /// Valid while the sheet is. Past the end of a record, cells are empty.
    package subscript(record: Int, column: Int) -> ByteView {
        guard column < width(of: record) else { return .empty }
        let cell = firstCells[record] + column
        return storage.view(Int(cellEnds[cell])..<Int(cellEnds[cell + 1]))
    }

    /// The delimiter is the one that a first line such as `sep=;` names, else the one that cuts records most evenly.
    package convenience init(parsing text: ByteView, limit: Int = .max) throws(DataError) {
        if text.has("sep="), text.at(5) == "\n" || text.at(5) == "\r" {
            try self.init(text, from: 5, delimiter: text[4], limit: limit)
            return
        }
        let start = text.upTo(1 << 20)
        let scores = ",\t;|".utf8.map { delimiter in
            let trial = try? Sheet(start, from: 0, delimiter: delimiter, limit: 100, forgives: true)
            return (delimiter: delimiter, evenness: trial?.evenness ?? (0, 0))
        }
        try self.init(text, from: 0, delimiter: scores.max { $0.evenness < $1.evenness }!.delimiter, limit: limit)
    }

    /// Each line is one cell.
    package convenience init(oneColumnOf text: ByteView) throws(DataError) {
        // The unit separator, which no text has.
        try self.init(text, from: 0, delimiter: 0x1F, limit: .max)
    }

    /// An empty sheet, for a reader that finds the cells itself.
    package init() { (storage, delimiter) = (ByteBuffer(), UInt8(ascii: ",")) }

    package func appendCell(_ text: ByteView) {
        storage.append(Self.withoutSpace(text))
        cellEnds.append(UInt32(storage.count))
    }

    /// Makes a record of the cells that were appended since the last, unless all are empty.
    package func endRecord(offset: Int) throws(DataError) {
        guard storage.count > cellEnds[firstCells[count]] else {
            return cellEnds.removeLast(cellEnds.count - 1 - firstCells[count])
        }
        // One more, for the header.
        guard count <= DataLimits.entries else { throw DataError.tooManyRows(at: offset) }
        offsets.append(UInt32(offset))
        firstCells.append(cellEnds.count - 1)
    }

    /// How many records have the commonest width above 1, and that width.
    package var evenness: (records: Int, width: Int) {
        let widths = Dictionary((0..<count).map { (width(of: $0), 1) }, uniquingKeysWith: +)
        return widths.filter { $0.key > 1 }.map { (records: $0.value, width: $0.key) }.max(by: <) ?? (0, 0)
    }

    private init(_ text: ByteView, from start: Int, delimiter: UInt8, limit: Int, forgives: Bool = false)
        throws(DataError)
    {
        (storage, self.delimiter) = (ByteBuffer(capacity: text.count), delimiter)
        var index = start
        while index < text.count, count < limit {
            let offset = index
            repeat {
                index = try readCell(in: text, at: index, forgives: forgives) + 1
                cellEnds.append(UInt32(storage.count))
                guard cellEnds.count - 1 - firstCells[count] <= DataLimits.columns else {
                    throw DataError(
                        "a row has more than the limit of \(DataLimits.columns.grouped) columns", offset: offset)
                }
            } while text.at(index - 1) == delimiter
            try endRecord(offset: offset)
        }
    }

    /// - Returns: the place of the delimiter or line end after the cell.
    private func readCell(in text: ByteView, at start: Int, forgives: Bool) throws(DataError) -> Int {
        let isEnd = { [delimiter] (byte: UInt8) in byte == delimiter || byte == "\n" || byte == "\r" }
        let opening = text.skip(from: start) { $0 == " " }
        if text.at(opening) == "\"" {
            var closing = text.offset(of: "\"", from: opening + 1)
            while text.at(closing + 1) == "\"" { closing = text.offset(of: "\"", from: closing + 2) }
            let (inside, end) = (text.part(opening + 1..<closing), text.skip(from: closing + 1) { $0 == " " })
            if closing < text.count, end == text.count || isEnd(text[end]) {
                appendUnquoted(Self.withoutSpace(inside))
                return end
            }
            // `"Ode" and others` is text, and many programs that write tabs never quote.
            guard
                forgives || delimiter == "\t" || (closing < text.count && !inside.contains { $0 == "\n" || $0 == "\r" })
            else {
                throw DataError(
                    "this quote is never closed; close it, and double any quote inside the cell", offset: opening)
            }
        }
        let end = text.skip(from: opening) { !isEnd($0) }
        storage.append(Self.withoutSpace(text.part(opening..<end)))
        return end
    }

    private func appendUnquoted(_ inside: ByteView) {
        var index = 0
        while index < inside.count {
            if inside[index] != "\r" || inside.at(index + 1) != "\n" { storage.append(inside[index]) }
            index += inside[index] == "\"" ? 2 : 1
        }
    }

    /// Cells that were pasted from a web page often end in no-break spaces.
    private static func withoutSpace(_ cell: ByteView) -> ByteView {
        var cell = cell.trimmed
        while cell.has("\u{A0}") { cell = cell.part(from: 2).trimmed }
        while cell.has("\u{A0}", at: cell.count - 2) { cell = cell.part(0..<cell.count - 2).trimmed }
        return cell
    }
}
