import OutlineBytes
import OutlineInput

extension NavigationFileKind {
    static let awesomePages = NavigationFileKind(
        plugin: "awesome-pages", fileName: { $0["filename"].text ?? ".pages" },
        read: { path, options, file throws(BuildError) in
            let own = try path.map { path throws(BuildError) in try Setting(contentsOf: path) } ?? Setting()
            (file.title, file.isHidden, file.isCollapsed) = (
                own["title"].text, own["hide"].bool == true, own["collapse"].bool
            )
            let collapses =
                file.folder.isEmpty
                ? options["collapse_single_pages"].bool == true : file.inherited.collapsesLoneChildren
            file.inherited = NavigationStyle(sortedBy: own.inheriting(from: options))
            file.inherited.collapsesLoneChildren = own["collapse_single_pages"].bool ?? collapses
            guard case let nav = own["nav"].exists ? own["nav"] : own["arrange"], nav.exists else { return }
            let filters = nav.allTexts.compactMap { RestEntry($0)?.pattern }
            file.items = NavigationItem.all(in: nav) { item in
                item.text.flatMap(RestEntry.init).map {
                    .pattern($0.pattern ?? "*", except: $0.pattern == nil ? filters : [])
                }
            }
            if !own["nav"].exists, !nav.texts.contains("...") { file.items?.append(.everything) }
        },
        items: { nav, _ in
            guard nav.exists else { return nil }
            return NavigationItem.all(in: nav) { item in
                item.text.flatMap(RestEntry.init).map {
                    $0.isFlat ? .pattern($0.pattern ?? "**/*.md") : .rest($0.pattern ?? "**")
                }
            }
        })
}

/// `...`, and `... | flat | glob=PATTERN`.
private struct RestEntry {
    let isFlat: Bool
    /// A regular expression fits nothing, so that a plain `...` has its pages.
    let pattern: String?

    init?(_ text: String) {
        let parts = text.pieces(between: "|").map(\.trimmed)
        guard parts[0] == "..." else { return nil }
        isFlat = parts.contains("flat")
        pattern = parts.dropFirst().first { $0 != "flat" }.map { $0.after(prefix: "glob=") ?? $0 }
    }
}

extension NavigationStyle {
    /// With any of these options, pages and folders are sorted together.
    fileprivate init(sortedBy options: Setting) {
        self.init()
        guard ["order", "sort_type", "order_by", "ignore_case"].contains(where: { options[$0].exists }) else { return }
        (isDescending, isNatural) = (options["order"].text == "desc", options["sort_type"].text == "natural")
        (key, ignoresCase) = (options["order_by"].text == "title" ? .title : .name, options["ignore_case"].bool == true)
        (rankOfFolders, putsIndexFirst) = (0, false)
    }
}
