import OutlineBytes

/// What an OpenDocument file's styles say of a sheet, a row, a column or a cell, other than its looks.
final class OpenDocumentStyles {
    struct Style {
        /// In points.
        var indent: Int32 = 0
        /// A sheet that is not displayed, or a row or column of no size.
        var isHidden = false
        var isHiddenWhenProtected = false
        var hasNumberFormat = false
    }

    private var styles: [String: Style] = [:]
    private var current: String?

    subscript(name: ByteView?) -> Style? { name.flatMap { styles[$0.string] } }

    func take(_ tag: XMLStartTag) {
        if tag.name.spells("style") || tag.name.spells("default-style") {
            current = tag["name"]?.string
            var style = self[tag["parent-style-name"]] ?? Style()
            if tag["data-style-name"] != nil { style.hasNumberFormat = true }
            if let current { styles[current] = style }
            return
        }
        guard let current, var style = styles[current] else { return }
        switch tag.name.lowercasedString {
        case "table-properties": style.isHidden = tag.isOff("display")
        case "table-row-properties": style.isHidden = tag["row-height"].flatMap(Self.points) == 0
        case "table-column-properties": style.isHidden = tag["column-width"].flatMap(Self.points) == 0
        case "table-cell-properties":
            if let protection = tag["cell-protect"] { style.isHiddenWhenProtected = protection.has("hidden-and") }
        case "paragraph-properties":
            guard let margin = tag["margin-left"].flatMap(Self.points) else { return }
            // An indent from the right is only padding.
            style.indent = tag["text-align"]?.spells("end") == true ? 0 : Int32(min(margin, 100_000).rounded())
        default: return
        }
        styles[current] = style
    }

    private static func points(_ length: ByteView) -> Double? {
        let end = length.skip(from: 0) { $0.isDigit || $0 == "." }
        let units = ["in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pc": 12, "px": 0.75]
        return Double(length.upTo(end).string).map { $0 * (units[length.part(from: end).string] ?? 1) }
    }
}
