import OutlineBytes

/// A site's own colour, for links and marks.
package struct Accent {
    private let colour: String

    /// Fails for a text that is no colour.
    package init?(_ text: String) {
        guard Self.isColour(text) else { return nil }
        colour = text
    }

    /// Whether the text is a colour's name, digits or function, and so cannot end the rule that it stands in.
    private static func isColour(_ text: String) -> Bool {
        if let digits = text.after(prefix: "#") {
            return [3, 4, 6, 8].contains(digits.utf8.count) && digits.allSatisfy { $0.isASCII && $0.isHexDigit }
        }
        let (name, rest) = text.cut(at: "(") ?? (text, ")")
        return !name.isEmpty && name.utf8.allSatisfy(\.isLetter) && name.lowercased() != "url"
            && rest.before(suffix: ")")?.utf8.allSatisfy { $0.isLetterOrDigit || " ,.%/-".utf8.contains($0) } == true
    }

    /// The hue is kept, and the lightness is held where text of that colour can be read in each scheme.
    var rule: String {
        let light = "oklch(from \(colour) min(l,.48) c h/1)"
        let dark = "oklch(from \(colour) max(l,.8) min(c,.13) h/1)"
        return "@supports (color:\(light)){:root{--tp-accent:var(--tp-if-light,\(light)) var(--tp-if-dark,\(dark));"
            + "--tp-accent-tint:color-mix(in srgb,var(--tp-accent) 10%,var(--tp-background))}}"
    }
}
