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
                parser.resolveWikiLinks(
                    in: root, from: LinkOrigin(path: parser.path, trail: parser.trail, isEachNameAPage: isEachNameAPage)
                )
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

/// The note that a wiki link is written in: the page's own, or one that the page embeds.
struct LinkOrigin {
    var path: String
    /// The embeds on the way there.
    var trail: [String]
    let isEachNameAPage: Bool

    var isInEmbed: Bool { trail.count > 1 }
}

/// What stands between the brackets.
private struct WikiLink {
    let reference: String
    let name: String
    /// Each heading on the way to the one that is meant, or a block's `^id`.
    let parts: [String]
    /// What follows each bar.
    let labels: [String]

    init(_ text: String) {
        let pieces = text.replacingEach("\\|", with: "|").pieces(between: "|")
        (reference, labels) = (pieces[0].trimmed, Array(pieces.dropFirst()))
        name = reference.before("#").trimmed
        parts = reference.pieces(between: "#").dropFirst().compactMap(\.trimmed.nonEmpty)
    }

    var part: String { parts.last ?? "" }
    var isImage: Bool {
        ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "bmp"].contains(
            name.lowercased().pieces(between: ".").last)
    }

    func words(for target: NamedTarget?) -> String {
        if let label = labels.joined(separator: "|").trimmed.nonEmpty { return label }
        // A name that is only a file's, such as `getting-started`, reads better as the title.
        let isFileName = name.holds("-") && !name.holds(" ") && name == name.lowercased()
        let title = isFileName && target?.address != nil ? target?.title.nonEmpty : nil
        let shown = [title ?? name, part.hasPrefix("^") ? "" : part]
        return shown.compactMap(\.nonEmpty).joined(separator: " › ").nonEmpty ?? part
    }
}

extension MarkdownParser {
    func resolveWikiLinks(in root: Node, from origin: LinkOrigin) {
        root.walk { node in
            if node.isMarker("wiki link") { resolve(wikiLink: node, from: origin) }
            return node["class"] != "embed"
        }
        root.forEachBlock { $0.liftEmbeds() }
    }

    private func resolve(wikiLink node: Node, from origin: LinkOrigin) {
        let (link, embeds) = (WikiLink(node.text), node["_embeds"] != nil)
        let target = resolver?.target(named: link.name, from: origin.path)
        // What needs another note's text waits until a page takes this part of the note.
        if isForEmbedding, target?.path != nil, embeds || link.parts.count > 1 { return }
        node.become(.inline("a", [:], [.text(link.words(for: target))]))
        guard let target else {
            let fault = Notice.Subject.fault(
                "broken link '[[\(link.reference)]]': no note or file has that name", kind: "broken link")
            note(origin.isEachNameAPage ? .unrendered("a link to a page that has no file") : fault, at: node)
            return node.become(.inline("span", ["class": "missing"], node.children))
        }
        guard let address = target.address else { return showUnpublished(node) }
        let fragment = fragment(of: link, in: target)
        node["href"] = address + (fragment.isEmpty ? "" : "#" + fragment.asAddress)
        guard embeds else { return }
        if let file = target.path {
            embed(link.parts, of: file, at: node, from: origin)
        } else if link.isImage {
            let size = link.labels.last.flatMap(ImageSize.init)
            let alt = link.labels.dropLast(size == nil ? 0 : 1).first
            node.become(.inline("img", ["src": address, "alt": alt ?? link.name]))
            size?.apply(to: node)
        } else {
            note(.unrendered("an embed that cannot be shown, which becomes a link,"), at: node)
        }
    }

    private func fragment(of link: WikiLink, in target: NamedTarget) -> String {
        if link.name.hasPrefix("((") { return String(link.part.dropFirst()) }
        guard let path = target.path, !link.part.hasPrefix("^") else { return link.part }
        guard link.parts.count > 1, let file = try? resolver?.include(path, from: "").get() else {
            return dialect.anchors.name(link.part)
        }
        includedPaths.append(file.path)
        return parsedNote(file, at: path)?.anchor(of: link.parts) ?? dialect.anchors.name(link.part)
    }

    /// The words of a link stay, and nothing of the note that it names.
    func showUnpublished(_ link: Node) {
        note(.unrendered("a link to a note that is not published"), at: link)
        link.become(.inline("span", ["class": "missing"], link.children))
    }
}
