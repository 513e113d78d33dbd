import OutlineBytes
import OutlineCmark

extension Extension {
    /// `#name` leads to the page of that name, if one is published. It keeps its sign, by which queries find it.
    static let logseqTags = Extension(tree: { root, parser in
        root.replaceInText { text in
            var (found, index) = ([(Range<Int>, Node)](), 0)
            while case let start = text.offset(of: "#", from: index), start < text.count {
                index = text.skip(from: start + 1) { !$0.isSpace && !"#,;!?\"()[]".utf8.contains($0) }
                guard start == 0 || text[start - 1].isSpace || text[start - 1] == "(" else { continue }
                var end = index
                while end > start + 1, ".:'".utf8.contains(text[end - 1]) { end -= 1 }
                guard let name = text.part(start + 1..<end).string.nonEmpty,
                    let address = parser.resolver?.target(named: name, from: parser.path)?.address
                else { continue }
                found.append((start..<end, .inline("a", ["href": address], [.text("#" + name)])))
            }
            return found
        }
    })
}
