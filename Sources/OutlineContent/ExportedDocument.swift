import OutlineInput
import OutlinePlan

/// One file as `export` prints it: with no more than a build of it would publish.
package struct ExportedDocument: Sendable {
    package let document: Document
    package let warnings: [Diagnostic]
    /// Nil if nothing asked for rows to be dropped.
    package let droppedRowCount: Int?

    package init(path: String, settings: Settings) throws(BuildError) {
        let plan = try SitePlan(fileAt: path, settings: settings)
        let item = try SourceReader(plan, options: settings.reading).readAll(monitor: BuildMonitor())[0]
        if let withholding = item.withholding { throw BuildError([withholding.refusal(of: path)]) }
        let rules = plan.policy.rowRules(for: item)
        let part: Selection.Outcome
        do {
            part = try settings.selection.apply(to: [item.result.get()], name: path, areSite: false, standing: [rules])
        } catch { throw BuildError([error]) }
        guard let kept = part.documents[0] else { throw BuildError([Withholding.matched.refusal(of: path)]) }
        (document, warnings) = (kept, kept.diagnostics + part.warnings)
        droppedRowCount = settings.selection.root != nil || !rules.without.isEmpty ? part.droppedRows : nil
    }
}
