import OutlineBytes
import OutlineCmark
import OutlineCore
import OutlineHTML

extension MarkdownParser {
    private static let containers: Set = ["details", "table", "blockquote", "figure", "dl", "ul", "ol"]

    /// Joins the blocks between a container's tags into one piece of prose, so that no list or heading among them
    /// leaves it to become a row. A `div` counts only if it has a class and no heading, or is kept out of the search:
    /// most just centre a title.
    func keepContainersWhole(in root: Node) {
        root.forEachBlock { parent in
            guard parent === root || parent.isElement("li"), parent.children.contains(where: { $0.kind == .html })
            else { return }
            var (kept, next) = ([Node](), 0)
            for range in containerRanges(among: parent.children) {
                kept += parent.children[next..<range.lowerBound] + [group(Array(parent.children[range]))]
                next = range.upperBound + 1
            }
            parent.children = kept + parent.children[next...]
        }
    }

    private func containerRanges(among blocks: [Node]) -> [ClosedRange<Int>] {
        var open: [String: [(block: Int, isContainer: Bool?)]] = [:]
        var ranges: [ClosedRange<Int>] = []
        var lastHeading = -1
        for (index, block) in blocks.enumerated() {
            if block.headingLevel != nil { lastHeading = index }
            let pieces = block.isElement("p") || block.isElement("") ? block.children : [block]
            for piece in pieces where piece.kind == .html {
                piece.text.withBytes { html in
                    HTMLTag.scan(html) { tag, _ in
                        guard tag.name == "div" || Self.containers.contains(tag.name) else { return }
                        guard tag.isClosing else {
                            let isPlain = tag.name == "div" && !tag.has(CleanHTML.unsearchedMark, in: html)
                            let isContainer = isPlain ? holdsProse(tag.value(of: "class", in: html)) : true
                            return open[tag.name, default: []].append((index, isContainer))
                        }
                        guard let (first, isContainer) = open[tag.name]?.popLast(), first < index,
                            isContainer ?? (lastHeading < first)
                        else { return }
                        var start = first
                        while let last = ranges.last, last.upperBound >= start {
                            start = min(start, ranges.removeLast().lowerBound)
                        }
                        ranges.append(start...index)
                    }
                }
            }
        }
        return ranges
    }

    /// Whether a `div` of this class is a container, or nil if it is one only while it holds no heading.
    private func holdsProse(_ classes: String?) -> Bool? {
        guard let classes, !dialect.isDefault else { return false }
        return classes.words.contains { $0 == "admonition" || $0 == "tabs" } ? true : nil
    }

    private func group(_ blocks: [Node]) -> Node {
        let group = Node.block("", [:], blocks)
        group.line = blocks[0].line
        if options.keepsMarkdown {
            group.markdown = { blocks.map { $0.markdown?() ?? $0.html }.joined(separator: "\n") }
        }
        guard dialect.isDefault else { return group }
        // Links may name these as rows, which they are outside a container.
        var slugger = Slugger()
        for block in blocks where block.isList || block.headingLevel != nil {
            block.forEachBlock { node in
                guard let title = node.isElement("li") ? node.children.first : node.headingLevel.map({ _ in node }),
                    title.isElement("p") || title === node
                else { return }
                let slug = String.build { output in title.textContent.withBytes { slugger.write($0, to: output) } }
                if slug != node["id"] { title.children.insert(.anchor(slug), at: 0) }
            }
        }
        return group
    }
}
