import OutlineBytes

extension StringTable {
    private static let admonitionKinds = [
        "note", "info", "tip", "important", "warning", "caution", "danger", "example",
    ]

    /// Reading knows no language, so it names an admonition with no title, and a picture not loaded, in English.
    var labelReplacements: [(old: String, new: String)] {
        // Clean HTML writes only these four as entities.
        let word = { (key: String) in Escaping.xml(self[key]) }
        let titles = Self.admonitionKinds.flatMap { kind in
            ["><p class=\"admonition-title\">", "><summary>", " open><summary>"].map { between in
                let start = "data-kind=\"\(kind)\"" + between
                return ("\(start)\(kind.withCapital)</", "\(start)\(word(kind))</")
            }
        }
        let labels = ["image", "media"].map { key in
            let start = "<span class=\"\(key)\" role=\"img\" aria-label=\""
            return ("\(start)\(key)\"", "\(start)\(word(key))\"")
        }
        return (titles + labels).filter { $0 != $1 }
    }
}
