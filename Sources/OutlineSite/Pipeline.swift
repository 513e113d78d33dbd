import OutlineContent
import OutlineInput
import OutlineOutput
import OutlinePlan

/// Settings → SitePlan → Content → Site → Emitters → Sink. Every command takes this path, and so does each edition.
///
/// It has two halves, so that a caller can stop at the site's warnings before anything is written.
extension Site {
    package init(paths: [String], settings: Settings, monitor: BuildMonitor = BuildMonitor()) throws(BuildError) {
        let plan = try SitePlan(paths: paths, settings: settings)
        try self.init(plan, among: EditionTable(of: plan, inputs: paths, settings: settings), monitor: monitor)
    }

    init(_ plan: SitePlan, among editions: EditionTable, monitor: BuildMonitor) throws(BuildError) {
        let settings = plan.policy.settings
        var plan = plan
        plan.keepUnusedPatterns(alsoIn: editions.members.map(\.unusedPatterns))
        let content = try Content(plan, settings: settings, monitor: monitor)
        let linked = LinkedSite(consume content, plan: plan, editions: editions, settings: settings)
        try self.init(consume linked, settings: settings)
    }

    /// Streams every file to the sink. Unless the caller keeps the site, each page is freed once the outline has its rows.
    package consuming func emit(to sink: some Sink, monitor: BuildMonitor = BuildMonitor()) throws(BuildError)
        -> Summary
    {
        var site = consume self
        if sink.isSelfContained { try site.becomeSelfContained() }
        var (summary, editions) = (Summary(of: site.linked), EditionBuilder(after: site))
        do {
            let files = try sink.receive { output throws(BuildError) in
                summary = try site.emitOwnFiles(to: output, monitor: monitor)
                for edition in editions.others where !sink.defersEditions {
                    try editions.emit(edition, to: output, monitor: monitor)
                }
                if site.settings.isStrict, !editions.warnings.isEmpty { throw BuildError(editions.warnings) }
                output.add(Sitemap.files(listing: editions.sitemapEntries, of: site.linked))
                if site.settings.reloadsLive { output.add(.reloadStamp()) }
            }
            summary.files = files
        } catch { throw editions.others.compactMap(\.tree).reduce(error) { $1.placing($0) } }
        summary.pageCount += editions.pageCount
        summary.files.warnings += editions.warnings
        summary.editionCount = sink.defersEditions ? 1 : 1 + editions.others.count
        return summary
    }

    /// The files of this edition alone.
    mutating func emitOwnFiles(to output: Output, monitor: BuildMonitor) throws(BuildError) -> Summary {
        var summary = Summary(of: linked)
        for emitter in Emitter.all {
            try emitter.emit(self, output)
            try monitor.checkAbandoned()
        }
        // An outline that is made of the pages repeats their text, so it comes last.
        if linked.hasOutline, !linked.isOneOutline {
            let outline = SiteOutline.page(taking: &linked, title: title)
            try PageEmitter.emit([(outline, nil)], of: self, to: output)
            PageEmitter.redirectFormerContinuations(of: outline, in: self, to: output)
            summary.rowCount = outline.document.rows.count
        }
        return summary
    }
}
