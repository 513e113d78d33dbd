import OutlineBytes
import OutlineCmark
import OutlineHTML

extension Extension {
    /// Draws a component from its tag and what it holds, or gives nil for one that it does not know.
    typealias Drawing = @Sendable (_ tag: Tag, _ body: [Node], _ line: Int, MarkdownParser) -> [Node]?

    /// Tags such as `<Tabs>` and `<Listing>` with Markdown between them.
    /// - Parameter isJSX: whether ordinary tags are JSX too, and so hold Markdown and may be indented freely.
    static func components(isJSX: Bool, draw: @escaping Drawing = { _, _, _, _ in nil }) -> Extension {
        @Sendable func made(_ opener: Node, _ body: [Node], _ parser: MarkdownParser) -> [Node] {
            guard let tag = opener.text.withBytes(Tag.init) else { return body }
            if let nodes = draw(tag, body, opener.line, parser) { return nodes }
            parser.note(.unrendered("the component <\(tag.name)>"), at: opener)
            return opener.isBlock ? captioned(body, by: tag, line: opener.line, parser) : body
        }
        return Extension(
            signs: ["<"],
            flags: { tagOffsets(in: $0, isJSX: isJSX) },
            block: { line, parser in
                guard line.text.isFlagged, let tag = Tag(line.rest) else { return nil }
                return block(for: tag, at: line, parser)
            },
            inline: { place, parser in
                guard place.rest.isFlagged, let tag = Tag(place.rest) else { return nil }
                let (text, end) = (place.rest.part(0..<tag.length).unflagged, place.offset + tag.length)
                guard tag.isComponent else { return (.html(tag.html(imports: parser.imports)), end) }
                let node = tag.isClosing ? Node.closer("<" + tag.name, text: "") : .opener("<" + tag.name, text: text)
                node["_empty"] = tag.isEmpty ? "" : nil
                return (node, end)
            },
            tree: { root, parser in
                root.forEachNode { $0.pairInlineTags { made($0, $1, parser) } }
                root.pairBlocks(prefix: "<") { made($0, $1, parser) }
            })
    }

    private static func tagOffsets(in text: ByteView, isJSX: Bool) -> [Int] {
        let tags = text.unescapedOffsets(of: "<").compactMap { offset in
            text.has("](", at: offset - 2) ? nil : Tag(text.part(from: offset)).map { (offset: offset, tag: $0) }
        }
        let closed = Set(tags.filter(\.tag.isClosing).map(\.tag.name))
        return tags.filter { _, tag in
            guard tag.isComponent else { return isJSX && !["pre", "script", "style"].contains(tag.name) }
            // `Box<Node>` is text.
            return tag.isEmpty || closed.contains(tag.name)
        }.map(\.offset)
    }

    private static func block(for tag: Tag, at line: BlockLine, _ parser: MarkdownParser) -> BlockMatch? {
        guard tag.isComponent else { return htmlBlock(for: tag, at: line, parser) }
        let after = line.rest.line(from: tag.length)
        let closer = "\(InlinePlace.flagText)</\(tag.name)>"
        if tag.isClosing { return BlockMatch(.closer("<" + tag.name, text: ""), length: tag.length) }
        let opener = Node.opener("<" + tag.name, text: line.rest.part(0..<tag.length).unflagged)
        let inner = after.trimmed.string.before(suffix: closer).flatMap { $0.holds(closer) ? nil : $0 }
        // A tag among words belongs to their paragraph.
        guard
            after.trimmed.isEmpty || (inner != nil && !line.isInParagraph)
                || (!tag.isEmpty && after.find(closer) == nil)
        else { return nil }
        guard tag.isEmpty || inner != nil else { return BlockMatch(opener, length: tag.length, holdsIndented: true) }
        let words = inner.map { [Node.paragraph(parser.parseInline($0, line: parser.number(of: line)))] } ?? []
        let parts = [opener] + words + [.closer("<" + tag.name, text: "")]
        for part in parts { (part.isBlock, part.line) = (true, line.number) }
        return BlockMatch(.block("", ["_spills": ""], parts), length: tag.length + after.count)
    }

    /// A tag of a block that holds Markdown: the tag alone, or its whole line if the block ends there.
    static func htmlBlock(for tag: Tag, at line: BlockLine, _ parser: MarkdownParser) -> BlockMatch? {
        guard AllowList.isBlock(tag.name) else { return nil }
        let (html, after) = (Node.html(tag.html(imports: parser.imports)), line.rest.line(from: tag.length))
        guard !tag.isClosing, after.find("</\(tag.name)>") != nil else {
            html.isBlock = true
            return BlockMatch(
                .block("", ["_spills": ""], [html]), length: tag.length, holdsIndented: !tag.isClosing && !tag.isEmpty)
        }
        let inner = parser.parseInline(after.string, line: parser.number(of: line))
        return BlockMatch(.block("", [:], [html] + inner), length: tag.length + after.count)
    }

    /// The words that a component's attributes would have shown stay too.
    private static func captioned(_ body: [Node], by tag: Tag, line: Int, _ parser: MarkdownParser) -> [Node] {
        func words(_ names: [String]) -> [Node] {
            names.compactMap { tag[$0] }.map { .paragraph(parser.parseInline($0, line: line), line: line) }
        }
        if let name = tag["file-name"], body.count == 1, body[0].isMarker("code") {
            let info = body[0]["_info"]?.nonEmpty ?? "text"
            body[0]["_info"] = "\(info) title=\"\(name)\""
        }
        return words(["title", "label", "summary"]) + body + words(["caption", "description"])
    }

    /// Puts the children of a block that only stood in for them in its place.
    static let spilledBlocks = Extension(tree: { root, _ in
        root.forEachBlock { parent in
            guard parent.children.contains(where: { $0["_spills"] != nil }) else { return }
            var (kept, pending) = ([Node](), Array(parent.children.reversed()))
            while let child = pending.popLast() {
                guard child["_spills"] != nil else {
                    kept.append(child)
                    continue
                }
                for node in child.children where node.line == 0 { node.line = child.line }
                pending += child.children.reversed()
            }
            parent.children = kept
        }
    })
}

extension Node {
    fileprivate func pairInlineTags(_ make: (Node, [Node]) -> [Node]) {
        func isTag(_ node: Node) -> Bool { !node.isBlock && node["_family"]?.hasPrefix("<") == true }
        guard children.contains(where: isTag) else { return }
        var (kept, open, unopened) = ([Node](), [Int](), [Node]())
        func closeInnermost() {
            let start = open.removeLast()
            kept.replaceSubrange(start..., with: make(kept[start], Array(kept[(start + 1)...])))
        }
        for child in children {
            if !isTag(child) || child.name == "open" { kept.append(child) }
            guard isTag(child) else { continue }
            if child.name == "open" { open.append(kept.count - 1) }
            if child.name == "close", open.last.flatMap({ kept[$0]["_family"] }) != child["_family"] {
                unopened.append(child)
            } else if child.name == "close" || child["_empty"] != nil {
                closeInnermost()
            }
        }
        while !open.isEmpty { closeInnermost() }
        children = kept
        guard isElement("p"), !unopened.isEmpty else { return }
        // It ends a container that was opened on a line of its own.
        for closer in unopened { closer.isBlock = true }
        become(.block("", [:], [.paragraph(kept, line: line)] + unopened))
    }
}
