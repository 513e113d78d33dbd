import OutlineBytes
import OutlineCmark

extension Extension {
    /// A term on one line, and `: its meaning` on the next.
    static let definitionLists = Extension(
        signs: [": ", ":\t"],
        block: { line, _ in
            guard line.text.at(0) == ":", line.text.at(1) == " " || line.text.at(1) == "\t" else { return nil }
            return BlockMatch(.block("dd"), length: line.text.skipSpaces(from: 1), holdsIndented: true)
        },
        tree: { root, _ in
            root.forEachBlock { parent in
                guard !parent.isElement("dl"), parent.children.contains(where: { $0.isElement("dd") }) else { return }
                var kept: [Node] = []
                for child in parent.children {
                    guard child.isElement("dd") else {
                        kept.append(child)
                        continue
                    }
                    let terms = kept.last?.isElement("p") == true ? kept.removeLast() : nil
                    if terms == nil, kept.last?.isElement("dl") != true {
                        child.children.first?.children.insert(.text(": "), at: 0)
                        kept += child.children
                        continue
                    }
                    if kept.last?.isElement("dl") != true {
                        kept.append(.block("dl"))
                        kept.last!.line = terms?.line ?? child.line
                    }
                    kept.last!.children += (terms?.childrenByLine ?? []).map { .block("dt", [:], $0) } + [child]
                }
                parent.children = kept
            }
        })
}
