import OutlineBytes

/// A site's colours and type, as they were written. The theme checks them.
package struct Appearance: Sendable {
    package static let schemes = ["system", "light", "dark"]

    package internal(set) var look: String?
    package internal(set) var accent: String?
    package internal(set) var headerColour: String?
    /// "light" or "dark", until the reader chooses.
    package internal(set) var scheme: String?
    /// Each is a list of families, of which the reader's browser takes the first that it has.
    package internal(set) var font: String?
    package internal(set) var codeFont: String?

    mutating func apply(_ settings: Settings) {
        let file = settings.file
        look = settings.look
        accent = file["accent"].text ?? accent
        if file["headerColor"].exists { headerColour = file["headerColor"].isString ? file["headerColor"].text : nil }
        if let written = file["scheme"].text { scheme = written == "system" ? nil : written }
        font = file["font"].text ?? font
        codeFont = file["codeFont"].text ?? codeFont
    }
}

/// What a project's own style sheets say of its colours and type.
struct ProjectStyles {
    private let text: String

    init(sheets: [String]) {
        let pieces = sheets.joined(separator: "\n").pieces(between: "/*")
        text = pieces[0] + pieces.dropFirst().map { $0.cut(at: "*/")?.after ?? "" }.joined()
    }

    /// The first value of a custom property, which is that of the light scheme.
    subscript(name: String) -> String? {
        var name = name
        for _ in 0..<8 {
            let rests = text.pieces(between: name).dropFirst().lazy.compactMap { $0.trimmed.after(prefix: ":") }
            guard let value = rests.first?.before(";").before("}").before("!important").trimmed else { return nil }
            guard let other = value.after(prefix: "var(") else { return value.holds("var(") ? nil : value.nonEmpty }
            name = other.before(")").before(",").trimmed
        }
        return nil
    }

    /// The declarations of each `@font-face`.
    var fontFaces: [String] {
        text.pieces(between: "@font-face").dropFirst().compactMap { $0.cut(at: "{")?.after.before("}") }
    }
}
