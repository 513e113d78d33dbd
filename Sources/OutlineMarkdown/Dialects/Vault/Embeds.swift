import OutlineBytes
import OutlineCmark

extension MarkdownParser {
    /// What a node counts as against a page's limit, beside its text.
    private static let bytesPerNode = 100

    /// Turns a link into a quotation of what it names. If that cannot be had, it stays a link.
    func embed(_ parts: [String], of path: String, at link: Node, from origin: LinkOrigin) {
        let (place, part) = (source.place(ofLine: link.line), parts.joined(separator: "#"))
        if origin.isInEmbed { innerEmbedCount += 1 }
        guard !origin.isInEmbed || innerEmbedCount <= MarkdownLimits.innerEmbeds else {
            let limit = MarkdownLimits.innerEmbeds.grouped
            return noteBrokenInclude(
                "this page's embeds hold more than \(limit) others, so the rest are links", at: place)
        }
        guard let (file, trail) = open(path, part: part, from: "", after: origin.trail, at: place),
            let note = parsedNote(file, at: path)
        else { return }
        includedPaths += note.includedPaths
        guard let root = note.copy(of: parts) else { return noteMissing("'#\(part)'", in: file, at: place) }
        var size = 0
        root.forEachNode { node in
            size += Self.bytesPerNode + node.attributes.reduce(node.text.utf8.count) { $0 + $1.value.utf8.count }
            node.line = link.line
        }
        guard spend(onInclude: size, at: place) else { return root.dismantle() }
        embedCount += 1
        linkFootnotes(in: root, prefix: "embed-\(embedCount)-")
        resolveWikiLinks(in: root, from: LinkOrigin(path: path, trail: trail, isEachNameAPage: origin.isEachNameAPage))
        let source = Node.paragraph([.inline("a", ["href": link["href"]], link.children)])
        link.become(.block("blockquote", ["class": "embed"], root.children + [source]))
        if !origin.isInEmbed { link.forEachNode { $0.line = link.line } }
    }

    /// Nil for a note that is past a limit, which its own page reports.
    func parsedNote(_ file: IncludedFile, at path: String) -> ParsedNote? {
        let parsed = file.index(named: "note \(dialect.hidings)") {
            Result { try ParsedNote(file, path: path, dialect: dialect, resolver: resolver) }
        }
        return try? parsed.get()
    }
}

extension Node {
    /// An embedded note is a block, so it parts the paragraph that it was written in.
    func liftEmbeds() {
        func isEmbed(_ node: Node) -> Bool { node["class"] == "embed" }
        guard children.contains(where: { $0.isElement("p") && $0.children.contains(where: isEmbed) }) else { return }
        children = children.flatMap { block -> [Node] in
            guard block.isElement("p") else { return [block] }
            var parts = [Node.paragraph([], line: block.line)]
            for child in block.children {
                if isEmbed(child) {
                    child.isBlock = true
                    parts += [child, .paragraph([], line: child.line)]
                } else {
                    parts.last!.children.append(child)
                }
            }
            return parts.filter { $0.children.contains { $0.kind != .text || !$0.text.trimmed.isEmpty } }
        }
    }
}
