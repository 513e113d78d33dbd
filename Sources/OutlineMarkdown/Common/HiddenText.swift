import OutlineBytes

/// Text that a file's own tool does not show. It stays out whatever dialect the file is read in.
package enum HiddenText: Sendable {
    case vaultComments
    case logseqComments
    case mdxComments
    case docCComments
    case jinjaComments
    /// mdbook-private's `<!--private … -->`, which unlike a comment of HTML may start in one paragraph and end in another.
    case privateSections

    /// The dialect that hides it anyway.
    fileprivate var ownDialect: String? {
        switch self {
        case .vaultComments, .logseqComments: "vault"
        case .mdxComments: "docusaurus"
        case .docCComments: "docc"
        case .jinjaComments, .privateSections: nil
        }
    }

    fileprivate var remover: Extension {
        switch self {
        case .vaultComments: .vaultComments
        case .logseqComments: LogseqHiding(properties: [], isLogseq: true).pass
        case .mdxComments:
            Extension(signs: SourceText.mdxCommentSigns, source: { source, _ in source.removeMDXComments() })
        case .docCComments: Extension(signs: ["@Comment"], source: { source, _ in source.removeDocCComments() })
        case .jinjaComments:
            Self.cutting(from: "{#", to: "#}", hidesRest: false) { !$0.at(0).isLetter || $0.line().find("#}") != nil }
        case .privateSections:
            Self.cutting(from: "<!--", to: "-->", hidesRest: true) { $0.has("private", at: $0.skipSpaces(from: 0)) }
        }
    }

    /// Cuts text out of code too, as a tool does that runs before Markdown is read.
    /// - Parameters:
    ///   - hidesRest: whether an opener that nothing closes hides all that follows.
    ///   - opens: whether the sign is an opener, given what follows it.
    private static func cutting(
        from opener: String, to closer: String, hidesRest: Bool, opens: @escaping @Sendable (ByteView) -> Bool
    ) -> Extension {
        Extension(
            signs: [opener],
            source: { source, _ in
                let kept = source.text.withBytes { text in
                    var (lines, start, next) = ([(text: "", number: 1)], 0, 0)
                    var number = 1
                    func keep(upTo end: Int) {
                        let pieces = text.part(start..<end).pieces(between: "\n")
                        lines[lines.count - 1].text += pieces[0]
                        lines += pieces.enumerated().dropFirst().map { ($1, number + $0) }
                        number += pieces.count - 1
                    }
                    while let found = text.find(opener, from: next) {
                        next = found + opener.utf8.count
                        guard opens(text.part(from: next)) else { continue }
                        let end = text.find(closer, from: next).map { $0 + closer.utf8.count }
                        guard end != nil || hidesRest else { break }
                        keep(upTo: found)
                        (start, next) = (end ?? text.count, end ?? text.count)
                        number += text.part(found..<start).lineCount
                    }
                    keep(upTo: text.count)
                    return lines
                }
                source.lines = kept.map { ($0.text, source.place(ofLine: $0.number)) }
            })
    }
}

extension Dialect {
    package static func removing(_ kinds: [HiddenText], from text: String) -> String {
        var source = text.withBytes { SourceText($0) }
        let parser = MarkdownParser(source, path: "", dialect: .gitHub, resolver: nil)
        for kind in kinds { kind.remover.source?(&source, parser) }
        return source.text
    }

    package func hiding(_ kinds: [HiddenText]) -> Dialect {
        var dialect = self
        // Once before includes are read, and once for the text that they bring.
        for kind in kinds where kind.ownDialect != name {
            dialect.hidings.append("\(kind)")
            dialect.extensions =
                [kind.remover] + dialect.extensions + [
                    Extension(signs: kind.remover.signs, source: kind.remover.source)
                ]
        }
        return dialect
    }
}
