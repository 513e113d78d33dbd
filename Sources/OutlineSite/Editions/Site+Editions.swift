import OutlineBytes
import OutlineContent
import OutlineInput
import OutlineOutput
import OutlinePlan
import OutlinePlatform

/// Builds a site's further editions one at a time, so that memory does not grow with their number.
struct EditionBuilder: Sendable {
    private var table: EditionTable
    /// The pages of the current version in one language, for the earlier ones to be compared with.
    private var current: (language: String?, pages: [Page])?
    /// What has been said already, since most editions read the same files.
    private var said: Set<String>
    private(set) var warnings: [Diagnostic] = []
    private(set) var sitemapEntries: [Sitemap.Entry] = []
    private(set) var pageCount = 0

    init(after top: Site) {
        (table, said) = (top.linked.editions, Set(top.diagnostics.map(\.description)))
        note(top)
    }

    var others: [Edition] { table.members.dropFirst().map(\.edition) }

    private mutating func note(_ site: Site) {
        let edition = site.linked.plan.edition
        guard edition.version == nil else { return }
        sitemapEntries += site.sitemapEntries
        guard let index = table.members.firstIndex(where: { $0.edition.prefix == edition.prefix }) else { return }
        table.members[index].learn(from: site.linked)
        if table.versions.contains(where: { $0.standing == .old }) {
            current = (edition.language?.code, site.linked.pages)
        }
    }

    private mutating func site(of edition: Edition, monitor: BuildMonitor) throws(BuildError) -> Site? {
        guard let plan = try table.plan(of: edition) else { return nil }
        do {
            let site = try Site(plan, among: table, monitor: monitor)
            note(site)
            // Nobody can mend what a tag holds.
            if edition.tree == nil { warnings += site.diagnostics.filter { said.insert($0.description).inserted } }
            return site
        } catch {
            throw edition.tree?.placing(error) ?? error
        }
    }

    mutating func emit(_ edition: Edition, to top: Output, monitor: BuildMonitor) throws(BuildError) {
        if edition.version?.standing == .old, current?.language != edition.language?.code,
            let member = table.member(version: nil, language: edition.language?.code)
        {
            _ = try site(of: member.edition, monitor: monitor)
        }
        guard var site = try site(of: edition, monitor: monitor) else { return }
        let output = Output(top, under: edition.prefix)
        if let page = current.flatMap({ ChangesPage.page(from: site, to: $0.pages) }) {
            try PageEmitter.emit([(page, PagePlace())], of: site, to: output)
        }
        pageCount += try site.emitOwnFiles(to: output, monitor: monitor).pageCount
        Allocator.returnFreeMemory()
    }
}

extension Site {
    /// For a preview: builds the edition that a URL lies in, unless that is the first or has been asked for before.
    package func editionLoader() -> @Sendable (_ url: String) throws(BuildError) -> [OutputFile] {
        guard linked.editions.members.count > 1 else { return { _ in [] } }
        let state = Locked((builder: EditionBuilder(after: self), built: Set<String>()))
        return { url throws(BuildError) in
            var (builder, built) = state.withLock { $0 }
            let holders = builder.others.filter { Path.isWithin(url, folder: $0.prefix) }
            guard let edition = holders.max(by: { $0.prefix.count < $1.prefix.count }),
                built.insert(edition.prefix).inserted
            else { return [] }
            var files: [OutputFile] = []
            _ = try MemorySink { files = $0 }.receive { output throws(BuildError) in
                try builder.emit(edition, to: output, monitor: BuildMonitor())
            }
            state.withLock { $0 = (builder, built) }
            return files
        }
    }

    /// How much of each language is translated, and which translations are older than their originals.
    var translationReport: [String] {
        let translated = linked.editions.members.filter { $0.edition.language != nil && $0.edition.version == nil }
        return translated.flatMap { member -> [String] in
            let (count, all) = (member.translations.count, member.translations.count + member.untranslatedCount)
            let plan = count == 0 ? nil : (try? linked.editions.plan(of: member.edition)) ?? nil
            let change = plan.flatMap(member.edition.history.changes)
            let stale = member.translations.filter { translation in
                guard let own = change?(translation.file), let original = change?(translation.original) else {
                    return false
                }
                return original.age < own.age
            }
            let share =
                "\(member.edition.language?.code ?? ""): \(count.grouped) of \(all.counting("page")) translated (\(100 * count / max(all, 1))%)"
            let end =
                !stale.isEmpty
                ? ". The original has changed since:"
                : count > 0 && change == nil ? ". Without git's history, their age is not known" : ""
            return [share + end] + stale.map { "  " + Path.tidied($0.path) }
        }
    }
}

extension Emitter {
    /// `versions.json`, as mike writes it, for the switchers of versions that were built with it.
    static let versionList = Emitter { site, output in
        let versions = site.linked.editions.versions
        guard site.linked.plan.edition.prefix.isEmpty, versions.contains(where: \.isRevision),
            site.linked.copies["versions.json"] == nil
        else { return }
        let quoted = Escaping.json.quoted
        let items = versions.map {
            "  {\"version\": \(quoted($0.name)), \"title\": \(quoted($0.label ?? "latest")), \"aliases\": []}"
        }
        output.add(OutputFile(path: "versions.json", text: "[\n\(items.joined(separator: ",\n"))\n]\n"))
    }
}
