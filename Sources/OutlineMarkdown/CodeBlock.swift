import OutlineBytes
import OutlineCmark
import OutlineCode

/// A block of code, with what its fence and the dialect's passes say about it.
struct CodeBlock {
    /// The name of the HTML inside a block, which holds nothing but tokens and lines.
    static let markupName = "code markup"

    let node: Node

    init(_ node: Node) { self.node = node }

    static func make(_ text: String, info: String) -> Node {
        let code = Node.marker("code", text: text.hasSuffix("\n") ? text : text + "\n")
        (code.isBlock, code["_info"]) = (true, info)
        return code
    }

    /// The first word of the fence: `rust,ignore`, `{.python}` and `js{1,3}` all name a language.
    var language: String? {
        node["_info"]?.withBytes { info -> String in
            let start = info.skip(from: 0) { $0 == "{" || $0 == "." || $0 == " " }
            let end = info.skip(from: start) { !$0.isSpace && !",{}=:".utf8.contains($0) }
            return info.at(end) == "=" || info.at(start).isDigit ? "" : info.part(start..<end).string
        }.nonEmpty
    }

    /// What follows the language, with or without braces around it.
    var settings: AttributeList {
        let info = node["_info"] ?? ""
        return (info.after(prefix: "{")?.before(suffix: "}") ?? info).withBytes(AttributeList.init)
    }

    /// Records, for `marked` or `hidden`, the lines from 1 that are so.
    func set(_ kind: String, lines: [Int]) {
        node["_" + kind] = lines.map(String.init).joined(separator: ",").nonEmpty
    }

    func element(isHighlighted: Bool) -> Node {
        let (language, settings) = (language, settings)
        var html = isHighlighted ? markup(language, settings) : nil
        if let name = node["_annotations"] {
            html = Annotations(name: name, count: 99).linking(html ?? Escaping.html(node.text))
        }
        let content = html.map { Node(.html, name: Self.markupName, text: $0) }
        let code = Node.inline("code", ["class": language.map { "language-" + $0 }], [content ?? .text(node.text)])
        let block = Node.block("pre", ["id": settings["id"]], [code])
        guard let title = (settings["title"] ?? settings["filename"])?.nonEmpty else { return block }
        return .block("figure", ["class": "code"], [.block("figcaption", [:], [.text(title)]), block])
    }

    private func markup(_ language: String?, _ settings: AttributeList) -> String {
        let braces = settings.words.compactMap { $0.cut(at: "{")?.after.before("}") }
        let marked = LineRanges(
            ([node["_marked"], settings["hl_lines"], settings["highlight"]].compactMap(\.self)) + braces)
        let hidden = LineRanges([node["_hidden"] ?? ""])
        let isNumbered = settings.words.contains { $0 == "showLineNumbers" || $0.holds(",showLineNumbers") }
        let first = (settings["linenums"] ?? settings["showLineNumbers"])?.words.first.flatMap { Int32($0) }
        var number = first.map(Int.init) ?? (isNumbered ? 1 : nil)
        return node.text.withBytes { code in
            var tokens = (language.flatMap { Highlighter.tokens(in: code, language: $0) } ?? [])[...]
            return String.build { output in
                guard number != nil || !marked.isEmpty || !hidden.isEmpty else {
                    return Self.write(code, in: 0..<code.count, tokens: &tokens, to: output)
                }
                var (start, line) = (0, 1)
                while start < code.count {
                    let end = min(code.offset(of: "\n", from: start) + 1, code.count)
                    let kind = hidden.contains(line) ? "hidden" : marked.contains(line) ? "marked" : "plain"
                    output.append("<span class=\"line-\(kind)\"\(number.map { " data-line=\"\($0)\"" } ?? "")>")
                    Self.write(code, in: start..<end, tokens: &tokens, to: output)
                    output.append("</span>")
                    (start, line, number) = (end, line + 1, number.map { $0 + 1 })
                }
            }
        }
    }

    private static func write(
        _ code: ByteView, in range: Range<Int>, tokens: inout ArraySlice<(range: Range<Int>, kind: TokenKind)>,
        to output: ByteBuffer
    ) {
        var copied = range.lowerBound
        while let token = tokens.first, token.range.lowerBound < range.upperBound {
            let part = token.range.clamped(to: range)
            Escaping.html.write(code.part(copied..<part.lowerBound), to: output)
            output.append("<span class=\"hl-")
            output.append(token.kind.rawValue)
            output.append("\">")
            Escaping.html.write(code.part(part), to: output)
            output.append("</span>")
            copied = part.upperBound
            guard token.range.upperBound <= range.upperBound else { break }
            tokens.removeFirst()
        }
        Escaping.html.write(code.part(copied..<range.upperBound), to: output)
    }
}

/// Line numbers as fences give them: `1 3-5` or `1,3-5`.
private struct LineRanges {
    private var lines = Set<Int>()
    private var ranges: [ClosedRange<Int>] = []

    init(_ lists: [String]) {
        for word in lists.flatMap({ $0.replacingEach(",", with: " ").words }) {
            let (first, last) = word.cut(at: "-") ?? (word, word)
            guard let first = Int(first), let last = Int(last), first <= last else { continue }
            if first == last { lines.insert(first) } else { ranges.append(first...last) }
        }
    }

    var isEmpty: Bool { lines.isEmpty && ranges.isEmpty }
    func contains(_ line: Int) -> Bool { lines.contains(line) || ranges.contains { $0.contains(line) } }
}
