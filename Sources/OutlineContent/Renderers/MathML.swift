import OutlineBytes
import OutlineHTML

/// Makes KaTeX's MathML fit for a page.
enum MathML {
    private static let sourceEscaping = Escaping([
        "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\n": "&#10;",
    ]) { _ in " " }

    /// Where each alphabet's capitals and digits start in Unicode.
    private static let alphabets: [String: (letters: UInt32, digits: UInt32?)] = [
        "bold": (0x1D400, 0x1D7CE), "bold-italic": (0x1D468, 0x1D7CE), "script": (0x1D49C, nil),
        "fraktur": (0x1D504, nil),
        "double-struck": (0x1D538, 0x1D7D8), "sans-serif": (0x1D5A0, 0x1D7E2), "monospace": (0x1D670, 0x1D7F6),
    ]
    /// The letters that Unicode had before it had the alphabets.
    private static let olderLetters: [String: [Character: Character]] = [
        "script": Dictionary(uniqueKeysWithValues: zip("BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ")),
        "fraktur": Dictionary(uniqueKeysWithValues: zip("CHIRZ", "ℭℌℑℜℨ")),
        "double-struck": Dictionary(uniqueKeysWithValues: zip("CHNPQRZ", "ℂℍℕℙℚℝℤ")),
    ]

    /// The source moves from an annotation into `alttext`, and styles go, which a strict policy would refuse.
    static func tidied(_ written: String, source: String) -> String {
        guard let (opening, rest) = written.cut(at: "<semantics>") else { return "" }
        let display = opening.holds("display=\"block\"") ? " display=\"block\"" : ""
        var (body, variant) = ("", "")
        for piece in rest.before("<annotation ").pieces(between: "<").dropFirst() {
            guard var (tag, text) = piece.cut(at: ">") else { continue }
            if let (before, after) = tag.cut(at: " style=\"") ?? tag.cut(at: " style =\"") {
                tag = before + (after.cut(at: "\"")?.after ?? "")
            }
            variant = tag.cut(at: "mathvariant=\"")?.after.before("\"") ?? ""
            text = text.replacingEach("&#x27;", with: "'")
            body += "<\(tag)>" + (text.holds("&") ? text : spelled(text, in: variant))
        }
        let oneLine = body.replacingEach("\n", with: " ").replacingEach("\t", with: " ")
        return "<math alttext=\(sourceEscaping.quoted(source))\(display)>\(oneLine)</math>"
    }

    /// Chromium takes no notice of `mathvariant`, and would draw the real numbers as a plain R.
    private static func spelled(_ text: String, in variant: String) -> String {
        guard let (letters, digits) = alphabets[variant] else { return text }
        return String(
            text.map { character in
                if let older = olderLetters[variant]?[character] { return older }
                guard let code = character.asciiValue.map(UInt32.init) else { return character }
                let value: UInt32? =
                    character.isNumber
                    ? digits.map { $0 + code - 48 }
                    : character.isUppercase ? letters + code - 65 : character.isLowercase ? letters + code - 71 : nil
                return value.flatMap(Unicode.Scalar.init).map(Character.init) ?? character
            })
    }
}
