import OutlineBytes

/// Finds, before cmark sees it, Markdown that would take it quadratic time or memory.
enum MarkdownLimits {
    typealias Fault = (offset: Int, message: String)

    /// Brackets, angle brackets, emphasis marks and backticks in one paragraph or list item.
    private static let marksPerBlock = 10_000
    private static let tableColumns = 1000
    /// How many times its own size a file may grow through reference links.
    private static let growth = 20

    private static let marks = ByteSet("[<*_`")
    private static let lineEnds = ByteSet("\r\n")
    private static let brackets = ByteSet("[]")
    private static let containerMarks = ByteSet("0123456789 \t>-+*.)")
    private static let tableRule = ByteSet("|-: \t>")

    static func fault(in text: ByteView) -> Fault? { faultInLines(of: text) ?? faultInReferences(of: text) }

    private static func faultInLines(of text: ByteView) -> Fault? {
        var (index, markCount, rows, isInFence) = (0, 0, 0, false)
        var (columns, missingCells) = (0, 0)
        while index < text.count {
            let end = lineEnds.firstIndex(in: text, from: index)
            let line = text.part(index..<end).trimmed
            if line.has("```") || line.has("~~~") { isInFence.toggle() }
            let isRow = startsRow(line)
            if line.isEmpty || line[0] == "|" || isRow { markCount = 0 }
            if !isInFence {
                markCount += line.count(where: marks.contains)
                if isRow { rows += 1 }
                if nesting(of: line) > Limits.levels { return (index, Limits.tooDeep) }
            }
            if rows > Limits.rows { return (index, Limits.tooManyRows) }
            if markCount > marksPerBlock {
                let limit = "the limit of \(marksPerBlock.grouped) formatting marks"
                return (index, "a paragraph has more than \(limit); split it or fence it as code")
            }
            // cmark fills each short row of a table with empty cells.
            let pipes = line.count { $0 == "|" }
            columns = line.isEmpty ? 0 : line.allSatisfy(tableRule.contains) ? max(pipes, columns) : columns
            missingCells += max(columns - pipes - 2, 0)
            if pipes > tableColumns && columns > 0 || missingCells > 10_000 + text.count / 4 {
                return (
                    index,
                    "a table is past the limit of \(tableColumns.grouped) columns, or most of its cells are missing"
                )
            }
            index = end + (text.has("\r\n", at: end) ? 2 : 1)
        }
        return nil
    }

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
