import OutlineBytes
import OutlineCmark

extension Dialect {
    /// Obsidian, Foam and Logseq.
    /// - Parameter breaksLines: whether every line break shows, as it does in Obsidian unless that is turned off.
    package static func vault(breaksLines: Bool = false, isLogseq: Bool = false) -> Dialect {
        let first: [Extension] = isLogseq ? [.logseq, .logseqImageSizes] : [.inlineFootnotes, .sizesInAlt]
        let shared: [Extension] = [
            .vaultComments, .bareAddresses, .maths(brackets: false), .properties, .taskMarks, .blockIDs,
            .vaultAddresses, .wikiLinks(isEachNameAPage: isLogseq), .callouts, .pairs(["~~": "del", "==": "mark"]),
            .drawnFences, .unrunFences, .frontMatterTags, .foreignHTML, .wrappedCJK, .emailAddresses,
        ]
        let last: [Extension] = (isLogseq ? [.logseqTags] : []) + (breaksLines ? [.hardBreaks] : [])
        return Dialect(name: "vault", extensions: first + shared + last)
    }
}

extension Extension {
    /// `%%never published%%`.
    static let vaultComments = Extension(
        signs: ["%%"],
        source: { source, parser in
            guard let place = source.removeComments(from: "%%", to: "%%") else { return }
            parser.note(
                .fault("this comment never ends, so all that follows is left out", kind: "open comment"), at: place)
        },
        // The pass over the source may take for code what the parser does not.
        inline: { place, _ in
            guard place.rest.has("%%") else { return nil }
            return (.text(""), place.text.find("%%", from: place.offset + 2).map { $0 + 2 } ?? place.text.count)
        })

    /// `> [!tip]- Title`, of any kind, which folds if a sign follows the bracket.
    static let callouts = Extension(
        signs: ["[!"],
        tree: { root, _ in
            root.forEachBlock { quote in
                guard quote.isElement("blockquote"), let opening = quote.openingText,
                    let (kind, rest) = opening.text.after(prefix: "[!")?.cut(at: "]"), !kind.isEmpty, !kind.holds("\n")
                else { return }
                let isOpen = rest.hasPrefix("+") ? true : rest.hasPrefix("-") ? false : nil
                opening.text = String(rest.dropFirst(isOpen == nil ? 0 : 1).drop { $0 == " " })
                let lines = quote.children[0].childrenByLine
                quote.children[0].children = Array(lines.dropFirst().flatMap { [.text("\n")] + $0 }.dropFirst())
                let body = quote.children.dropFirst(lines.count > 1 ? 0 : 1)
                quote.become(
                    .admonition(kind.before("|"), title: lines[0].isEmpty ? nil : lines[0], isOpen: isOpen, Array(body))
                )
            }
        })

    /// Tags in the front matter show, and are found, as those in the text are.
    fileprivate static let frontMatterTags = Extension(tree: { root, parser in
        guard !parser.isForEmbedding, let tags = parser.metadata.field("tags") ?? parser.metadata.field("tag") else {
            return
        }
        let names = tags.pieces(between: ",").flatMap { $0.holds("[[") ? [$0.words.joined(separator: "-")] : $0.words }
        let line = names.map { "#" + $0.filter { !"#[]".contains($0) } }.joined(separator: " ")
        root.children.insert(.paragraph([.text(line)], line: 1), at: root.children.first?.headingLevel == 1 ? 1 : 0)
    })

    /// An ordinary link may name a file as a wiki link does, wherever that is.
    fileprivate static let vaultAddresses = Extension(
        signs: ["](", "]:"],
        tree: { root, parser in
            root.forEachNode { node in
                guard case let key = node.isElement("img") ? "src" : "href", let address = node[key],
                    !address.holds(":"),
                    case let path = address.before("#"), !path.isEmpty || parser.isForEmbedding,
                    let target = parser.resolver?.target(named: path.percentDecoded, from: parser.path)
                else { return }
                guard let found = target.address else { return parser.showUnpublished(node) }
                node[key] = found + address.dropFirst(path.count)
            }
        })
}
