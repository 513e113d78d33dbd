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

extension Setting {
    /// An item of `versions`: a name, a map with `name` and `label`, or one label with its name.
    var listedVersion: (label: String?, name: Setting) {
        if !isMap { return (nil, self) }
        return self["name"].exists || pairs.count != 1
            ? (self["label"].text, self["name"]) : (pairs[0].key, pairs[0].value)
    }
}

/// One version of a site in one language. It has its own plan, and stands under a prefix.
package struct Edition: Sendable {
    /// Nil for the current version, and for the first language.
    package internal(set) var version: SiteVersion?
    package internal(set) var language: SiteLanguage?
    /// The files of a revision, and what has become of them.
    package internal(set) var tree: RevisionTree?
    var today: Today?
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
                let tree = try RevisionTree.named(by: revision, around: plan.roots[0].resolved)
                (other.tree, other.today) = (tree, try Today(plan, after: tree))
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
        let former = try paths.map { path throws(BuildError) in
            guard let former = edition.today?.formerPath(of: path) else {
                throw tree.setting.failure(
                    "'\(tree.name)' has no '\(path)', by that name or an earlier one; take it from 'versions'")
            }
            return former
        }
        do {
            let ownFile = settings.path.flatMap { edition.today?.formerPath(of: $0) }
            settings.fileOfRevision = try ownFile.map(Setting.init(contentsOf:)) ?? Setting()
            settings.order = settings.pagesFile["order"].texts
            let plan = try SitePlan(paths: former, settings: settings)
            return edition.language.map { own in plan.languages.contains { $0.code == own.code } } ?? true ? plan : nil
        } catch {
            throw tree.placing(error)
        }
    }

    /// Reads `versions` in treepress.json, and moves what depends on the site's address under the edition's prefix.
    mutating func applyEdition(_ file: Setting) {
        if file["versions"].exists {
            let listed = file["versions"].elements.map { item -> SiteVersion in
                let (label, name) = item.listedVersion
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

    static let unusedPatternKind = "unused pattern"

    /// The warnings of the exclusions that fit nothing in this edition.
    package var unusedPatterns: Set<String> {
        Set(warnings.filter { $0.kind == Self.unusedPatternKind }.map(\.message))
    }

    /// One of those may be meant for a page that only an earlier version has.
    package mutating func keepUnusedPatterns(alsoIn others: [Set<String>]) {
        warnings.removeAll { warning in
            warning.kind == Self.unusedPatternKind && others.contains { !$0.contains(warning.message) }
        }
    }

    /// The sources that will be pages, as far as that is known before they are read.
    package var likelyPages: [PageSource] {
        let kept = parallelMap(count: sources.count) { mayQuote(sources[$0]) }
        return zip(sources, kept).filter(\.1).map(\.0)
    }
}
