import OutlineBytes
import OutlineCmark

extension Extension {
    /// `:tada:`, and the icon codes of Material for MkDocs.
    static func emoji(names: Bool, icons: Bool) -> Extension {
        Extension(
            signs: [":"],
            inline: { place, _ in
                let rest = place.rest.upTo(80)
                guard rest.has(":"), !place.text.at(place.offset - 1).isLetterOrDigit,
                    case let end = rest.skip(from: 1, while: { $0.isLetterOrDigit || "_-+".utf8.contains($0) }),
                    end > 1, rest.at(end) == ":", case let name = rest.part(1..<end).string
                else { return nil }
                if icons, let icon = Node.icon(named: name) { return (icon, place.offset + end + 1) }
                guard names, let character = EmojiNames.characters[Substring(name)] else { return nil }
                return (.inline("", ["_emoji": name], [.text(String(character))]), place.offset + end + 1)
            },
            tree: { root, parser in
                guard icons else { return }
                root.forEachNode {
                    if $0["_icon"] != nil { parser.note(.unrendered("an icon that treepress does not have"), at: $0) }
                }
            })
    }
}
