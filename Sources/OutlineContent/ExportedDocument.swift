import OutlineInput
import OutlinePlan

/// One file as `export` prints it: with no more than a build of it would publish.
package struct ExportedDocument {
    package let document: Document
    package let warnings: [Diagnostic]
    /// Nil if nothing asked for rows to be dropped.
    package let droppedRowCount: Int?

    package init(path: String, settings: Settings) throws(BuildError) {
        let plan = try SitePlan(fileAt: path, settings: settings)
        let item = try SourceReader(plan, options: settings.reading).readAll(monitor: BuildMonitor())[0]
        if let withholding = item.withholding { throw BuildError([withholding.refusal(of: path)]) }
        do {
            let (whole, rules) = (try item.result.get(), plan.policy.rowRules(for: item))
            let part = try settings.selection.apply(to: [whole], name: path, standing: [rules])
            (document, warnings) = (part.documents[0] ?? whole, whole.diagnostics + part.warnings)
            droppedRowCount = settings.selection.root != nil || !rules.without.isEmpty ? part.droppedRows : nil
        } catch {
            throw BuildError([error])
        }
    }
}
