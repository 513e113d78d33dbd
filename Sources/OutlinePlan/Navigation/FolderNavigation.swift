import OutlineBytes
import OutlineInput
import OutlinePlatform

extension SitePlan {
    /// Entries that follow the folders of `sources`, in their order. A folder's own page must come first in it.
    func entriesByFolder(
        of indices: some Sequence<Int>, isFolderPage: (PageSource) -> Bool,
        label: (String) -> String = Document.title(forFileName:)
    ) -> [NavigationEntry] {
        var (entries, open) = ([NavigationEntry](), [String]())
        for index in indices where !sources[index].isNotFoundPage {
            let path = Path.join(sources[index].root.prefix, sources[index].inner)
            let folders = Path.folders(above: path)
            let titlesFolder = isFolderPage(sources[index]) && !folders.isEmpty && open.last != folders.last
            open = Array(zip(open, folders).prefix { $0 == $1 }.map(\.0))
            for folder in folders.dropFirst(open.count) {
                let isOwn = titlesFolder && folder == folders.last
                entries.append(
                    NavigationEntry(
                        level: open.count, target: isOwn ? .page(index) : .group,
                        label: isOwn ? nil : label(Path.name(of: folder)),
                        id: folder.split(whereSeparator: \.isWhitespace).joined(separator: "-") + "/", folder: folder))
                open.append(folder)
            }
            if !titlesFolder { entries.append(NavigationEntry(level: open.count, target: .page(index))) }
        }
        return entries
    }
}
