import OutlineBytes
import OutlineInput
import OutlinePlatform
import OutlineSite

/// `build`, `check` and `serve`.
struct BuildCommand {
    enum Outcome { case built, failed, abandoned }

    private let typed: Invocation
    /// What takes the site in place of the output folder.
    private let preview: Preview?
    /// The command line with the configuration under it.
    private(set) var invocation: Invocation
    /// The site of the last run whose inputs could be read.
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
            + (invocation.values[Flag.css.name] ?? []) + (site?.sourcePaths ?? []) + copiedPaths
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
        let start = ContinuousClock.now
        let progress = Console.errorIsTerminal && !typed.has(.quiet) ? ProgressLine() : nil
        var diagnostics: [Diagnostic] = []
        var summary: String?
        do {
            try configure()
            var options = invocation.siteOptions
            (options.outputFolder, options.settingsPath) = (output, Configuration.path(for: typed))
            (options.progress, options.isAbandoned) = (progress?.advance, isAbandoned)
            options.reloadsLive = invocation.has(.watch) || preview != nil
            options.isWrittenOnce = invocation.command == .build && !options.reloadsLive && !isSingleFile
            var site = try Site(paths: invocation.operands, options: options)
            diagnostics = site.diagnostics
            var isKept = true
            defer { if isKept { self.site = site } }
            if Reporter(invocation).accepts(diagnostics) {
                // A page is redrawn with the assets of the site that was written.
                isKept = self.site == nil
                summary = try finish(&site, start: start, diagnostics: &diagnostics)
                isKept = true
            }
        } catch {
            if error.diagnostics.isEmpty {
                progress?.clear()
                return .abandoned
            }
            diagnostics += error.diagnostics
        }
        progress?.clear()
        if summary == nil { preview?.show(failure: diagnostics) }
        faultyFiles = diagnostics.map(\.file).filter { Files.isFile($0) && !Path.isWithin($0, folder: output) }
        if !isSilent || hasFailed != (summary == nil) {
            Reporter(invocation).report(diagnostics, summary: summary, hint: site?.hint)
        }
        hasFailed = summary == nil
        return hasFailed ? .failed : .built
    }

    /// Shows an edit to one page without building the rest.
    /// - Returns: false if only a whole build will do.
    func redraw(_ source: String) -> Bool {
        let start = ContinuousClock.now
        guard !hasFailed, !isSingleFile || preview != nil, let page = site?.redrawing(source),
            Reporter(invocation).accepts(page.diagnostics)
        else { return false }
        if let preview { preview.show(page) } else if (try? page.publish(to: output)) == nil { return false }
        Reporter(invocation).report(page.diagnostics, summary: "Updated \(page.url) in \(Self.time(since: start))")
        return true
    }

    private static func time(since start: ContinuousClock.Instant) -> String {
        "\(max(Int((ContinuousClock.now - start) / .milliseconds(1)), 1).grouped) ms"
    }

    private mutating func configure() throws(BuildError) {
        invocation = typed
        guard let path = Configuration.path(for: typed) else { return }
        do { try Configuration(path: path).apply(to: &invocation) } catch { throw BuildError([error]) }
    }

    /// - Returns: the line that sums the work up.
    private func finish(_ site: inout Site, start: ContinuousClock.Instant, diagnostics: inout [Diagnostic])
        throws(BuildError) -> String
    {
        var size: String {
            (site.pageCount > 1 ? site.pageCount.counting("page") + ", " : "") + site.rowCount.counting("row")
                + (invocation.selection.drops ? " (\(site.droppedRowCount.grouped) dropped)" : "")
        }
        if let preview {
            try preview.show(site)
            return "Built \(size) in \(Self.time(since: start))"
        }
        guard invocation.command == .build else {
            try site.check()
            return "Checked \(size): \(diagnostics.isEmpty ? "no problems" : diagnostics.count.counting("warning"))"
        }
        var (target, changes) = (output, "")
        if isSingleFile {
            let page = try site.renderSinglePage()
            if output == "-" { try writeToStandardOutput(page) } else { try SinglePageFile.write(page, to: output) }
        } else {
            let result = try site.publishOnce(to: output)
            diagnostics += result.warnings
            let counts = [(result.written, "written"), (result.unchanged, "unchanged"), (result.removed, "removed")]
            changes =
                " (files: " + counts.filter { $0.0 > 0 }.map { "\($0.grouped) \($1)" }.joined(separator: ", ") + ")"
            target = Path.join(output, "index.html")
        }
        return "Built \(output == "-" ? "one page" : target): \(size) in \(Self.time(since: start))\(changes)"
    }
}

func writeToStandardOutput(_ contents: ByteBuffer) throws(BuildError) {
    do { try Console.write(contents.view) } catch { throw BuildError(writing: error) }
}
