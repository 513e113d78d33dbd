import OutlineBytes
import OutlineContent
import OutlineCore
import OutlineExport
import OutlineInput

/// `export`.
enum ExportCommand {
    /// - Returns: whether it succeeded.
    static func run(_ typed: Invocation) -> Bool {
        let reporter = Reporter(typed)
        var (diagnostics, summary) = ([Diagnostic](), String?.none)
        do throws(BuildError) {
            let invocation = try Configuration.applied(to: typed)
            let format = invocation[.to].flatMap(ExportFormat.init) ?? .text
            guard format == .svg || !invocation.has(.topDown) else {
                throw BuildError("--top-down lays out a picture, so add --to svg", file: invocation.operands[0])
            }
            var settings = invocation.settings
            settings.reading.keepsMarkdown = ![.text, .jsonl, .html].contains(format)
            // With --filter a row must match both, and a picture counts the rows that it leaves out.
            let query =
                invocation.has(.filter) || format == .svg ? settings.selection.matching.take().map(TreeQuery.init) : nil
            let exported = try ExportedDocument(path: invocation.operands[0], settings: settings)
            diagnostics = exported.warnings + (query.map(exported.document.warnings) ?? [])
            summary = exported.droppedRowCount.map { "Dropped " + $0.counting("row") }
            if reporter.accepts(diagnostics) {
                let output = ByteBuffer()
                Export(
                    exported.document, filter: invocation[.filter].map(TextQuery.init), where: query,
                    depth: invocation[.depth].flatMap(Int.init) ?? .max, isTopDown: invocation.has(.topDown),
                    to: output
                ).write(format)
                try writeToStandardOutput(output)
            }
        } catch {
            diagnostics += error.diagnostics
        }
        reporter.report(diagnostics, summary: reporter.accepts(diagnostics) ? summary : nil)
        return reporter.accepts(diagnostics)
    }
}
