import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A version of a site's pages.
package struct SiteVersion: Sendable {
    package enum Standing: Sendable { case current, old, unreleased }

    package let name: String
    /// Nil for a current one that has no name of its own.
    package let label: String?
    package let standing: Standing
    /// Where its pages start, from the top of their language.
    package let path: String
    /// The setting that names it, if it is a revision in git and not a folder of the project.
    var revision: Setting?

    package var isRevision: Bool { revision != nil }
}

package struct SiteLanguage: Sendable {
    package let code: String
    package let label: String
    /// Empty for the first.
    package let path: String
    var title: String?
}

/// One version of a site in one language. It has its own plan, and stands under a prefix.
package struct Edition: Sendable {
    /// Nil for the current version, and for the first language.
    package internal(set) var version: SiteVersion?
    package internal(set) var language: SiteLanguage?
    /// The files of a revision.
    package internal(set) var tree: RevisionTree?
    /// The working tree's policy, for a revision.
    var today: PublicationPolicy?
    package let history = GitHistory()

    package init() {}

    /// A revision is a whole site, with its languages inside. A project's own versions are inside each language.
    package var prefix: String {
        let parts = [language?.path, version?.path].compactMap { $0?.nonEmpty }
        return (version?.isRevision == true ? parts.reversed() : parts).joined(separator: "/")
    }

    /// The way from its top to that of the whole site.
    package var wayUp: String { String(repeating: "../", count: Path.names(in: prefix).count) }
}

/// A way in which a site has several editions.
struct EditionKind: Sendable {
    /// A language's versions come together, and its current one first.
    static let all: [EditionKind] = [.languages, .versions]

    /// Gives the editions that differ from one in this way.
    let others: @Sendable (Edition, SitePlan) throws(BuildError) -> [Edition]

    private static let languages = EditionKind { edition, plan in
        plan.languages.dropFirst().map { language in
            var other = edition
            other.language = language
            return other
        }
    }

    private static let versions = EditionKind { edition, plan throws(BuildError) in
        try plan.versions.filter { $0.standing != .current }.map { version throws(BuildError) in
            var other = edition
            other.version = version
            if let revision = version.revision {
                (other.tree, other.today) = (
                    try RevisionTree.named(by: revision, around: plan.roots[0].resolved), plan.policy
                )
            }
            return other
        }
    }
}

extension SitePlan {
    package var edition: Edition { policy.settings.edition }

    /// This one first.
    package func allEditions() throws(BuildError) -> [Edition] {
        var editions = [edition]
        for kind in EditionKind.all {
            editions = try editions.map { edition throws(BuildError) in [edition] + (try kind.others(edition, self)) }
                .flatMap(\.self)
        }
        return editions
    }

    /// The plan of another edition of the site that was made from these inputs and settings.
    /// - Returns: nil if a revision is from before its language was added.
    package static func of(_ edition: Edition, paths: [String], settings: Settings) throws(BuildError) -> SitePlan? {
        var settings = settings
        settings.edition = edition
        if let code = edition.language?.code { (settings.language, settings.reading.language) = (code, code) }
        if edition.version != nil { (settings.since, settings.writesFeed) = (nil, false) }
        guard let tree = edition.tree else { return try SitePlan(paths: paths, settings: settings) }
        settings.symbols = settings.symbols.map(tree.path).filter { Files.status($0) != nil }
        if let missing = paths.first(where: { Files.status(tree.path(of: $0)) == nil }) {
            throw tree.setting.failure("'\(tree.name)' has no '\(missing)'")
        }
        do {
            let ownFile = settings.path.map(tree.path).flatMap { Files.isFile($0) ? $0 : nil }
            settings.fileOfRevision = try ownFile.map(Setting.init(contentsOf:)) ?? Setting()
            settings.order = settings.pagesFile["order"].texts
            let plan = try SitePlan(paths: paths.map(tree.path), settings: settings)
            return edition.language.map { own in plan.languages.contains { $0.code == own.code } } ?? true ? plan : nil
        } catch {
            throw tree.placing(error)
        }
    }

    /// Reads `versions` in treepress.json, and moves what depends on the site's address under the edition's prefix.
    mutating func applyEdition(_ file: Setting) {
        if file["versions"].exists {
            let listed = file["versions"].elements.map { item -> SiteVersion in
                let (label, name) =
                    item.isString
                    ? (nil, item)
                    : item["name"].exists
                        ? (item["label"].text, item["name"]) : (item.pairs[0].key, item.pairs[0].value)
                guard name.text != "." else {
                    return SiteVersion(name: ".", label: label, standing: .current, path: "")
                }
                return SiteVersion(
                    name: name.text ?? "", label: label ?? name.text, standing: .old, path: name.text ?? "",
                    revision: name)
            }
            if versions.contains(where: { $0.standing != .current }) {
                warnings.append(file["versions"].warning("the project has versions of its own, so these are not built"))
            } else {
                versions =
                    listed.contains { $0.name == "." }
                    ? listed : [SiteVersion(name: ".", label: nil, standing: .current, path: "")] + listed
            }
        }
        metadata.showsDates = file["lastUpdated"].bool ?? metadata.showsDates
        metadata.language = edition.language?.code ?? metadata.language ?? languages.first?.code
        metadata.title = (edition.language ?? languages.first)?.title ?? metadata.title
        guard case let prefix = edition.prefix, !prefix.isEmpty else { return }
        metadata.baseURL = metadata.baseURL.map { Path.join($0, prefix) }
        metadata.hostPath = metadata.hostPath.map { Path.join($0, prefix) }
        assets = assets.filter { !Path.isForHosts($0.key) }
        generatedFiles = generatedFiles.filter { !Path.isForHosts($0.key) }
        guard edition.tree != nil else { return }
        metadata.editURL = nil
        for index in sources.indices { sources[index].root.editURL = nil }
    }

    /// The sources that will be pages, as far as that is known before they are read.
    package var likelyPages: [PageSource] {
        let kept = parallelMap(count: sources.count) { mayQuote(sources[$0]) }
        return zip(sources, kept).filter(\.1).map(\.0)
    }
}
