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
        try checkText()
    }

    func checkText() throws(Diagnostic) {
        guard max(shownBytes, text.count) <= Limits.workbookBytes else {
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

    enum Visibility {
        case shown
        /// In a closed group.
        case folded
        /// Withheld, unless it turns out to be in a closed group.
        case hidden
        /// By a filter, or by having no height.
        case withheld

        var isPublished: Bool { self == .shown || self == .folded }
    }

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
    private static let deepestGroup = 8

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

    /// A group is closed if all its rows are hidden. Beside a row that shows, one was hidden by itself.
    func foldClosedGroups() {
        guard rows.contains(where: { $0.visibility == .hidden && $0.depth > 0 }) else { return }
        for depth in 1...Self.deepestGroup {
            var start = 0
            while start < rows.count {
                let end = rows[start...].firstIndex { $0.depth < depth } ?? rows.count
                if rows[start..<end].allSatisfy({ $0.visibility != .shown }) {
                    for row in start..<end where rows[row].visibility == .hidden { rows[row].visibility = .folded }
                }
                start = end + 1
            }
        }
    }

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
