import OutlineBytes
import OutlineInput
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
    package let navigation: [NavigationEntry]
    package let droppedRowCount: Int
    package let warnings: [Diagnostic]

    /// - Throws: all the errors found, with the plan's warnings and its own.
    package init(_ plan: SitePlan, settings: Settings, monitor: BuildMonitor) throws(BuildError) {
        var read = try SourceReader(plan, settings: settings).readAll(monitor: monitor)
        let selected = try read.select(by: settings.selection, inputName: plan.inputName)
        var choice = PageChoice(among: consume read)
        var warnings = selected.warnings + choice.diagnostics
        if choice.kept.isEmpty, !warnings.hasErrors {
            warnings.append(Diagnostic(.error, "there is nothing to publish", file: plan.roots[0].path))
        }
        if warnings.hasErrors { throw BuildError(plan.warnings + warnings) }
        warnings += Notices.warnings(in: choice.documents, scripts: plan.metadata.scripts.map(\.url))
        self.init(
            choice.takeDocuments(), at: choice.kept, of: plan, settings: settings, warnings: warnings,
            droppedRowCount: selected.droppedRows)
    }

    /// The content of a single page that has been read already.
    package init(_ document: Document, plan: SitePlan, settings: Settings) {
        self.init([document], at: [0], of: plan, settings: settings, warnings: document.diagnostics, droppedRowCount: 0)
    }

    /// - Parameter kept: the index of each document's source in the plan.
    private init(
        _ documents: consuming [Document], at kept: [Int], of plan: SitePlan, settings: Settings,
        warnings: [Diagnostic], droppedRowCount: Int
    ) {
        let sources = kept.map { plan.sources[$0] }
        let links = parallelMap(count: documents.count) { [documents] in documents[$0].linkedPaths }
        var finder = LinkedFileFinder(plan, pages: sources, settings: settings)
        linkedFiles = zip(sources, links).map { finder.files(at: $1, from: $0) }
        pages = parallelMap(taking: documents) { Page($1, url: sources[$0].url, language: plan.metadata.language) }
        navigation = plan.navigation.keeping(kept, of: plan.sources)
        (self.sources, self.warnings, self.droppedRowCount) = (sources, warnings, droppedRowCount)
    }

    /// Reads one of the pages again, for a build that watches.
    /// - Returns: nil if it can no longer be read.
    package static func page(at index: Int, of sources: [PageSource], plan: SitePlan, settings: Settings)
        -> (page: Page, linkedFiles: [String: LinkedFile])?
    {
        let source = sources[index]
        guard var document = try? SourceReader(plan, settings: settings).read(source) else { return nil }
        document.adoptTitle(of: source)
        var finder = LinkedFileFinder(plan, pages: sources, settings: settings)
        let linkedFiles = finder.files(at: document.linkedPaths, from: source)
        return (Page(document, url: source.url, language: plan.metadata.language), linkedFiles)
    }
}

extension [Diagnostic] {
    package var hasErrors: Bool { contains { $0.severity == .error } }
}
