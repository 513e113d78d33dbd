import OutlineBytes

/// What the CSV export and its reader agree on.
package enum SheetCell {
    package static let exportedColumns = ["level", "id", "parent", "title"]

    /// Whether a spreadsheet would take the text for a formula, so that it needs an apostrophe in front.
    package static func needsGuard(_ text: ByteView) -> Bool {
        let start = text.skip(from: 0) { $0 == "'" }
        return "=+-@\t\r".utf8.contains(text.at(start)) && !(Grid.isNumeric(text) && Double(text.string) != nil)
    }

    static func unguarded(_ text: ByteView) -> ByteView {
        text.at(0) == "'" && needsGuard(text.part(from: 1)) ? text.part(from: 1) : text
    }
}
