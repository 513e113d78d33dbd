import OutlineBytes
import OutlineCmark

extension Extension {
    /// `[[Note#Heading|label]]`, and `![[…]]` to embed a note, a part of one, or an image.
    /// - Parameter isEachNameAPage: whether a name with no file is usual, as it is in Logseq.
    static func wikiLinks(isEachNameAPage: Bool) -> Extension {
        Extension(
            signs: ["[["],
            flags: { text in
                text.unescapedOffsets(of: "[[").filter { wikiLinkEnd(in: text.part(from: $0)) != nil }.map {
                    text.at($0 - 1) == "!" ? $0 - 1 : $0
                }
            },
            inline: { place, _ in
                guard place.rest.isFlagged, case let start = place.rest.at(1) == "!" ? 2 : 1,
                    let end = wikiLinkEnd(in: place.rest.part(from: start))
                else { return nil }
                let link = Node.marker("wiki link", text: place.rest.part(start + 2..<start + end - 2).unflagged)
                link["_embeds"] = start == 2 ? "" : nil
                return (link, place.offset + start + end)
            },
            tree: { root, parser in
                root.walk { node in
                    if node.isMarker("wiki link") { parser.resolve(wikiLink: node, isEachNameAPage: isEachNameAPage) }
                    return node["class"] != "embed"
                }
                root.forEachBlock { $0.liftEmbeds() }
            })
    }

    private static func wikiLinkEnd(in text: ByteView) -> Int? {
        guard text.has("[["), case let line = text.upTo(500).line(), let close = line.find("]]"), close > 2,
            line.part(2..<close).find("[") == nil
        else { return nil }
        // `[[1]](address)` is an ordinary link whose label has brackets.
        return line.at(close + 2) == "(" ? nil : close + 2
    }
}

extension MarkdownParser {
    fileprivate func resolve(wikiLink node: Node, isEachNameAPage: Bool) {
        let written = node.text.replacingEach("\\|", with: "|")
        let (reference, label) = (written.before("|").trimmed, written.cut(at: "|")?.after.trimmed.nonEmpty)
        let (name, part) = (
            reference.before("#").trimmed, reference.holds("#") ? reference.pieces(between: "#").last!.trimmed : ""
        )
        let embeds = node["_embeds"] != nil
        let target = resolver?.target(named: name, from: path)
        // A name that is only a file's, such as `getting-started`, reads better as the title.
        let isFileName = name.holds("-") && !name.holds(" ") && name == name.lowercased()
        let isBlock = name.hasPrefix("((")
        let shown = [
            (isFileName && target?.address != nil ? target?.title.nonEmpty : nil) ?? name,
            part.hasPrefix("^") ? "" : part,
        ]
        node.become(
            .inline("a", [:], [.text(label ?? shown.compactMap(\.nonEmpty).joined(separator: " › ").nonEmpty ?? part)]))
        guard let target else {
            let fault = Notice.Subject.fault(
                "broken link '[[\(reference)]]': no note or file has that name", kind: "broken link")
            note(isEachNameAPage ? .unrendered("a link to a page that has no file") : fault, at: node)
            return node.become(.inline("span", ["class": "missing"], node.children))
        }
        guard let address = target.address else { return showUnpublished(node) }
        let isVerbatim = target.path == nil || part.hasPrefix("^")
        let fragment = isBlock ? String(part.dropFirst()) : isVerbatim ? part : dialect.anchors.name(part)
        node["href"] = address + (fragment.isEmpty ? "" : "#" + fragment.asAddress)
        guard embeds else { return }
        if let file = target.path {
            guard let blocks = embedded(file, part: part, at: node) else { return }
            let source = Node.paragraph([.inline("a", ["href": node["href"]], node.children)])
            node.become(.block("blockquote", ["class": "embed"], blocks + [source]))
            node.forEachNode { $0.line = node.line }
        } else if ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "bmp"].contains(
            name.lowercased().pieces(between: ".").last)
        {
            let size = written.pieces(between: "|").dropFirst().last?.trimmed.pieces(between: "x").map { UInt16($0) }
            let width = size?.first.flatMap { $0.map(String.init) }
            let alt = written.pieces(between: "|").dropFirst().dropLast(width == nil ? 0 : 1).first
            node.become(.inline("img", ["src": address, "alt": alt ?? name, "width": width]))
        } else {
            note(.unrendered("an embed that cannot be shown, which becomes a link,"), at: node)
        }
    }

    /// The words of a link stay, and nothing of the note that it names.
    func showUnpublished(_ link: Node) {
        note(.unrendered("a link to a note that is not published"), at: link)
        link.become(.inline("span", ["class": "missing"], link.children))
    }

    private func embedded(_ file: String, part: String, at node: Node) -> [Node]? {
        let place = source.place(ofLine: node.line)
        let parent = Inclusion(path: "", lines: [], trail: trail)
        guard let inclusion = include(file, part: part, into: parent, at: place) else { return nil }
        var text = SourceText(.empty)
        text.lines = inclusion.lines.withoutFrontMatter + [("", place)]
        let inner = MarkdownParser(text, path: file, dialect: dialect, resolver: resolver, outer: self)
        inner.trail = inclusion.trail
        guard let root = try? inner.run() else { return nil }
        includedPaths += inner.includedPaths
        // Its other faults are reported with its own page.
        for notice in inner.notices {
            if case .fault(_, "broken include") = notice.subject { note(notice.subject, at: notice.place) }
        }
        guard let blocks = root.blocks(named: part, anchors: dialect.anchors) else {
            noteMissing("'#\(part)'", in: inclusion, at: place)
            return nil
        }
        root.children =
            blocks + root.children.filter { note in note["_footnote"] != nil && !blocks.contains { $0 === note } }
        inner.linkFootnotes(in: root)
        root.forEachBlock { if $0.headingLevel != nil { $0["_embedded"] = "" } }
        return root.children
    }
}

extension Node {
    /// All of a note, the section under a heading, or the block that has an id.
    fileprivate func blocks(named part: String, anchors: AnchorStyle) -> [Node]? {
        if part.isEmpty { return children }
        if part.hasPrefix("^") {
            var found: Node?
            forEachBlock {
                if $0["_block"] == part || $0["_property:id"] == String(part.dropFirst()) { found = found ?? $0 }
            }
            return found.map { [$0.isElement("li") ? .block("ul", [:], [$0]) : $0] }
        }
        let name = anchors.name(part)
        guard let start = children.firstIndex(where: { $0.headingLevel != nil && anchors.name($0.textContent) == name })
        else { return nil }
        return [children[start]]
            + children[(start + 1)...].prefix { $0.headingLevel ?? 7 > children[start].headingLevel! }
    }

    /// An embedded note is a block, so it parts the paragraph that it was written in.
    fileprivate func liftEmbeds() {
        func isEmbed(_ node: Node) -> Bool { node["class"] == "embed" }
        guard children.contains(where: { $0.isElement("p") && $0.children.contains(where: isEmbed) }) else { return }
        children = children.flatMap { block -> [Node] in
            guard block.isElement("p") else { return [block] }
            var parts = [Node.paragraph([], line: block.line)]
            for child in block.children {
                if isEmbed(child) { child.isBlock = true }
                if isEmbed(child) {
                    parts += [child, .paragraph([], line: child.line)]
                } else {
                    parts.last!.children.append(child)
                }
            }
            return parts.filter { $0.children.contains { $0.kind != .text || !$0.text.trimmed.isEmpty } }
        }
    }
}
