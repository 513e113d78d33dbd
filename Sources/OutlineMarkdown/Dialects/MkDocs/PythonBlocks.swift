import OutlineBytes
import OutlineCmark
import OutlineHTML

extension Extension {
    /// `!!! note "Title"`, `??? note` and `=== "Tab"`, each with indented lines below it.
    static let indentedBlocks = Extension(
        signs: ["!!!", "???", "==="],
        block: { line, parser in
            guard line.text.has("!!!") || line.text.has("???") || line.text.has("===") else { return nil }
            let start = line.text.skip(from: 3) { $0 == "+" || $0 == "!" }
            let (signs, rest) = (line.text.upTo(start).string, line.text.part(from: start).unflagged.trimmed)
            let words = rest.before("\"").words
            let quoted = rest.cut(at: "\"").map { $0.after.before(suffix: "\"") ?? $0.after }
            guard quoted != nil || words.first?.utf8.first?.isLetter == true else { return nil }
            // Further words are classes, unless they are plainly a title whose quotes were forgotten.
            let loose = words.count > 2 && !words.contains("inline") ? words.dropFirst().joined(separator: " ") : nil
            let title = (quoted ?? loose).map {
                $0.isEmpty ? [] : parser.parseInline($0, line: parser.number(of: line))
            }
            let node: Node
            if signs.hasPrefix("=") {
                guard words.isEmpty, let title else { return nil }
                node = .tab(title)
                node["_first"] = signs.holds("!") ? "" : nil
            } else {
                node = .admonition(
                    words.first ?? "note", title: title, isOpen: signs.hasPrefix("?") ? signs.holds("+") : nil)
            }
            return BlockMatch(node, length: line.text.count, holdsIndented: true)
        })

    /// PyMdown's `/// note | Title` to `///`, with options indented under the first line.
    static let slashBlocks = Extension(
        signs: ["///"],
        block: { line, _ in
            guard line.text.has("///"), case let count = line.text.skip(from: 0, while: { $0 == "/" }) else {
                return nil
            }
            if count == line.text.count {
                return BlockMatch(.closer("/\(count)", text: line.text.string), length: count)
            }
            let name = line.text.part(from: count).string.before("|").trimmed
            guard !name.isEmpty, name.utf8.allSatisfy({ $0.isLetter || $0 == "-" }) else { return nil }
            var length = line.rest.line().count
            while length < line.rest.count, case let next = line.rest.line(from: length + 1), next.has("    "),
                next.trimmed.string.before(":").utf8.allSatisfy(\.isLetter), next.find(":") != nil
            {
                length += next.count + 1
            }
            return BlockMatch(.opener("/\(count)", text: line.rest.part(count..<length).unflagged), length: length)
        },
        tree: { root, parser in root.pairBlocks(prefix: "/") { slashBlock($0, $1, parser) } })

    private static func slashBlock(_ opener: Node, _ body: [Node], _ parser: MarkdownParser) -> [Node] {
        let lines = opener.text.pieces(between: "\n")
        let (name, argument) = (lines[0].before("|").trimmed, lines[0].cut(at: "|")?.after.trimmed)
        func option(_ key: String) -> String? {
            lines.lazy.compactMap { $0.trimmed.after(prefix: key + ":") }.first?.trimmed
        }
        let title = argument.map { parser.parseInline($0, line: opener.line) }
        switch name {
        case "tab":
            let tab = Node.tab(title ?? [], body)
            tab["_first"] = option("new")?.lowercased() == "true" ? "" : nil
            return [tab]
        case "details":
            let isOpen = option("open")?.lowercased() == "true"
            return [.admonition(option("type") ?? "note", title: title, isOpen: isOpen, body)]
        case "admonition": return [.admonition(option("type") ?? "note", title: title, body)]
        case "html":
            return [
                .block("div", ["class": argument?.before("[").cut(at: ".")?.after.replacingEach(".", with: " ")], body)
            ]
        case "define": return body
        case _ where name.hasSuffix("caption"): return [.block("figure", [:], [.block("figcaption", [:], body)])]
        default: return [.admonition(name, title: title, body)]
        }
    }

    /// `<div markdown>`, whose content is Markdown with or without blank lines around it.
    static let markdownInHTML = Extension(
        signs: [" markdown"],
        flags: { text in
            var (offsets, open) = ([Int](), [String: [Bool]]())
            for offset in text.unescapedOffsets(of: "<") {
                guard let tag = Tag(text.part(from: offset)), AllowList.isBlock(tag.name), !tag.isEmpty else {
                    continue
                }
                let holdsMarkdown = tag.expression("markdown").map { $0 != "0" } ?? false
                if !tag.isClosing { open[tag.name, default: []].append(holdsMarkdown) }
                if tag.isClosing ? open[tag.name]?.popLast() == true : holdsMarkdown { offsets.append(offset) }
            }
            return offsets
        },
        block: { line, parser in
            guard line.text.isFlagged, let tag = Tag(line.rest) else { return nil }
            return htmlBlock(for: tag, at: line, parser)
        },
        inline: { place, _ in
            guard place.rest.isFlagged, let tag = Tag(place.rest) else { return nil }
            return (.html(tag.html(imports: [:])), place.offset + tag.length)
        })

    /// A link's definition may follow a paragraph with no blank line between them.
    static let looseDefinitions = Extension(
        signs: ["\n["],
        source: { source, _ in
            func defines(_ line: String) -> Bool {
                line.hasPrefix("[") && !line.hasPrefix("[^") && line.cut(at: "]")?.after.hasPrefix(": ") == true
            }
            var (fences, isAfterWords, loose) = (FenceTracker(), false, Set<Int>())
            source.text.withBytes { text in
                var (start, number) = (0, 0)
                while start < text.count {
                    let line = text.line(from: start)
                    let isCode = fences.isCode(line)
                    let isDefinition = !isCode && line.at(0) == "[" && defines(line.string)
                    if isAfterWords, isDefinition { loose.insert(number) }
                    isAfterWords = !isCode && !line.isEmpty && !isDefinition
                    (start, number) = (start + line.count + 1, number + 1)
                }
            }
            guard !loose.isEmpty else { return }
            source.lines = source.lines.enumerated().flatMap { loose.contains($0) ? [("", $1.place), $1] : [$1] }
        })

    /// Where Python-Markdown reads indentation and `#Heading` otherwise than CommonMark does.
    static let pythonIndentation = Extension(
        block: { line, parser in
            let level = line.text.skip(from: 0) { $0 == "#" }
            guard (1...6).contains(level), line.isAtTop, !line.isInParagraph,
                line.text.at(level).isLetter || line.text.at(level) >= 0x80
            else { return nil }
            let text = line.text.upTo(level).string + " " + line.text.part(from: level).string
            let heading = parser.parseBlocks(text, line: parser.number(of: line))[0]
            return BlockMatch(heading, length: line.text.count)
        },
        tree: { root, parser in
            var (pending, lines) = ([(node: root, depth: 0)], [String]?.none)
            while let (parent, depth) = pending.popLast() {
                for (index, node) in parent.children.enumerated() where node.isBlock {
                    let nests = node.isElement("li") || node.isElement("dd") || node["class"] != nil
                    pending.append((node, depth + (nests ? 1 : 0)))
                    guard node.isMarker("code"), node["_info"] == nil else { continue }
                    // Raw HTML goes on past a blank line.
                    if node.text.trimmed.hasPrefix("<"), index > 0, parent.children[index - 1].kind == .html {
                        node.become(.html(node.text))
                    } else if parent.isElement("li") {
                        lines = lines ?? parser.source.text.pieces(between: "\n")
                        let written = lines![min(max(node.line, 1), lines!.count) - 1].indentation
                        node.settleIndentedCode(
                            surplus: written.replacingEach("\t", with: "    ").utf8.count - 4 * (depth + 1), parser)
                    }
                }
            }
        })
}

extension Node {
    /// In a list, code starts four spaces past the level's own four, whatever the width of the bullet.
    fileprivate func settleIndentedCode(surplus: Int, _ parser: MarkdownParser) {
        let lines = text.pieces(between: "\n")
        let cut = String(repeating: " ", count: max(lines[0].indentation.utf8.count - max(surplus, 0), 0))
        text = lines.map { $0.after(prefix: cut) ?? $0 }.joined(separator: "\n")
        if surplus < 0 { become(.block("", ["_spills": ""], parser.parseBlocks(text, line: line))) }
    }
}
