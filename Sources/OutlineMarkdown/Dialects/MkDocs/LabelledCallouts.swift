import OutlineBytes
import OutlineCmark

extension Extension {
    /// markdown-callouts: a paragraph or a quotation that starts with `NOTE:`, and `>? NOTE:` for one that folds.
    static let labelledCallouts = Extension(
        signs: [":"],
        tree: { root, _ in
            var done = Set<ObjectIdentifier>()
            root.forEachBlock { node in
                let isQuotation = node.isElement("blockquote")
                guard let paragraph = isQuotation ? node.children.first : node, paragraph.isElement("p"),
                    !paragraph.isTight, done.insert(ObjectIdentifier(paragraph)).inserted,
                    let opening = paragraph.children.first, opening.kind == .text
                else { return }
                let fold = isQuotation ? ["? ", "! "].first(where: opening.text.hasPrefix) : nil
                guard let (kind, rest) = String(opening.text.dropFirst(fold?.count ?? 0)).cut(at: ":"), kind.count > 1,
                    kind.utf8.allSatisfy({ $0.isLetter && $0 != $0.lowercased }), rest.first?.isWhitespace != false
                else { return }
                opening.text = String(rest.drop(while: \.isWhitespace))
                var title: [Node]?
                if rest == " ", let bold = paragraph.children.dropFirst().first, bold.isElement("strong") {
                    title = bold.children
                    if let last = title?.last, last.kind == .text {
                        last.text = last.text.before(suffix: ".") ?? last.text
                    }
                    paragraph.children.removeFirst(2)
                }
                let body = isQuotation ? node.children : [Node.block("p", [:], paragraph.children)]
                done.insert(ObjectIdentifier(body[0]))
                node.become(.admonition(kind, title: title, isOpen: fold.map { $0 == "! " }, body))
            }
        })
}
