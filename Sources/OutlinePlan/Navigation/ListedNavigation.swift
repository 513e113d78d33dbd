import OutlineBytes
import OutlineHTML
import OutlinePlatform

extension SitePlan {
    /// The navigation that `nav` lists, in mkdocs.yml or treepress.json: paths, and labels with a path or a list.
    /// - Parameter promotesIndexes: whether an index that opens a group is the group's own page.
    mutating func entries(listedIn nav: Setting, promotesIndexes: Bool) -> [NavigationEntry] {
        let pages = Dictionary(zip(sources.map { Path.join($0.root.prefix, $0.inner) }, 0...)) { first, _ in first }
        func items(_ list: Setting) -> [(label: String?, value: Setting)] {
            (list.isList ? list.elements : [list]).flatMap { item in
                item.isMap ? item.pairs.map { ($0, $1) } : [(nil, item)]
            }
        }
        var entries: [NavigationEntry] = []
        var pending = items(nav).reversed().map { (item: $0, level: 0) }
        while let ((label, value), level) = pending.popLast() {
            if value.isList || value.isMap {
                if label != nil { entries.append(NavigationEntry(level: level, target: .group, label: label)) }
                pending += items(value).reversed().map { ($0, level + (label == nil ? 0 : 1)) }
                continue
            }
            let path = value.text.flatMap(Path.confined) ?? ""
            let page = pages[path] ?? pages[path.percentDecoded]
            if page != nil || roots.contains(where: { withholds(path.after(prefix: $0.prefix + "/") ?? path, in: $0) })
            {
                let target = page.map(NavigationEntry.Target.page) ?? .withheld
                let opensGroup = entries.last.map { $0.target == .group && $0.level < level } == true
                if promotesIndexes, opensGroup, Path.isIndex(path) || Path.isReadme(path) {
                    entries[entries.count - 1].target = target
                } else {
                    entries.append(NavigationEntry(level: level, target: target, label: label))
                }
                if let page { sources[page].title = label?.unlessBlank ?? sources[page].title }
            } else if let address = value.address,
                !address.withBytes(Address.isLocal) || assets[path] != nil
                    || (!Path.isMarkdown(path) && address.holds("/"))
            {
                entries.append(NavigationEntry(level: level, target: .link(address.asAddress), label: label ?? address))
            } else {
                warnings.append(
                    value.warning("the navigation names '\(value.text ?? label ?? "")', which is not a page"))
            }
        }
        return entries
    }
}
