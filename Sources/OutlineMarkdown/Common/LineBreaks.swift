import OutlineBytes
import OutlineCmark

extension Extension {
    /// Every line break inside a paragraph shows.
    static let hardBreaks = Extension(
        signs: ["\n"],
        tree: { root, _ in
            root.forEachNode { parent in
                parent.children = parent.children.flatMap { child -> [Node] in
                    guard child.kind == .text, child.text.holds("\n") else { return [child] }
                    return Array(child.text.pieces(between: "\n").flatMap { [.inline("br"), .text($0)] }.dropFirst())
                }
            }
        })

    /// Chinese and Japanese have no spaces, so a line that is wrapped in the source is joined without one.
    static let wrappedCJK = Extension(tree: { root, parser in
        guard parser.source.text.withBytes(mayHoldCJK) else { return }
        root.forEachBlock { block in
            guard block.children.first?.isBlock == false else { return }
            var texts: [Node] = []
            block.forEachNode { if $0.kind == .text, !$0.text.isEmpty { texts.append($0) } }
            for (index, node) in texts.enumerated() where node.text.holds("\n") {
                let before = index > 0 ? texts[index - 1].text.unicodeScalars.last : nil
                let after = index + 1 < texts.count ? texts[index + 1].text.unicodeScalars.first : nil
                let scalars = [before ?? " "] + node.text.unicodeScalars + [after ?? " "]
                let kept = scalars.indices.dropFirst().dropLast().filter {
                    scalars[$0] != "\n" || !isUnspaced(scalars[$0 - 1]) || !isUnspaced(scalars[$0 + 1])
                }
                guard kept.count < scalars.count - 2 else { continue }
                node.stableIDText = node.html
                node.text = String(String.UnicodeScalarView(kept.map { scalars[$0] }))
            }
        }
    })

    private static let leadBytes = ByteSet { (0xE3...0xF0).contains($0) }
    private static func mayHoldCJK(_ text: ByteView) -> Bool { leadBytes.firstIndex(in: text) < text.count }

    /// Han, kana, and their punctuation. Korean has spaces.
    private static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0x3001...0x312F, 0x3190...0x9FFF, 0xF900...0xFAFF, 0xFF01...0xFF9F, 0x20000...0x3FFFF: true
        default: false
        }
    }
}
