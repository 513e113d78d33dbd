import OutlineBytes
import OutlineData

/// Finds, before cmark sees it, Markdown that would take it quadratic time or memory.
package enum MarkdownLimits {
    typealias Fault = (offset: Int, message: String)

    /// Brackets, angle brackets, emphasis marks and backticks in one paragraph or list item.
    private static let marksPerBlock = 10_000
    private static let tableColumns = 1000
    /// How many cells the tables of even a short file may leave out.
    private static let spareCells = 10_000
    /// How many times its own size a file may grow through reference links.
    private static let growth = 20
    /// How much includes and embeds may add to one file.
    static let addedBytes = 20_000_000
    static let includeDepth = 16
    /// The embeds of one page that stand inside others. Notes that embed each other have millions of ways round.
    static let innerEmbeds = 2000
    /// For every format. Markdown is checked here, because cmark would run first.
    package static let levels = 2000
    private static let rows = DataLimits.entries

    private static let marks = ByteSet("[<*_`")
    private static let pipes = ByteSet("|")
    private static let brackets = ByteSet("[]")
    private static let containerMarks = ByteSet("0123456789 \t>-+*.)")
    private static let tableRule = ByteSet("|-: \t>")

    static func fault(in text: ByteView) -> Fault? {
        (isModest(text) ? nil : faultInLines(of: text)) ?? faultInReferences(of: text)
    }

    /// Whether the whole text is within the limits of one block, as nearly every page is.
    private static func isModest(_ text: ByteView) -> Bool {
        guard text.count <= rows, text.count <= marksPerBlock || marks.count(in: text) <= marksPerBlock else {
            return false
        }
        if text.firstOffset(of: UInt8(ascii: "|")) != nil, case let mostCells = pipes.count(in: text) + 1,
            mostCells > tableColumns || mostCells * (text.lineCount + 1) > spareCells
        {
            return false
        }
        // A line that opens too many lists starts with marks that fill one of these stretches.
        return stride(from: 0, to: text.count, by: levels / 4).allSatisfy {
            containerMarks.bits(in: text, from: $0) != .max
        }
    }

    private static func faultInLines(of text: ByteView) -> Fault? {
        var (index, markCount, rowCount, fences) = (0, 0, 0, FenceTracker())
        var (columns, missingCells) = (0, 0)
        /// What ends the block of raw HTML that the line is in. cmark copies such a block without reading its marks.
        var htmlEnd: String?
        while index < text.count {
            let (start, whole) = (index, text.line(from: index))
            index += whole.count + 1
            let line = whole.trimmed
            if !fences.isOpen, let end = htmlEnd ?? endOfHTMLBlock(startingWith: whole) {
                htmlEnd = (end.isEmpty ? line.isEmpty : line.find(end) != nil) ? nil : end
                markCount = 0
                continue
            }
            let isRow = startsRow(line)
            if line.isEmpty || line[0] == "|" || isRow { markCount = 0 }
            if fences.isCode(line) { continue }
            markCount += marks.count(in: line)
            if isRow { rowCount += 1 }
            if nesting(of: line) > levels { return (start, tooDeep) }
            if rowCount > rows { return (start, tooManyRows) }
            if markCount > marksPerBlock {
                let limit = "the limit of \(marksPerBlock.grouped) formatting marks"
                return (start, "a paragraph has more than \(limit); split it or fence it as code")
            }
            // cmark fills each short row of a table with empty cells.
            let cells = cellCount(of: line)
            columns =
                line.isEmpty
                ? 0 : line.skip(from: 0, while: tableRule.contains) == line.count ? max(cells, columns) : columns
            missingCells += max(columns - cells - 2, 0)
            if columns > tableColumns || missingCells > spareCells + text.count / 4 {
                let limit = "the limit of \(tableColumns.grouped) columns"
                return (start, "a table is past \(limit), or most of its cells are missing")
            }
        }
        return nil
    }

    package static let tooManyRows = "more than the limit of \(rows.grouped) rows; split the outline into several files"
    package static let tooDeep = "nested past the limit of \(levels.grouped) levels"

    private static func cellCount(of line: ByteView) -> Int {
        guard line.firstOffset(of: UInt8(ascii: "|")) != nil else { return 0 }
        return line.dropFirst().dropLast().count { $0 == "|" } + 1
    }

    /// The text that ends the HTML block that a line starts, which is empty for a blank line.
    private static func endOfHTMLBlock(startingWith line: ByteView) -> String? {
        let start = line.skip(from: 0) { $0 == " " }
        guard line.at(start) == "<" else { return nil }
        if line.has("<!--", at: start) { return "-->" }
        let first = start + (line.at(start + 1) == "/" ? 2 : 1)
        let name = line.part(first..<line.skip(from: first, while: \.isLetterOrDigit)).lowercasedString
        if first == start + 1, ["pre", "script", "style"].contains(name) { return "</\(name)>" }
        return blockElements.contains(name) || (name == "svg" && line.trimmed.last == 62) ? "" : nil
    }

    private static let blockElements = Set(
        "table thead tbody tfoot tr td th div p ul ol li dl dt dd details figure section center blockquote".words)

    /// A list item or a heading.
    private static func startsRow(_ line: ByteView) -> Bool {
        let marker = line.skip(from: 0) {
            $0.isDigit || $0 == "#" || $0 == "-" || $0 == "+" || $0 == "*" || $0 == "." || $0 == ")"
        }
        return marker > 0 && line.at(marker).isSpace
    }

    /// How many lists and quotations a line opens.
    private static func nesting(of line: ByteView) -> Int {
        let prefix = line.part(0..<line.skip(from: 0, while: containerMarks.contains))
        return prefix.indices.count { prefix[$0] == ">" || (!prefix[$0].isSpace && prefix.at($0 + 1).isSpace) }
    }

    /// Each use of `[label]` copies its definition. Labels are compared loosely, which can only overestimate.
    private static func faultInReferences(of text: ByteView) -> Fault? {
        guard text.find("]:") != nil else { return nil }
        var (uses, lengths) = ([UInt64: Int](), [UInt64: (length: Int, offset: Int)]())
        var index = brackets.firstIndex(in: text)
        while index < text.count {
            let next = brackets.firstIndex(in: text, from: index + 1)
            if text[index] == "[", text.at(next) == "]" {
                let label = text[index..<next].lazy.filter(\.isLetterOrDigit).reduce(0 as UInt64) {
                    $0 &* 131 &+ UInt64($1.lowercased)
                }
                if text.at(next + 1) != ":" {
                    uses[label, default: 0] += 1
                } else if lengths[label] == nil {
                    let start = text.skipSpaces(from: next + 2)
                    let rest = text.part(start..<(text.find("]:", from: start) ?? text.count))
                    lengths[label] = (rest.find("\n\n") ?? rest.find("\n\r\n") ?? rest.count, index)
                }
            }
            index = next
        }
        let copied = lengths.map { (bytes: $0.value.length * uses[$0.key, default: 0], offset: $0.value.offset) }
        guard copied.reduce(0, { $0 + $1.bytes }) > 1_000_000 + growth * text.count else { return nil }
        return (
            copied.max(by: <)!.offset, "reference links multiply the text past the limit of \(growth) times its size"
        )
    }
}
