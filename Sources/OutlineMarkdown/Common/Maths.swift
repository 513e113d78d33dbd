import OutlineBytes
import OutlineCmark

extension Node {
    /// TeX between its signs, for a later stage to render.
    static func formula(written text: String, isBlock: Bool = false) -> Node {
        let node = Node.inline(isBlock ? "div" : "span", ["class": "arithmatex"], [.text(text)])
        node.isBlock = isBlock
        return node
    }

    /// - Parameter keepsDollars: whether its words stay as a plain Markdown file has them.
    fileprivate static func formula(_ tex: String, isDisplay: Bool, isBlock: Bool, keepsDollars: Bool) -> Node {
        // Its page has no line breaks for a comment to end at.
        let bare = tex.pieces(between: "\n").map { line in
            line.withBytes { $0.upTo($0.unescapedOffsets(of: "%").first ?? $0.count).string }
        }
        let (open, close) =
            keepsDollars ? (isDisplay ? ("$$", "$$") : ("$", "$")) : isDisplay ? ("\\[", "\\]") : ("\\(", "\\)")
        return .formula(written: open + (isBlock ? bare.joined(separator: "\n") : tex) + close, isBlock: isBlock)
    }
}

extension MarkdownParser {
    func noteFormula(_ node: Node) { note(.formula(node.plainText), at: node) }
}

extension Extension {
    private static let longestFormula = 10_000

    /// `$x$` and `$$x$$`, and with `brackets` also `\(x\)`, `\[x\]` and `\begin{…}`.
    static func maths(brackets: Bool) -> Extension {
        Extension(
            signs: ["$"] + (brackets ? ["\\(", "\\[", "\\begin{"] : []),
            flags: { brackets ? $0.unescapedOffsets(of: "\\(") : [] },
            block: { line, parser in
                let rest = line.rest.upTo(longestFormula)
                let isEnvironment = brackets && rest.has("\\begin{")
                guard rest.has("$$") || (brackets && rest.has("\\[")) || isEnvironment else { return nil }
                let name = isEnvironment ? line.text.part(6..<line.text.offset(of: "}", from: 6)).string : ""
                let closer = isEnvironment ? "\\end\(name)}" : rest[0] == "$" ? "$$" : "\\]"
                guard let close = rest.find(closer, from: 2), case let end = close + closer.utf8.count,
                    rest.line(from: end).trimmed.isEmpty, line.text.count == 2 || rest.upTo(end).find("\n\n") == nil
                else { return nil }
                let lines = rest.part(isEnvironment ? 0..<end : 2..<close).unflagged.pieces(between: "\n")
                // In a quotation, each line starts with its sign.
                let isQuoted = !line.isAtTop && lines.dropFirst().allSatisfy { $0.trimmed.hasPrefix(">") }
                let tex = lines.map { isQuoted ? String($0.drop { $0 == ">" || $0 == " " }) : $0.trimmed }
                return BlockMatch(
                    .formula(
                        tex.joined(separator: "\n"), isDisplay: true, isBlock: true,
                        keepsDollars: parser.dialect.isDefault), length: end)
            },
            inline: { place, parser in
                let rest = place.rest.upTo(longestFormula)
                guard let (inner, end) = rest.isFlagged ? bracketed(rest) : dollared(rest) else { return nil }
                let isPlain = parser.dialect.isDefault
                if isPlain, !standsApart(place.offset..<place.offset + end, tex: rest.part(inner), in: place.text) {
                    return nil
                }
                let node = Node.formula(
                    rest.part(inner).unflagged, isDisplay: rest.has("$$"), isBlock: false, keepsDollars: isPlain)
                return (node, place.offset + end)
            },
            tree: { root, parser in
                root.forEachNode { if $0["class"] == "arithmatex" { parser.noteFormula($0) } }
            })
    }

    /// Plain Markdown is full of prices and shell variables, so a formula there must look like a word of its own.
    private static func standsApart(_ range: Range<Int>, tex: ByteView, in text: ByteView) -> Bool {
        let (before, after) = (text.at(range.lowerBound - 1), text.at(range.upperBound))
        let isAlone = range.count == text.trimmed.count
        return !before.isLetterOrDigit && before != "$"
            && (after <= 32 || after >= 0x80 || ".,;:!?)]'\"*_-|".utf8.contains(after))
            && !").,;:!?\"'/]$".utf8.contains(tex.at(0)) && (isAlone || !tex.at(0).isSpace)
    }

    private static func bracketed(_ text: ByteView) -> (Range<Int>, Int)? {
        text.has("\\(", at: 1) ? text.find("\\)", from: 3).map { (3..<$0, $0 + 2) } : nil
    }

    /// As pandoc tells maths from prices: no space inside either sign, and no digit after the second.
    private static func dollared(_ text: ByteView) -> (Range<Int>, Int)? {
        if text.has("$$") { return text.find("$$", from: 2).flatMap { $0 > 2 ? (2..<$0, $0 + 2) : nil } }
        if text.has("$`") { return text.find("`$", from: 2).map { (2..<$0, $0 + 2) } }
        guard text.has("$"), text.at(1) > 32 else { return nil }
        var end = 1
        while end < text.count, text[end] != "$", text[end] != "`" { end += text[end] == "\\" ? 2 : 1 }
        return text.at(end) == "$" && !text[end - 1].isSpace && !text.at(end + 1).isDigit ? (1..<end, end + 1) : nil
    }

    /// Fences that hold a formula or a diagram.
    static let drawnFences = Extension(
        signs: ["mermaid", "math"],
        tree: { root, parser in
            root.forEachBlock { node in
                guard node.isMarker("code"), let language = CodeBlock(node).language else { return }
                if language == "mermaid" {
                    parser.note(.diagram(isMindMap: MermaidSource.mindMapLines(in: node.text) != nil), at: node)
                    node.become(.block("pre", ["class": "mermaid"], [.text(node.text)]))
                } else if language == "math" {
                    node.become(
                        .formula(
                            node.text.trimmed, isDisplay: true, isBlock: true, keepsDollars: parser.dialect.isDefault))
                    parser.noteFormula(node)
                }
            }
        })

    /// Fences that a plugin would have run.
    static let unrunFences = Extension(
        signs: ["```", "~~~"],
        tree: { root, parser in
            root.forEachBlock { node in
                guard node.isMarker("code"), case let block = CodeBlock(node), let language = block.language,
                    ["dataview", "dataviewjs", "tasks", "base", "foam-query", "logseq-query"].contains(language)
                        || block.settings["exec"] != nil || block.settings.words.contains("live")
                else { return }
                parser.note(.unrendered("the result of a '\(language)' block"), at: node)
            }
        })
}
