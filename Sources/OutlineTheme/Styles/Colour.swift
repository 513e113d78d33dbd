import OutlineBytes

/// One of a site's own colours.
package struct Colour {
    private let text: String

    /// Fails for a text that is no colour.
    package init?(_ text: String) {
        guard Self.isColour(text) else { return nil }
        self.text = text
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

    /// Whether it is so light that it was meant to bear dark text. That is known only of digits and of white.
    private var isPale: Bool {
        guard let digits = text.after(prefix: "#")?.compactMap(\.hexDigitValue) else {
            return text.lowercased() == "white"
        }
        let step = digits.count > 4 ? 2 : 1
        let (red, green, blue) = (digits[0], digits[step], digits[2 * step])
        return 2 * red * red + 7 * green * green + blue * blue > 1100
    }

    /// The hue is kept, and the lightness is held where text of that colour can be read in each scheme.
    var accentRule: String {
        let light = "oklch(from \(text) min(l,.48) c h/1)"
        let dark = "oklch(from \(text) max(l,.8) min(c,.13) h/1)"
        return "@supports (color:\(light)){:root{--tp-accent:var(--tp-if-light,\(light)) var(--tp-if-dark,\(dark));"
            + "--tp-accent-tint:color-mix(in srgb,var(--tp-accent) 10%,var(--tp-background))}}"
    }

    /// A colour that bears white text is darkened until that can be read.
    var headerRule: String {
        guard !isPale else {
            return ":root{--tp-header-background:\(text);--tp-header-text:#14151a;--tp-header-tint:#0000001a}"
        }
        let (light, dark) = ("oklch(from \(text) min(l,.51) c h/1)", "oklch(from \(text) min(l,.38) min(c,.12) h/1)")
        return
            ":root{--tp-header-background:#333;--tp-header-text:#fff;--tp-header-tint:#00000038}@supports (color:\(light))"
            + "{:root{--tp-header-background:var(--tp-if-light,\(light)) var(--tp-if-dark,\(dark))}}"
    }
}
