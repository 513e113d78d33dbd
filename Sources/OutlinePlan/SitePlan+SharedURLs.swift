import OutlineBytes
import OutlineInput
import OutlinePlatform

extension SitePlan {
    /// Where several pages of a project want one URL, its own tool lets one win. Here the others move aside.
    mutating func separateSharedURLs() {
        var taken = Set(sources.map(\.url))
        guard taken.count < sources.count else { return }
        taken.formUnion(assets.keys)
        let groups = Dictionary(grouping: sources.indices) { sources[$0].url }.filter { $0.value.count > 1 }
        for (url, group) in groups.sorted(by: { $0.key < $1.key }) {
            let rivals = group.filter { mayQuote(sources[$0]) }
            // A folder's own page is written last.
            let winner =
                rivals.last { Path.isIndex(sources[$0].inner) } ?? rivals.last { Path.isReadme(sources[$0].inner) }
                ?? rivals.last
            guard let winner else { continue }
            let stem = url.before(suffix: "/" + SiteURL.front) ?? Path.droppingSuffix(url)
            var (free, number) = (stem + ".html", 1)
            for loser in rivals where loser != winner {
                while !taken.insert(free).inserted {
                    number += 1
                    free = "\(stem)-\(number).html"
                }
                sources[loser].url = free
                let message =
                    "this and \(sources[winner].path) both want the URL '\(url)', so this is at '\(free)'; rename one"
                warnings.append(Diagnostic(.warning, message, file: sources[loser].path, line: 1))
            }
        }
    }
}
