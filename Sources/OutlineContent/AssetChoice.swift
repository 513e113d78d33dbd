import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// Decides which of the files that a project copies are published. One that only withheld text uses is not.
struct AssetChoice {
    private let plan: SitePlan
    /// The paths that each source linked to, before any row was dropped.
    private let linksBefore: [(source: PageSource, paths: Set<String>)]

    init(_ plan: SitePlan, read: [ReadSource]) {
        self.plan = plan
        guard !plan.assets.isEmpty else {
            linksBefore = []
            return
        }
        let translations = plan.translationFiles.map(\.source).filter {
            Path.isMarkdown($0.inner) && plan.withholds(translation: $0)
        }
        // The links of a partial that is included count in the page that has it.
        let included = Set(
            read.flatMap { $0.withholding == nil ? $0.document?.includedPaths ?? [] : [] }.compactMap(Files.resolved))
        let unread =
            plan.withheld.compactMap(\.source).filter {
                Path.isMarkdown($0.path) && !included.contains($0.absolutePath)
            } + translations
        linksBefore =
            unread.map { ($0, (try? Files.read($0.path))?.string.possiblePaths ?? []) }
            + read.compactMap { read in
                let mayLoseRows =
                    read.withholding != nil || plan.edition.version != nil || plan.policy.dropsRows(of: read.source)
                let paths = plan.policy.privateWords(of: read.source).union(
                    mayLoseRows ? read.document?.linkedPaths ?? [] : [])
                return paths.isEmpty ? nil : (read.source, paths)
            }
    }

    /// - Parameter links: the paths that each of the published pages links to.
    /// - Returns: why each is left out, by its URL.
    func withheld(given links: [(source: PageSource, paths: Set<String>)]) -> [String: Withholding] {
        guard !linksBefore.isEmpty || !plan.optionalAssets.isEmpty else { return [:] }
        let byPath = plan.assetURLsByPath
        func urls(_ links: [(source: PageSource, paths: Set<String>)]) -> [String] {
            links.flatMap { source, paths in
                paths.flatMap { path in
                    let fromTop = plan.metadata.basePath.flatMap { path.after(prefix: $0) }
                    let byURL = [fromTop, Path.join(source.linkBase ?? "", path)].map { $0.flatMap(Path.confined) }
                    let inner = source.absolutePath(of: path).after(prefix: source.root.resolved + "/")
                    let translated =
                        plan.languages.isEmpty
                        ? nil : inner.map { Path.join(source.root.prefix, plan.neutralPath(of: $0)) }
                    return byURL + [translated, Files.resolved(source.absolutePath(of: path)).flatMap { byPath[$0] }]
                }.compactMap(\.self)
            }
        }
        let frame = plan.metadata.frameURLs + urls([(plan.frameSource, plan.frame.linkedPaths)])
        let used = Set(urls(links) + frame + plan.navigationWithoutDroppedLinks.compactMap { $0.link?.percentDecoded })
        var withheld: [String: Withholding] = [:]
        for url in plan.optionalAssets {
            withheld[url] = Withholding("no page uses it, and the project removes such files")
        }
        for url in urls(linksBefore) { withheld[url] = Withholding("only text that is withheld links to it") }
        return withheld.filter { url, _ in plan.assets[url] != nil && !used.contains(url) && !Path.isForHosts(url) }
    }
}

extension SitePlan {
    /// By the real path of each asset's file.
    var assetURLsByPath: [String: String] {
        Dictionary(assets.compactMap { url, path in Files.resolved(path).map { ($0, url) } }, uniquingKeysWith: min)
    }
}
