import OutlineBytes
import OutlineInput

extension NavigationFileKind {
    static let awesomeNav = NavigationFileKind(
        plugin: "awesome-nav", fileName: { $0["filename"].text ?? ".nav.yml" },
        read: { path, _, file throws(BuildError) in
            guard let path else { return }
            let own = try Setting(contentsOf: path)
            (file.title, file.isHidden) = (own["title"].text, own["hide"].bool == true)
            file.inherited.adopt(own, in: file.folder)
            guard own["nav"].exists else { return }
            file.items = NavigationItem.all(in: own["nav"]) { item in
                if let pattern = item["glob"].text { return .pattern(pattern, options: item) }
                return item.text.flatMap { !$0.holds("://") && $0.contains(where: "*?[".contains) ? .pattern($0) : nil }
            }
        }, items: { _, _ in nil }, style: NavigationStyle(isNatural: true))
}

extension NavigationStyle {
    /// The options of a `.nav.yml`, or of one pattern in it.
    mutating func adopt(_ options: Setting, in folder: String) {
        let sort = options["sort"]
        key = sort["by"].text.flatMap { ["path": .path, "filename": .name, "title": .title][$0] } ?? key
        isDescending = sort["direction"].text.map { $0 == "desc" } ?? isDescending
        isNatural = sort["type"].text.map { $0 == "natural" } ?? isNatural
        ignoresCase = sort["ignore_case"].bool ?? ignoresCase
        rankOfFolders = sort["sections"].text.flatMap { ["first": -1, "mixed": 0, "last": 1][$0] } ?? rankOfFolders
        collapsesLoneChildren = options["flatten_single_child_sections"].bool ?? collapsesLoneChildren
        appendsRest = options["append_unmatched"].bool ?? appendsRest
        keepsFolderNames = options["preserve_directory_names"].bool ?? keepsFolderNames
        usesIndexTitles = options["use_index_title"].bool ?? usesIndexTitles
        guard options["ignore"].exists else { return }
        ignored = options["ignore"].texts.flatMap { pattern in
            pattern == "$inherit" ? ignored : [folder + (pattern.hasPrefix("/") ? "" : "/**/") + pattern]
        }
    }
}
