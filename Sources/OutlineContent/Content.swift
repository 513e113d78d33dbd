import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlan
import OutlinePlatform

/// The documents and files that are published. This is the last stage to read the sources.
package struct Content: Sendable {
    /// Those of the plan's sources that became pages. `pages` and `linkedFiles` are in the same order.
    package let sources: [PageSource]
    /// The next stage takes these over, since a copy would hold the site's text twice.
    package var pages: [Page]
    /// For each page, what lies at each path that it links to.
    package let linkedFiles: [[String: LinkedFile]]
    /// The same for the site's header and footer.
    package let frameFiles: [String: LinkedFile]
    package let navigation: [NavigationEntry]
    package let splits: [SplitOutline]
    /// Those of the plan's assets that are published.
    package private(set) var assets: [String: String]
    /// All that the policy has kept back, in this stage and the last.
    package private(set) var withheld: [WithheldFile]
    /// Nil if nothing asked for rows to be dropped.
    package private(set) var droppedRowCount: Int?
    package private(set) var warnings: [Diagnostic] = []

    /// - Throws: all the errors found, with the plan's warnings and its own.
    package init(_ plan: SitePlan, settings: Settings, monitor: BuildMonitor) throws(BuildError) {
        let reader = SourceReader(plan, settings: settings)
        var read = try reader.readAll(monitor: monitor)
        if let earlier = settings.since { try read.markChanges(since: earlier, in: plan, reader: reader) }
        let assets = AssetChoice(plan, read: read)
        let selected = try read.select(by: settings.selection, in: plan, reader: reader)
        var choice = PageChoice(among: consume read)
        var warnings = selected.warnings + choice.diagnostics
        if choice.kept.isEmpty, !warnings.hasErrors, !plan.sources.isEmpty {
            let lone = plan.shape == .singlePage ? choice.withheld.first?.withholding.refusal(of: plan.inputName) : nil
            let error = lone ?? (choice.withheld + plan.withheld).errorOfNothingLeft(in: plan.roots[0].path)
            warnings.append(error ?? Diagnostic(.error, "there is nothing to publish", file: plan.roots[0].path))
        }
        if warnings.hasErrors { throw BuildError(plan.warnings + warnings) }
        warnings += Notices.warnings(in: choice.documents, of: plan.metadata)
        let navigation = plan.navigation(withoutLinksTo: plan.withheld + choice.withheld)
        self.init(
            choice.takeDocuments(), at: choice.kept, of: plan, navigation: navigation, assets: assets,
            settings: settings)
        (self.warnings, droppedRowCount) = (warnings + self.warnings, selected.droppedRows)
        withheld += choice.withheld
    }

    /// The content of a single page that has been read already.
    package init(_ document: Document, plan: SitePlan, settings: Settings) {
        self.init(
            [document], at: [0], of: plan, navigation: plan.navigation(withoutLinksTo: []),
            assets: AssetChoice(plan, read: []), settings: settings)
        warnings = document.diagnostics + warnings
    }

    /// - Parameter kept: the index of each document's source in the plan.
    private init(
        _ read: consuming [Document], at kept: [Int], of plan: SitePlan, navigation listed: [NavigationEntry],
        assets choice: AssetChoice,
        settings: Settings
    ) {
        var draft = Draft(
            sources: kept.map { plan.sources[$0] }, documents: read,
            navigation: listed.keeping(kept))
        for transform in Transform.all { transform.apply(&draft, plan, settings) }
        let (sources, documents) = (draft.sources, draft.documents)
        (navigation, splits, warnings, draft.documents) = (draft.navigation, draft.splits, draft.warnings, [])
        let links = parallelMap(count: documents.count) { [documents] in
            (source: sources[$0], paths: documents[$0].linkedPaths)
        }
        var finder = LinkedFileFinder(plan, pages: sources, settings: settings)
        linkedFiles = links.map { finder.files(at: $0.paths, from: $0.source) }
        frameFiles = finder.files(at: plan.frame.linkedPaths, from: plan.frameSource)
        pages = parallelMap(taking: documents) { Page($1, of: sources[$0], language: plan.metadata.language) }
        (self.sources, assets, withheld) = (sources, plan.assets, plan.withheld + finder.withheld)
        for (url, withholding) in choice.withheld(given: links).sorted(by: { $0.key < $1.key }) {
            if let path = assets.removeValue(forKey: url) {
                withheld.append(WithheldFile(path: path, url: url, withholding))
            }
        }
    }

    /// Reads one of the pages again, for a build that watches.
    /// - Returns: nil if it can no longer be read, or if the policy has a say in it.
    package static func page(at index: Int, of sources: [PageSource], plan: SitePlan, settings: Settings)
        -> (page: Page, linkedFiles: [String: LinkedFile])?
    {
        let source = sources[index]
        guard var document = try? SourceReader(plan, settings: settings).read(source),
            source.processedText == nil, !plan.policy.dropsRows(of: source), settings.split == nil,
            settings.since == nil,
            document.metadata(named: "split") == nil, !plan.blogs.contains(where: { $0.covers(source) }),
            plan.policy.verdict(
                on: Candidate(source.absolutePath, as: .page, within: source.root.resolved, naming: source.naming))
                == nil
        else { return nil }
        document.adoptTitle(of: source)
        guard Renderer.render(in: &document).isEmpty, !document.hasDiagrams, plan.python == nil,
            document.allText.find(CrossReferences.start) == nil
        else { return nil }
        var finder = LinkedFileFinder(plan, pages: sources, settings: settings)
        let linkedFiles = finder.files(at: document.linkedPaths, from: source)
        return (Page(document, of: source, language: plan.metadata.language), linkedFiles)
    }
}
