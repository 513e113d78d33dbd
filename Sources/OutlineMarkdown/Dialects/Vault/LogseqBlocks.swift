import OutlineBytes

/// Spells Logseq's `#+BEGIN_…` blocks as Markdown's fences and quotations, line for line.
package enum LogseqBlocks {
    private struct Opening {
        let line: Int
        let kind: String
        let argument: String
        /// What stands before it, such as its bullet, and what starts the lines inside.
        let head: String
        let margin: String

        var isCode: Bool { ["src", "example", "query"].contains(kind) || (kind == "export" && argument != "html") }

        init?(_ text: String, line: Int) {
            guard text.holds("#+"), case let margin = Margin(of: text),
                let words = margin.rest.lowercased().after(prefix: "#+begin_")?.words, let kind = words.first
            else { return nil }
            (self.line, self.kind, argument) = (line, kind, words.dropFirst().first ?? "")
            (head, self.margin) = (text.before(suffix: margin.rest) ?? "", margin.continuation)
        }
    }

    private static let quotations: Set = ["quote", "note", "tip", "important", "caution", "warning", "pinned"]

    /// Blocks of other kinds, and those that never end, stay as they are.
    package static func spelled(_ written: [String]) -> [String] {
        var (lines, open, fences) = (written, [Opening](), FenceTracker())
        for (index, line) in written.enumerated() {
            // The next bullet ends whatever was left open.
            while let last = open.last, line.trimmed.hasPrefix("- "), line.indentation.count < last.margin.count {
                open.removeLast()
            }
            let isInCode = open.last?.isCode == true
            if !isInCode, line.withBytes({ fences.isCode($0) }) { continue }
            if let last = open.last, line.trimmed.lowercased() == "#+end_" + last.kind {
                spell(open.removeLast(), endingAt: index, in: &lines)
            } else if !isInCode, open.count < MarkdownLimits.includeDepth, let opening = Opening(line, line: index) {
                open.append(opening)
            }
        }
        return lines
    }

    private static func spell(_ block: Opening, endingAt end: Int, in lines: inout [String]) {
        let inside = block.line + 1..<end
        func text(_ index: Int) -> String {
            lines[index].after(prefix: block.margin) ?? lines[index].after(prefix: lines[index].indentation) ?? ""
        }
        if block.isCode {
            let longest = inside.map { lines[$0].trimmed.prefix { $0 == "`" }.count }.max() ?? 0
            let fence = String(repeating: "`", count: max(longest + 1, 3))
            let language = block.kind == "query" ? "logseq-query" : block.argument.filter { $0 != "`" }
            for index in inside { lines[index] = block.margin + text(index) }
            (lines[block.line], lines[end]) = (block.head + fence + language, block.margin + fence)
        } else if quotations.contains(block.kind) {
            for index in inside { lines[index] = block.margin + "> " + text(index) }
            lines[block.line] = block.head + (block.kind == "quote" ? ">" : "> [!\(block.kind)]")
            lines[end] = ""
        }
    }
}
