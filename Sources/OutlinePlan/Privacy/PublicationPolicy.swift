import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// Gives each source its verdict. Pages, copies, includes, embeds, labels and exports reach a file only by asking here.
///
/// A verdict depends on the file and on the folders around it, and not on the command that led to it.
package final class PublicationPolicy: Sendable {
    typealias Rule = @Sendable (Candidate, PublicationPolicy) -> Withholding?

    /// The first to withhold a file gives the reason. Those that read the file come last.
    private static let rules: [Rule] = [
        Rules.hiddenFiles, Rules.backups, Rules.exclusions, Rules.projectsAndVaults, Rules.ignoredByGit,
        Rules.furtherFormats, Rules.marks, Rules.dataThatIsNoOutline, Rules.privateKeys, Rules.partlyWithheldCopies,
        Rules.withheldOriginals, Rules.withheldToday,
    ]

    package let settings: Settings
    /// The paths that the navigation in treepress.json lists.
    let navigatedPaths: Set<String>
    /// Whether another generator's project is being built. Those publish what git ignores.
    package let isOfGenerator: Bool
    let isOfPlainFolder: Bool
    /// That project's settings may stand anywhere, and have any name.
    private let project: (path: String?, restrictions: [Restriction])
    private let known = Locked([String: FolderRules]())

    /// - Parameter project: the one that is being built, with its file of settings or else its root.
    init(settings: Settings, project: (kind: ProjectKind, path: String)? = nil) {
        self.settings = settings
        navigatedPaths = settings.pagesFile["nav"].navigatedPaths
        isOfGenerator = project?.kind.isGenerator == true
        isOfPlainFolder = project == nil
        self.project = project.map { (Files.resolved($1), $0.restrictions($1)) } ?? (nil, [])
    }

    /// - Returns: nil if the file may be published in that way.
    package func verdict(on file: Candidate) -> Withholding? {
        for rule in Self.rules {
            if let withholding = rule(file, self), !file.overrides(withholding) { return withholding }
        }
        guard let target = file.target else { return nil }
        // A symbolic link publishes what it leads to, as an include does.
        return verdict(on: target).flatMap { $0.kind == .partial ? nil : $0 }
    }

    /// The rows that the flags and every treepress.json around a file keep back.
    package func rowRules(for path: String) -> RowRules {
        var rows = settings.selection.rules
        rows.add(settings.standingRows)
        for file in rules(around: path).settingsFiles { rows.add(file.rows) }
        if let today = settings.edition.today {
            for file in today.files(for: path) { rows.add(today.policy.rowRules(for: file.path)) }
        }
        return rows
    }

    package func dropsRows(of source: PageSource) -> Bool {
        settings.selection.drops || !rowRules(for: source.absolutePath).isEmpty
    }

    /// Has a reader leave out what a file's own tool does not show, and include only what may be published.
    package func restrict(
        _ options: inout ReadOptions, for source: PageSource, inlinesLinks: @escaping @Sendable (String) -> Bool
    ) {
        for restriction in restrictions(on: source.absolutePath) {
            options.prose.dialect = options.prose.dialect.hiding(restriction.hiddenText)
            options.prose.hiddenProperties.formUnion(restriction.hiddenProperties)
        }
        options.objectionToInlining = { [top = source.root.resolved] path, isLink in
            if isLink, !inlinesLinks(path) { return "it is a page of the site" }
            return self.verdict(on: Candidate(path, as: .rows, within: top))?.reason
        }
    }

    /// The words of a chapter's private sections, among which are the paths of the files that those use.
    package func privateWords(of source: PageSource) -> Set<String> {
        guard restrictions(on: source.absolutePath).contains(where: { $0.hiddenText.contains(.privateSections) }),
            let text = try? Files.read(source.absolutePath).string
        else { return [] }
        let sections = text.pieces(between: "<!--").dropFirst().filter { $0.trimmed.hasPrefix("private") }
        return sections.map { $0.before("-->") }.joined(separator: " ").possiblePaths
    }

    /// The files that the verdicts so far have rested on.
    package var settingsPaths: [String] { known.withLock { $0.values.flatMap(\.ownPaths) } }

    func restrictions(on path: String) -> [Restriction] {
        (rules(around: path).restrictions + project.restrictions).filter { path.inside($0.folder) != nil }
    }

    func rules(around path: String) -> FolderRules { rules(in: Path.folder(of: path)) }

    private func rules(in folder: String) -> FolderRules {
        if let rules = known.withLock({ $0[folder] }) { return rules }
        let outer = Path.names(in: folder).isEmpty ? FolderRules() : rules(in: Path.folder(of: folder))
        let rules = FolderRules(in: folder, inside: outer, skippingProjectAt: project.path)
        known.withLock { $0[folder] = rules }
        return rules
    }
}

/// The rules in the table of `PublicationPolicy`.
enum Rules {}

extension String {
    /// The words of Markdown that is not parsed, cut as the paths in its links would be.
    package var possiblePaths: Set<String> {
        Set(
            split { $0.isWhitespace || "()<>\"'".contains($0) }.filter { $0.contains(".") }.map {
                String($0).percentDecoded
            })
    }

    /// The rest of this path, if it is below a folder.
    func inside(_ folder: String) -> String? { after(prefix: folder == "/" ? folder : folder + "/") }
}
