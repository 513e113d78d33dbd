import OutlineBytes
import OutlineInput
import OutlineOutput
import OutlinePlan
import OutlinePlatform
import OutlineSite

/// `build`, `check` and `serve`.
struct BuildCommand {
    enum Outcome { case built, failed, abandoned }

    /// What one run has to say. It has a summary only if it succeeded.
    private struct Report {
        var diagnostics: [Diagnostic] = []
        var notes: [String] = []
        var summary: String?
        var verdict: [String] = []
    }

    private let typed: Invocation
    /// What takes the site in place of the output folder.
    private let preview: Preview?
    /// The command line with the configuration under it.
    private(set) var invocation: Invocation
    /// While watching, the site that was last written, or else the first that could be read.
    private var site: Site?
    private var hasFailed = false
    private var faultyFiles: [String] = []

    init(_ invocation: Invocation, preview: Preview? = nil) {
        (typed, self.invocation, self.preview) = (invocation, invocation, preview)
    }

    var output: String { invocation[.output] ?? "site" }
    private var isSingleFile: Bool {
        output == "-" || (["html", "htm"].contains(Path.suffix(of: output)) && !Files.isFolder(output))
    }

    var copiedPaths: [String] { site?.copiedPaths ?? [] }

    /// The files that the last run read, or would have.
    var dependencies: [String] {
        Configuration.places(for: typed) + invocation.operands.filter { !Files.isFolder($0) } + faultyFiles
            + invocation.all(.css) + invocation.all(.js) + (site?.sourcePaths ?? []) + copiedPaths
    }

    var sourceFolders: [String] {
        let named = invocation.operands.map {
            Files.isFolder($0) || !ProjectKind.isProjectFile($0) ? $0 : Path.folder(of: $0)
        }
        return site?.sourceFolders ?? named.filter { $0.isEmpty || Files.isFolder($0) }
    }

    /// - Parameter isSilent: whether to say nothing of a build that succeeds as the last did.
    mutating func run(isSilent: Bool = false, unless isAbandoned: @escaping @Sendable () -> Bool = { false }) -> Outcome
    {
        let progress = Console.errorIsTerminal && !typed.has(.quiet) ? ProgressLine() : nil
        var monitor = BuildMonitor()
        monitor.isAbandoned = isAbandoned
        if let progress { monitor.advance = progress.advance }
        var report = Report()
        do {
            defer { progress?.clear() }
            try build(into: &report, monitor: monitor)
        } catch {
            if error.isAbandoned { return .abandoned }
            report.diagnostics += error.diagnostics
        }
        let hasFailed = report.summary == nil
        if hasFailed { preview?.show(failure: report.diagnostics) }
        faultyFiles = report.diagnostics.map(\.file).filter { Files.isFile($0) && !Path.isWithin($0, folder: output) }
        if !isSilent || hasFailed != self.hasFailed {
            Reporter(invocation).report(
                report.diagnostics, summary: report.summary, notes: report.notes, verdict: report.verdict)
        }
        self.hasFailed = hasFailed
        return hasFailed ? .failed : .built
    }

    private mutating func build(into report: inout Report, monitor: BuildMonitor) throws(BuildError) {
        let start = ContinuousClock.now
        invocation = typed
        invocation = try Configuration.applied(to: typed)
        var settings = invocation.settings
        settings.outputFolder = output
        settings.reloadsLive = invocation.has(.watch) || preview != nil
        let site = try Site(paths: invocation.operands, settings: settings, monitor: monitor)
        (report.diagnostics, report.notes) = (site.diagnostics, site.notes)
        if invocation.command == .check { report.verdict = site.verdict }
        if invocation.has(.list) {
            Console.print(
                site.listing(of: invocation.operands).map {
                    Reporter.printable($0.path) + "\t" + Reporter.printable($0.fate)
                }.joined(separator: "\n"))
        }
        // A site that is not kept frees its pages as it goes.
        let watched = settings.reloadsLive ? site : nil
        guard Reporter(invocation).accepts(report.diagnostics) else {
            self.site = watched
            return
        }
        // A page is redrawn with the assets of the site that was written.
        if self.site == nil { self.site = watched }
        let sink = sink(for: site, monitor: monitor)
        let summary = try (consume site).emit(to: sink, monitor: monitor)
        self.site = watched
        report.diagnostics += summary.files.warnings
        report.summary = line(for: summary, warningCount: report.diagnostics.count, since: start)
    }

    private func sink(for site: Site, monitor: BuildMonitor) -> any Sink {
        if let preview { return preview.sink(basePath: site.basePath, editions: site.editionLoader()) }
        if invocation.command == .check { return DiscardingSink() }
        if output == "-" { return SingleFileSink(deliver: writeToStandardOutput) }
        return isSingleFile
            ? SingleFileSink(path: output) : FolderSink(path: output, monitor: monitor, withheld: site.withheldURLs)
    }

    /// Shows an edit to one page without building the rest.
    /// - Returns: false if only a whole build will do.
    func redraw(_ source: String) -> Bool {
        let start = ContinuousClock.now
        guard !hasFailed, !isSingleFile || preview != nil, let page = site?.redrawing(source),
            Reporter(invocation).accepts(page.diagnostics)
        else { return false }
        let sink: any Sink = preview?.updatingSink ?? FolderSink(path: output, keepsOthers: true)
        do { try page.emit(to: sink) } catch { return false }
        Reporter(invocation).report(page.diagnostics, summary: "Updated \(page.url) in \(Self.time(since: start))")
        return true
    }

    private static func time(since start: ContinuousClock.Instant) -> String {
        "\(max(Int((ContinuousClock.now - start) / .milliseconds(1)), 1).grouped) ms"
    }

    private func line(for summary: Site.Summary, warningCount: Int, since start: ContinuousClock.Instant) -> String {
        var size = summary.rowCount.counting("row")
        if summary.pageCount > 1 { size = summary.pageCount.counting("page") + ", " + size }
        if summary.editionCount > 1 { size = summary.editionCount.counting("edition") + ", " + size }
        if let count = summary.droppedRowCount { size += " (\(count.grouped) dropped)" }
        if summary.withheldCount > 0 { size += ", \(summary.withheldCount.counting("file")) withheld" }
        if invocation.command == .check {
            return "Checked \(size): \(warningCount == 0 ? "no problems" : warningCount.counting("warning"))"
        }
        let work = "\(size) in \(Self.time(since: start))"
        if preview != nil { return "Built \(work)" }
        if isSingleFile { return "Built \(output == "-" ? "one page" : output): \(work)" }
        let files = summary.files
        let counts = [(files.written, "written"), (files.unchanged, "unchanged"), (files.removed, "removed")]
        let changes = counts.filter { count, _ in count > 0 }.map { count, what in "\(count.grouped) \(what)" }
        return "Built \(Path.join(output, SiteURL.front)): \(work) (files: \(changes.joined(separator: ", ")))"
    }
}

func writeToStandardOutput(_ contents: ByteBuffer) throws(BuildError) {
    do { try Console.write(contents.view) } catch { throw BuildError(writing: error) }
}
