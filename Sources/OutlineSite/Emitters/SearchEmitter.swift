import OutlineContent
import OutlineSearch
import OutlineTheme

extension Emitter {
    /// The ranked index. A site of one page has only its filter.
    static let search = Emitter { site, output in
        guard site.linked.hasOutline else { return }
        RankedIndex(site.linked.searchedPages, language: site.linked.searchLanguage).emit(to: output)
    }
}

extension LinkedSite {
    /// In the navigation's order. The page for a missing address is not among them.
    fileprivate var searchedPages: [SearchedPage] {
        var found: [SearchedPage] = []
        var seen = Set<Int>()
        var above: [(level: Int, label: String)] = []
        for entry in navigation where !entry.isSeparator {
            while let last = above.last, last.level >= entry.level { above.removeLast() }
            let label = entry.label ?? ""
            if let index = entry.page, !sources[index].isNotFoundPage, seen.insert(index).inserted,
                let page = pages[index].searched
            {
                let path = above.suffix(PagePlace.namedAncestors).map(\.label).filter { !$0.isEmpty }
                found.append(SearchedPage(page, label: label, path: path))
            }
            above.append((entry.level, label))
        }
        return found
    }

    /// The site's, else that of the first page to name one, if most do.
    fileprivate var searchLanguage: String {
        let named = pages.compactMap(\.document.language)
        return metadata.language ?? (named.count * 2 > pages.count ? named[0] : StringTable.fallback)
    }
}
