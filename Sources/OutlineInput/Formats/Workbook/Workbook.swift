import OutlineBytes

/// What is read from a workbook of either format, before anything hidden is taken out.
final class Workbook {
    let file: String
    /// The text of every cell.
    let text = ByteBuffer()
    /// Those that are not hidden.
    var sheets: [Worksheet] = []
    var hiddenSheetNames: [String] = []
    /// Whether it has comments, hidden cells or anything else that is kept back.
    var withholdsText = false
    private var repeatedCells = 0
    private var shownBytes = 0
    private var shownCells = 0

    init(file: String) { self.file = file }

    func failure(_ message: String) -> Diagnostic { Diagnostic(.error, message, file: file) }

    func damage(_ cause: String) -> Diagnostic { failure("the workbook is damaged: \(cause); save it again") }

    /// Counts cells that the file only tells of, as copies of another or as part of a range.
    func countRepeats(_ count: Int) throws(Diagnostic) {
        repeatedCells += count
        guard repeatedCells > Limits.repeatedCells else { return }
        throw failure("the workbook repeats more than the limit of \(Limits.repeatedCells.grouped) cells")
    }

    /// One shared string may fill many cells, and one far cell makes a row wide.
    func countShown(cells: Int, bytes: Int) throws(Diagnostic) {
        shownCells += cells
        shownBytes += bytes
        guard shownCells <= Limits.workbookCells else {
            throw failure("the workbook spans more than the limit of \(Limits.workbookCells.grouped) cells")
        }
        guard shownBytes <= Limits.workbookBytes else {
            throw failure("the cells hold more than the limit of \(Limits.workbookBytes / 1_000_000) MB of text")
        }
    }
}

/// One sheet as its file has it. Rows count from 1 and columns from 0.
final class Worksheet {
    struct Cell {
        var column: Int32
        var indent: Int32 = 0
        var text: Span
        var link = Span()
        var saved: SavedValue?
    }

    enum Visibility { case shown, folded, withheld }

    struct Row {
        var number: Int
        /// How many groups it is in.
        var depth = 0
        var visibility = Visibility.shown
        /// Only cells with text are kept.
        var cells = 0..<0
    }

    struct Area {
        let rows: ClosedRange<Int>
        let columns: ClosedRange<Int>
    }

    static let mostColumns = 16_384

    let name: String
    /// In the order of their numbers.
    var rows: [Row] = []
    var cells: [Cell] = []
    var isColumnHidden = [Bool](repeating: false, count: mostColumns)
    var merges: [Area] = []
    /// Whether the row that sums up a group stands under it.
    var hasSummariesBelow = false
    /// The first row with a formula that was never worked out.
    var rowWithoutValue: Int?

    init(name: String) { self.name = name }

    /// The places in `rows` of those with these numbers.
    func places(ofRows numbers: ClosedRange<Int>) -> Range<Int> {
        firstPlace(from: numbers.lowerBound)..<firstPlace(from: numbers.upperBound + 1)
    }

    private func firstPlace(from number: Int) -> Int {
        var (low, high) = (0, rows.count)
        while low < high {
            let middle = (low + high) / 2
            if rows[middle].number >= number { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
