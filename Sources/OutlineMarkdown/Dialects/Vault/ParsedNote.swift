import OutlineBytes
import OutlineCmark

/// A note that is parsed once for all the pages that embed parts of it. Its own embeds are left as markers.
///
/// Its nodes are only ever copied, which is why threads can share it.
final class ParsedNote: @unchecked Sendable {
    private struct Section {
        let anchor: String?
        /// One past its last block.
        var end: Int
    }

    let includedPaths: [String]
    private let root: Node
    private let blocks: [Node]
    private let footnotes: [Node]
    private let style: AnchorStyle
    private var namedBlocks: [String: Node]
    /// By the place of its heading among the blocks.
    private var sections: [Int: Section] = [:]
    /// The places of the headings with each name.
    private var headings: [String: [Int]] = [:]

    init(_ file: IncludedFile, path: String, dialect: Dialect, resolver: (any ReferenceResolver)?) throws(MarkdownFault)
    {
        let source = file.text.withBytes { SourceText($0.part(from: FrontMatter($0).length)) }
        let parser = MarkdownParser(source, path: path, dialect: dialect, resolver: resolver)
        parser.isForEmbedding = true
        root = try parser.run()
        parser.nameHeadings(in: root)
        footnotes = root.footnotes
        blocks = root.children.dropLast(footnotes.count)
        (includedPaths, namedBlocks, style) = (parser.includedPaths, parser.namedBlocks, dialect.anchors)
        findSections()
        root.forEachBlock { node in
            if let id = node["_property:id"], namedBlocks["^" + id] == nil { namedBlocks["^" + id] = node }
            // The anchors belong to the note's own page.
            if node.headingLevel != nil { (node["id"], node["_id"], node["_embedded"]) = (nil, nil, "") }
        }
    }

    deinit { root.dismantle() }

    private func findSections() {
        var open: [(place: Int, level: Int)] = []
        for (place, block) in blocks.enumerated() {
            guard let level = block.headingLevel else { continue }
            while let last = open.last, last.level >= level { sections[open.removeLast().place]?.end = place }
            open.append((place, level))
            sections[place] = Section(anchor: block["id"], end: blocks.count)
            headings[style.name(block.textContent.trimmed), default: []].append(place)
        }
    }

    /// The place of the first heading that stands under each of the others.
    private func heading(at path: [String]) -> Int? {
        var (found, ranges) = ([Int](), [0..<blocks.count])
        for name in path {
            let places = headings[style.name(name)] ?? []
            found = ranges.flatMap {
                places[places.firstIndex(reaching: $0.lowerBound)..<places.firstIndex(reaching: $0.upperBound)]
            }
            ranges = found.map { $0 + 1..<sections[$0]!.end }
        }
        // The sign may be part of one heading's words, as in "C# tips".
        return found.first ?? (path.count > 1 ? headings[style.name(path.joined(separator: " "))]?.first : nil)
    }

    func anchor(of path: [String]) -> String? { heading(at: path).flatMap { sections[$0]?.anchor } }

    /// All of the note, the section under a heading, or the block that has an id, with the footnotes that it cites.
    func copy(of path: [String]) -> Node? {
        let part = Node.block("")
        if let name = path.last, name.hasPrefix("^") {
            guard let block = namedBlocks[name]?.copy() else { return nil }
            part.children = [block.isElement("li") ? .block("ul", [:], [block]) : block]
        } else if path.isEmpty {
            part.children = blocks.map { $0.copy() }
        } else {
            guard let start = heading(at: path), let section = sections[start] else { return nil }
            part.children = blocks[start..<section.end].map { $0.copy() }
        }
        part.appendCitedFootnotes { number in
            Int(number).flatMap { footnotes.indices.contains($0 - 1) ? footnotes[$0 - 1].copy() : nil }
        }
        return part
    }
}
