import OutlineBytes
import OutlineData

/// What a file looks like whose name does not say what it is.
enum TextLayout {
    case indented, paths, table, org, turtle

    /// Fails for Markdown and prose.
    init?(of bytes: ByteView) {
        let start = bytes.upTo(200_000)
        let all = Array(start.textLines.dropLast(start.count < bytes.count ? 1 : 0))
        let lines = all.filter { !$0.isBlank }
        let uncommented = lines.drop { $0.whole.at(0) == "#" }.map(\.whole)
        let signs = MarkdownCount(all)
        if let first = uncommented.first,
            ["@prefix ", "@base ", "PREFIX "].contains(where: { first.starts(with: $0.utf8) })
        {
            self = .turtle
        } else if signs.fences == 0, Self.isOrg(lines) {
            self = .org
        } else if start.headerOfWindowsTree != nil
            || (signs.fences == 0 && lines.count(where: \.hasBranch) * 2 > lines.count)
        {
            self = .indented
        } else if signs.items == 0, PathsReader.suits(uncommented) {
            self = .paths
        } else if signs.items == 0, signs.blocks == 0, Self.isTable(start) {
            self = .table
        } else if signs.isOutline {
            self = .indented
        } else {
            return nil
        }
    }

    private static func isOrg(_ lines: [TextLine]) -> Bool {
        lines.contains { $0.whole.has("#+title:") || $0.whole.has("#+begin_") }
            || (lines.contains { $0.whole.has("* ") } && lines.contains { $0.whole.has("** ") })
    }

    private static func isTable(_ text: ByteView) -> Bool {
        guard let sheet = try? Sheet(parsing: text, limit: 100), sheet.count > 2, sheet.delimiter != "|" else {
            return false
        }
        let (records, width) = sheet.evenness
        // Tabs that only indent leave one cell on a line, and a comma in a sentence has a space after it.
        let full = (0..<sheet.count).count { record in (0..<width).count { !sheet[record, $0].isEmpty } > 1 }
        let first = text.trimmed.line()
        return records * 10 >= sheet.count * 9 && full * 2 > sheet.count && first.at(0) != "["
            && (sheet.delimiter == "\t" || (first.find(", ") == nil && first.find("; ") == nil))
    }
}

/// Weighs the signs of Markdown against the indentation that Markdown would lose.
private struct MarkdownCount {
    /// Headings, rules under headings, tables and quotations.
    private(set) var blocks = 0
    private(set) var fences = 0
    private(set) var items = 0
    /// Lines that Markdown would not put under the line that they are indented under.
    private var misplaced = 0
    /// Plain lines that Markdown would join to the line before.
    private var joined = 0
    private var sentenceEnds = 0
    private var paragraphs = 0
    private var length = 0
    private var count = 0

    init(_ lines: [TextLine]) {
        var open: [(width: Int, marker: Int?)] = []
        var (isInFence, isInCode) = (false, false)
        if lines.first?.content.spells("---") == true || lines.first?.content.spells("+++") == true { fences += 1 }
        for (index, line) in lines.enumerated() where !line.isBlank {
            let (width, rest) = line.indentation()
            let followsBlank = index == 0 || lines[index - 1].isBlank
            if rest.has("```") || rest.has("~~~") { (isInFence, fences) = (!isInFence, fences + 1) }
            if isInFence { continue }
            (count, length) = (count + 1, length + rest.count)
            if index + 1 == lines.count || lines[index + 1].isBlank {
                paragraphs += 1
                if ".!?:".utf8.contains(rest.last ?? 0) || rest.has("。", at: rest.count - 3) { sentenceEnds += 1 }
            }
            let isRule = rest.count > 2 && rest.allSatisfy { "=-|: ".utf8.contains($0) }
            if width < 2, MarkdownSigns.headingLevel(of: rest) > 0 || isRule || rest.has("> ") { blocks += 1 }
            while let last = open.last, last.width >= width { open.removeLast() }
            let marker = rest.listMarkerLength
            isInCode = width >= 4 && (isInCode || (followsBlank && blocks + fences > 0))
            if marker != nil { items += 1 }
            if let parent = open.last, !isInCode {
                let fits = parent.marker.map { marker == nil || ($0..<$0 + 4).contains(width - parent.width) }
                if !(fits ?? (marker != nil && width < 4 && blocks + fences > 0)) { misplaced += 1 }
            } else if marker == nil, !followsBlank {
                joined += 1
            }
            open.append((width, marker))
        }
    }

    var isOutline: Bool {
        if blocks + fences > 0 { return misplaced * 2 > count && misplaced > (blocks + fences) * 4 }
        let isProse = sentenceEnds * 2 > paragraphs && length > count * 40
        if isProse { return misplaced * 3 > count }
        return misplaced * 20 > count || (misplaced > 0 && items * 2 < count)
            || (items * 4 < count && joined * 2 >= count)
    }
}
