import OutlineBytes
import OutlineCmark

extension Extension {
    /// `:tada:`, and the icon codes of Material for MkDocs. An icon becomes the character most like it, if any is.
    static func emoji(names: Bool, icons: Bool) -> Extension {
        Extension(
            signs: [":"],
            inline: { place, _ in
                let rest = place.rest.upTo(80)
                guard rest.has(":"), !place.text.at(place.offset - 1).isLetterOrDigit,
                    case let end = rest.skip(from: 1, while: { $0.isLetterOrDigit || "_-+".utf8.contains($0) }),
                    end > 1, rest.at(end) == ":", case let name = rest.part(1..<end).string
                else { return nil }
                if icons, iconSets.contains(name.before("-")), name.holds("-") {
                    let words = name.pieces(between: "-").dropFirst()
                    let glyph = (words.contains("arrow") || words.contains("chevron") ? arrows : glyphs)
                    let found = words.lazy.compactMap { glyph[$0] }.first
                    return (
                        .inline("", ["_icon": found == nil ? "" : nil], [.text(found ?? "")]), place.offset + end + 1
                    )
                }
                guard names, let character = EmojiNames.characters[Substring(name)] else { return nil }
                return (.inline("", ["_emoji": name], [.text(String(character))]), place.offset + end + 1)
            },
            tree: { root, parser in
                guard icons else { return }
                root.forEachNode {
                    if $0["_icon"] != nil { parser.note(.unrendered("an icon that no character is like"), at: $0) }
                }
            })
    }

    private static let iconSets: Set = ["material", "octicons", "fontawesome", "simple", "lucide"]
    private static let arrows = ["right": "→", "left": "←", "up": "↑", "down": "↓"]
    private static let glyphs: [String: String] = Dictionary(
        uniqueKeysWithValues: """
            check:✓ done:✓ close:✕ x:✕ xmark:✕ cancel:✕ plus:+ minus:− star:★ heart:♥ alert:⚠ warning:⚠ \
            exclamation:⚠ info:ⓘ information:ⓘ help:? question:? external:↗ launch:↗ download:⤓ upload:⤒ play:▶ \
            pause:⏸ cog:⚙ gear:⚙ settings:⚙ tools:🛠 wrench:🔧 clock:🕒 timer:⏱ book:📖 file:📄 folder:📁 lock:🔒 \
            key:🔑 shield:🛡 rocket:🚀 lightbulb:💡 bug:🐛 flask:🧪 beaker:🧪 link:🔗 email:✉ mail:✉ envelope:✉ \
            pencil:✎ magnify:🔍 search:🔍 home:⌂ flash:⚡ lightning:⚡ zap:⚡ tag:🏷 package:📦 earth:🌐 globe:🌐 \
            web:🌐 scale:⚖ chat:💬 comment:💬 calendar:📅 eye:👁 menu:☰ cloud:☁ fire:🔥 puzzle:🧩 keyboard:⌨
            """.words.compactMap { $0.cut(at: ":") })
}
