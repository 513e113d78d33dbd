import OutlineBytes
import OutlineCmark

extension Dialect {
    /// - Parameters:
    ///   - hiddenPrefixes: what hides a line of code, by language. Rust's `#` needs no entry.
    ///   - hasDollarMaths: whether the book uses the KaTeX preprocessor.
    package static func mdBook(
        curlsPunctuation: Bool = true, hiddenPrefixes: [String: String] = [:], hasDollarMaths: Bool = false,
        hasMathJax: Bool = false
    ) -> Dialect {
        let extensions: [Extension] = [
            .bookLinks, .bareAddresses, .admonishFences, .spilledBlocks, .components(isJSX: false),
            .strikethrough(allowsSingle: true), .headingIDs, .alerts, .definitionLists, .drawnFences, .unrunFences,
            .hiddenLines(hiddenPrefixes), .foreignHTML, .wrappedCJK,
        ]
        return Dialect(
            name: "mdbook",
            extensions: extensions + (hasDollarMaths ? [.maths(brackets: false)] : [])
                + (hasMathJax ? [.escapedMaths] : []),
            curlsPunctuation: curlsPunctuation)
    }
}

extension Extension {
    fileprivate static func hiddenLines(_ prefixes: [String: String]) -> Extension {
        Extension(tree: { root, _ in
            root.forEachBlock { node in
                guard node.isMarker("code"), case let block = CodeBlock(node), let language = block.language else {
                    return
                }
                let own = node["_info"]?.cut(at: "hidelines=")?.after.before(",").words.first
                guard let prefix = own ?? prefixes[language] ?? (language == "rust" ? "#" : nil),
                    node.text.holds(prefix)
                else { return }
                var hidden: [Int] = []
                node.text = node.text.pieces(between: "\n").enumerated().map { index, line in
                    let indentation = line.indentation
                    guard var rest = line.after(prefix: indentation + prefix) else { return line }
                    if own == nil, language == "rust" {
                        // `##` is a `#` that shows, and `#[derive]` is code.
                        if rest.hasPrefix("#") { return indentation + rest }
                        guard let code = rest.isEmpty ? "" : rest.after(prefix: " ") else { return line }
                        rest = code
                    }
                    hidden.append(index + 1)
                    return indentation + rest
                }.joined(separator: "\n")
                block.set("hidden", lines: hidden)
            }
        })
    }

    /// The fences of mdbook-admonish.
    fileprivate static let admonishFences = Extension(
        signs: ["admonish"],
        tree: { root, parser in
            root.forEachBlock { node in
                guard node.isMarker("code"), case let block = CodeBlock(node), block.language == "admonish" else {
                    return
                }
                let settings = block.settings
                let title = settings["title"].map { $0.isEmpty ? [] : parser.parseInline($0, line: node.line) }
                node.become(
                    .admonition(
                        settings.words.dropFirst().first?.before(".") ?? "note", title: title,
                        isOpen: settings["collapsible"] == "true" ? false : nil,
                        parser.parseBlocks(node.text, line: node.line + 1)))
            }
        })

    /// `\\( x \\)`, `\\[ x \\]` and `$$ x $$` are what MathJax looks for, once Markdown has read them.
    fileprivate static let escapedMaths = Extension(
        signs: ["\\\\(", "\\\\[", "$$"],
        tree: { root, parser in
            root.walk { node in
                guard !node.isElement("code"), !node.isElement("pre"), node["class"] != "arithmatex" else {
                    return false
                }
                guard node.children.contains(where: { $0.kind == .text }) else { return true }
                node.children = node.children.flatMap { $0.kind == .text ? $0.splitAtFormulas(for: parser) : [$0] }
                return true
            }
        })
}

extension Node {
    fileprivate func splitAtFormulas(for parser: MarkdownParser) -> [Node] {
        [("\\(", "\\)"), ("\\[", "\\]"), ("$$", "$$")].reduce([self]) { nodes, signs in
            nodes.flatMap { node -> [Node] in
                var (parts, rest) = ([Node](), node.text)
                while node.kind == .text, parts.count < 200, let (before, opened) = rest.cut(at: signs.0),
                    let (tex, after) = opened.cut(at: signs.1)
                {
                    let formula = Node.formula(written: signs.0 + tex + signs.1)
                    formula.line = line
                    parser.noteFormula(formula)
                    parts += [.text(before), formula]
                    rest = after
                }
                return parts.isEmpty ? [node] : parts + [.text(rest)]
            }
        }
    }
}
