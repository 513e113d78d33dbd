import OutlineBytes
import OutlineCmark
import OutlineHTML

extension Node {
    private static let iconSets: Set = ["material", "octicons", "fontawesome", "simple", "lucide"]
    private static let arrows = ["right": "→", "left": "←", "up": "↑", "down": "↓"]
    /// The icons that say something, and so must be in the text too.
    private static let signs = [
        "check": "✓", "done": "✓", "close": "✕", "x": "✕", "xmark": "✕", "cancel": "✕", "plus": "+", "minus": "−",
        "star": "★", "heart": "♥", "alert": "⚠", "warning": "⚠", "exclamation": "⚠", "help": "?", "question": "?",
    ]

    /// What stands for a name such as `material-check`, until a later stage draws it.
    /// - Returns: nil if that is in none of the sets that Material for MkDocs has.
    static func icon(named written: String) -> Node? {
        let words = written.replacingEach("/", with: "-").pieces(between: "-")
        guard words.count > 1, iconSets.contains(words[0]) else { return nil }
        let table = words.contains("arrow") || words.contains("chevron") ? arrows : signs
        let sign = words.contains("brands") ? nil : words.lazy.compactMap { table[$0] }.first
        guard let name = Icons.name(like: written) else {
            return .inline("", ["_icon": sign == nil ? "" : nil], [.text(sign ?? "")])
        }
        return .inline("span", ["class": Icons.classPrefix + name], [.text(sign ?? "")])
    }
}
