import OutlineBytes
import OutlineCmark
import OutlineHTML

extension AnchorStyle {
    /// GitHub's rules, applied before emoji are drawn, with the text of images and with the spaces at either end.
    static func docusaurus(keepsCase: Bool) -> AnchorStyle {
        var style = keepsCase ? AnchorStyle { gitHubName(keepingCaseOf: $0) } : gitHub
        style.words = { heading in
            var words = ""
            heading.walk { node in
                if let name = node["_emoji"] {
                    words += name
                    return false
                }
                words += node.kind == .html ? node.text.withBytes(HTMLTag.text) : node.text
                return true
            }
            // A heading that is all HTML has line breaks around its words.
            return heading.children.first?.kind == .html && heading.children.count == 1 ? words.trimmed : words
        }
        return style
    }
}

extension Extension {
    /// The ways to give a heading an id that MDX does not take for code: `\{#id}` and `<!-- #id -->`.
    static let guardedHeadingIDs = Extension(
        signs: ["\\{#", "<!--"],
        tree: { root, _ in
            root.forEachBlock { heading in
                guard heading.headingLevel != nil, let last = heading.children.last else { return }
                if last.kind == .html, let id = last.text.after(prefix: "<!--")?.before(suffix: "-->")?.idInComment {
                    heading["id"] = id
                    heading.children.removeLast()
                } else if last.kind == .text, last.text.holds("{#"),
                    let id = last.text.pieces(between: "{#").last?.before(suffix: "}")?.nonEmpty, !id.holds("}")
                {
                    heading["id"] = id
                    last.text = last.text.before(suffix: "{#\(id)}") ?? last.text
                }
            }
        })
}

extension String {
    /// The first word of a comment, if it starts with `#`.
    fileprivate var idInComment: String? { words.first?.after(prefix: "#")?.nonEmpty }

    /// The line with `{#id}` in place of `{/* #id */}`, if it is a heading that ends so.
    var withHeadingIDOutsideComment: String {
        guard holds("{/*"), case let text = Margin(of: self).rest, text.hasPrefix("#"),
            case let pieces = pieces(between: "{/*"), let (comment, rest) = pieces[pieces.count - 1].cut(at: "*/}"),
            rest.trimmed.isEmpty, let id = comment.idInComment
        else { return self }
        return pieces.dropLast().joined(separator: "{/*") + "{#\(id)}"
    }
}
