import OutlineBytes
import OutlineCompare
import OutlineContent
import OutlineInput
import OutlinePlatform

/// `diff`. It sees of each file what `export` would print.
enum DiffCommand {
    /// - Returns: whether it succeeded, which it does whether or not the files differ.
    static func run(_ typed: Invocation) -> Bool {
        let reporter = Reporter(typed)
        var (diagnostics, summary) = ([Diagnostic](), String?.none)
        do throws(BuildError) {
            let invocation = try Configuration.applied(to: typed)
            let (paths, settings) = (invocation.operands, invocation.settings)
            let read = parallelMap(count: 2) { side in
                Result { () throws(BuildError) in try ExportedDocument(path: paths[side], settings: settings) }
            }
            let (old, new) = (try read[0].get(), try read[1].get())
            diagnostics = old.warnings + new.warnings
            if reporter.accepts(diagnostics) {
                let (report, output) = (ChangeReport(Comparison(from: old.document, to: new.document)), ByteBuffer())
                report.write(as: invocation[.reportFormat].flatMap(ChangeReport.Format.init) ?? .text, to: output)
                try writeToStandardOutput(output)
                summary = report.summary
            }
        } catch {
            diagnostics += error.diagnostics
        }
        reporter.report(diagnostics, summary: summary)
        return reporter.accepts(diagnostics)
    }
}
