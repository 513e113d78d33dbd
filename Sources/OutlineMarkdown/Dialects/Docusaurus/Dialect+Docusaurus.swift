import OutlineBytes
import OutlineCmark

extension Dialect {
    package static var docusaurus: Dialect { docusaurus(hasMaths: false) }

    /// - Parameter keepsCase: whether anchors keep their capitals.
    package static func docusaurus(hasMaths: Bool, keepsCase: Bool = false) -> Dialect {
        let first: [Extension] = [
            .mdxSource, .bareAddresses, .unindentedCode, .spilledBlocks, .components(isJSX: true, draw: drawComponent),
            .colonBlocks, .tabSets, .strikethrough(allowsSingle: true), .headingIDs, .guardedHeadingIDs,
        ]
        let last: [Extension] = [
            .expressions, .emoji(names: true, icons: false), .alerts, .drawnFences, .unrunFences, .markingComments,
            .siteAliases,
            .includedAddresses, .foreignHTML, .wrappedCJK, .emailAddresses,
        ]
        return Dialect(
            name: "docusaurus", extensions: first + (hasMaths ? [.maths(brackets: false)] : []) + last,
            anchors: .docusaurus(keepsCase: keepsCase))
    }
}

/// The components that come with Docusaurus.
@Sendable private func drawComponent(_ tag: Tag, _ body: [Node], line: Int, _ parser: MarkdownParser) -> [Node]? {
    func words(_ text: String?) -> [Node]? { text.map { parser.parseInline($0, line: line) } }
    func link(_ address: String?, _ children: [Node]) -> Node {
        let node = Node.inline("a", ["href": address?.asAddress], children)
        node.line = line
        return node
    }
    switch tag.name {
    case "Tabs":
        // The older form lists the labels here.
        let pairs = (tag.expression("values") ?? "").pieces(between: "}").map { item in
            ["value", "label"].map { item.cut(at: $0 + ":")?.after.quotedStrings.first }
        }
        for tab in body where tab["_value"] != nil {
            if let label = pairs.first(where: { $0[0] == tab["_value"] })?[1] {
                tab.children[0].children = [.text(label)]
            }
        }
        body.first { $0["_tab"] != nil }?["_first"] = ""
        return body
    case "TabItem":
        let tab = Node.tab([.text(tag["label"] ?? tag["value"] ?? "")], body)
        tab["_value"] = tag["label"] == nil ? tag["value"] : nil
        return [tab]
    case "Admonition": return [.admonition(tag["type"] ?? "note", title: words(tag["title"]), body)]
    case "Details":
        return [.block("details", [:], (words(tag["summary"]).map { [.block("summary", [:], $0)] } ?? []) + body)]
    case "Link":
        let address = tag["to"] ?? tag["href"]
        return body.first?.isBlock == true
            ? [.paragraph([link(address, body.flatMap(\.children))])] : [link(address, body)]
    case "ThemedImage":
        let sources = ["light", "dark"].map { tag.expression("sources")?.cut(at: $0 + ":")?.after.quotedStrings.first }
        guard let light = sources[0], let dark = sources[1] else { return nil }
        let source = Node.inline("source", ["srcset": dark.asAddress, "media": "(prefers-color-scheme: dark)"])
        return [
            .block(
                "figure", [:],
                [.inline("picture", [:], [source, .inline("img", ["src": light.asAddress, "alt": tag["alt"]])])])
        ]
    case "DocCardList":
        let items = (parser.resolver?.targets(below: parser.path) ?? []).map {
            Node.block("li", [:], [link($0.address, [.text($0.title)])])
        }
        return items.isEmpty ? [] : [.block("div", ["class": "grid cards"], [.block("ul", [:], items)])]
    // Each page lists its contents anyway.
    case "TOCInline": return []
    default: return nil
    }
}

extension Extension {
    /// `:::note[Title]` or `:::note Title`, to `:::`.
    fileprivate static let colonBlocks = Extension(
        signs: [":::"],
        block: { line, _ in
            guard line.text.has(":::"), case let count = line.text.skip(from: 0, while: { $0 == ":" }) else {
                return nil
            }
            let rest = line.text.part(from: count).unflagged.trimmed
            guard rest.isEmpty || rest.utf8.first!.isLetter else { return nil }
            return BlockMatch(rest.isEmpty ? .closer(":", text: "") : .opener(":", text: rest), length: line.text.count)
        },
        tree: { root, parser in
            // Formatters join the closing colons to the line before.
            root.forEachBlock { paragraph in
                guard paragraph.isElement("p"), let last = paragraph.children.last, last.kind == .text,
                    let text = last.text.before(suffix: " :::")
                else { return }
                let closer = Node.closer(":", text: "")
                (last.text, closer.isBlock) = (text, true)
                paragraph.become(.block("", [:], [.paragraph(paragraph.children, line: paragraph.line), closer]))
            }
            root.pairBlocks(prefix: ":") { opener, body in
                let kind = String(opener.text.prefix { $0.isLetter || $0 == "-" })
                var rest = String(opener.text.dropFirst(kind.count))
                if rest.hasSuffix("}"), let brace = rest.lastIndex(of: "{"), rest.hasPrefix("[") || rest.hasPrefix("{")
                {
                    rest = String(rest[..<brace])
                }
                let title = (rest.after(prefix: "[")?.before(suffix: "]") ?? rest).trimmed.nonEmpty
                return [.admonition(kind, title: title.map { parser.parseInline($0, line: opener.line) }, body)]
            }
        })

    /// In MDX, indentation does not make code.
    fileprivate static let unindentedCode = Extension(tree: { root, parser in
        var (pending, isInTags) = ([root], parser.path.hasSuffix(".mdx"))
        while let parent = pending.popLast() {
            isInTags = isInTags || parent.children.contains { $0.isMarker("open") || $0["_spills"] != nil }
            for node in parent.children where node.isBlock {
                if isInTags, node.isMarker("code"), node["_info"] == nil {
                    node.become(.block("", ["_spills": ""], parser.parseBlocks(node.text, line: node.line)))
                }
                pending.append(node)
            }
        }
    })

    /// `{'text'}` and `{frontMatter.key}` show their value. Other expressions would need running.
    fileprivate static let expressions = Extension(
        signs: ["{"],
        inline: { place, parser in
            guard place.rest.has("{"), let end = Tag.endOfValue(in: place.rest.upTo(2000), at: 0) else { return nil }
            let code = place.rest.part(1..<end - 1).unflagged.trimmed
            let field = code.after(prefix: "frontMatter.").flatMap { parser.metadata.field($0.lowercased()) }
            let isString =
                code.quotedStrings.count == 1 && !code.holds("${") && "\"'`".contains(code.first ?? " ")
                && code.first == code.last
            if let text = isString ? code.quotedStrings[0] : field { return (.text(text), place.offset + end) }
            let node = Node.inline("code", ["_unrendered": "a JavaScript expression"], [.text("{\(code)}")])
            return (node, place.offset + end)
        },
        tree: { root, parser in parser.noteUnrendered(in: root) })

    /// `// highlight-next-line`, and `highlight-start` to `highlight-end`.
    fileprivate static let markingComments = Extension(
        signs: ["highlight-"],
        tree: { root, _ in
            root.forEachBlock { node in
                guard node.isMarker("code"), node.text.holds("highlight-") else { return }
                var (kept, marked, isInRange, isNext) = ([String](), [Int](), false, false)
                for line in node.text.pieces(between: "\n") {
                    switch line.words.filter({ $0.utf8.contains(where: \.isLetterOrDigit) }) {
                    case ["highlight-next-line"]: isNext = true
                    case ["highlight-start"]: isInRange = true
                    case ["highlight-end"]: isInRange = false
                    default:
                        kept.append(line)
                        if isNext || isInRange { marked.append(kept.count) }
                        isNext = false
                    }
                }
                node.text = kept.joined(separator: "\n")
                CodeBlock(node).set("marked", lines: marked)
            }
        })

    /// `@site/static` is the top of the site, and `pathname://` only keeps the router away.
    fileprivate static let siteAliases = Extension(
        signs: ["@site/static", "pathname://"],
        tree: { root, _ in
            root.forEachNode { node in
                for name in ["href", "src"] {
                    guard let address = node[name] else { continue }
                    node[name] =
                        address.after(prefix: "pathname://") ?? address.after(prefix: "@site/static") ?? address
                }
            }
        })
}
