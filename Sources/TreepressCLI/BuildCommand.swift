import OutlineBytes
import OutlineInput
import OutlinePlatform
import OutlineSite

/// `build` and `check`.
struct BuildCommand {
    private let typed: Invocation
    /// The command line with the configuration under it.
    private(set) var invocation: Invocation
    /// The site of the last run, if its inputs could be read.
    private var site: Site?
    private var faultyFiles: [String] = []

    init(_ invocation: Invocation) { (typed, self.invocation) = (invocation, invocation) }

    var output: String { invocation[.output] ?? "site" }
    private var isSingleFile: Bool {
        output == "-" || (["html", "htm"].contains(Path.suffix(of: output)) && !Files.isFolder(output))
    }

    /// What the last run read besides its inputs.
    var dependencies: [String] {
        [invocation[.theme], Configuration.path(for: typed)].compactMap { $0 }
            + (invocation.values[Flag.css.name] ?? []) + (site?.sourcePaths ?? []) + faultyFiles
    }

    /// - Returns: whether it succeeded.
    mutating func run() -> Bool {
        let start = ContinuousClock.now
        let progress = Console.errorIsTerminal && !typed.has(.quiet) ? ProgressLine() : nil
        var diagnostics: [Diagnostic] = []
        var summary: String?
        do {
            try configure()
            var options = invocation.siteOptions
            (options.outputFolder, options.reloadsLive, options.progress) = (
                output, invocation.has(.watch), progress?.advance
            )
            options.settingsPath = Configuration.path(for: typed)
            let site = try Site(paths: invocation.operands, options: options)
            (self.site, diagnostics) = (site, site.diagnostics)
            if Reporter(invocation).accepts(diagnostics) {
                summary = try finish(site, start: start, diagnostics: &diagnostics)
            }
        } catch {
            diagnostics += error.diagnostics
        }
        progress?.clear()
        faultyFiles = diagnostics.map(\.file).filter { Files.isFile($0) && !Path.isWithin($0, folder: output) }
        Reporter(invocation).report(diagnostics, summary: summary, hint: site?.hint)
        return summary != nil
    }

    private mutating func configure() throws(BuildError) {
        invocation = typed
        guard let path = Configuration.path(for: typed) else { return }
        do { try Configuration(path: path).apply(to: &invocation) } catch { throw BuildError([error]) }
    }

    /// - Returns: the line that sums the work up.
    private func finish(_ site: Site, start: ContinuousClock.Instant, diagnostics: inout [Diagnostic])
        throws(BuildError) -> String
    {
        let size =
            (site.pageCount > 1 ? site.pageCount.counting("page") + ", " : "") + site.rowCount.counting("row")
            + (invocation.selection.drops ? " (\(site.droppedRowCount.grouped) dropped)" : "")
        guard invocation.command == .build else {
            try site.check()
            return "Checked \(size): \(diagnostics.isEmpty ? "no problems" : diagnostics.count.counting("warning"))"
        }
        var (target, changes) = (output, "")
        if isSingleFile {
            let page = try site.renderSinglePage()
            if output == "-" { try writeToStandardOutput(page) } else { try SinglePageFile.write(page, to: output) }
        } else {
            let result = try site.publish(to: output)
            diagnostics += result.warnings
            let counts = [(result.written, "written"), (result.unchanged, "unchanged"), (result.removed, "removed")]
            changes =
                " (files: " + counts.filter { $0.0 > 0 }.map { "\($0.grouped) \($1)" }.joined(separator: ", ") + ")"
            target = Path.join(output, "index.html")
        }
        let milliseconds = Int((ContinuousClock.now - start) / .milliseconds(1))
        return "Built \(output == "-" ? "one page" : target): \(size) in \(max(milliseconds, 1).grouped) ms\(changes)"
    }
}

func writeToStandardOutput(_ contents: ByteBuffer) throws(BuildError) {
    do { try Console.write(contents.view) } catch { throw BuildError(writing: error) }
}
