import OutlineContent
import OutlineInput
import OutlineOutput
import OutlinePlan

/// Settings → SitePlan → Content → Site → Emitters → Sink. Every command takes this path.
///
/// It has two halves, so that a caller can stop at the site's warnings before anything is written.
extension Site {
    package init(paths: [String], settings: Settings, monitor: BuildMonitor = BuildMonitor()) throws(BuildError) {
        let plan = try SitePlan(paths: paths, settings: settings)
        let content = try Content(plan, settings: settings, monitor: monitor)
        let linked = LinkedSite(consume content, plan: plan, settings: settings)
        try self.init(consume linked, settings: settings)
    }

    /// Streams every file to the sink. Unless the caller keeps the site, each page is freed once the outline has its rows.
    package consuming func emit(to sink: some Sink, monitor: BuildMonitor = BuildMonitor()) throws(BuildError)
        -> Summary
    {
        if sink.isSelfContained { try becomeSelfContained() }
        var summary = Summary(of: linked)
        summary.files = try sink.receive { output throws(BuildError) in
            for emitter in Emitter.all {
                try emitter.emit(self, output)
                try monitor.checkAbandoned()
            }
            // The outline repeats every page's text, so it comes last.
            if linked.hasOutline {
                let outline = SiteOutline.page(taking: &linked, title: title)
                try PageEmitter.emit(outline: outline, of: self, to: output)
                summary.rowCount = outline.document.rows.count
            }
            if settings.reloadsLive { output.add(.reloadStamp()) }
        }
        return summary
    }
}
