import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// One of the plan's sources, and what came of reading it.
struct ReadSource: Sendable {
    /// Its place in the plan.
    let index: Int
    let source: PageSource
    var result: Result<Document, Diagnostic>
    /// Whether the selection has dropped some of its rows, and whether all.
    var isTrimmed = false
    var isEmptied = false

    var document: Document? { try? result.get() }
    var isWithheldDraft: Bool { !source.isNamed && document?.isDraft == true }
}

/// Turns a plan's sources into documents.
struct SourceReader: Sendable {
    private let sources: [PageSource]
    private var options: ReadOptions

    init(_ plan: SitePlan, settings: Settings) {
        sources = plan.sources
        options = settings.reading
        options.prose = plan.prose
        options.prose.highlightsCode = true
        if plan.shape == .project { options.format = .markdown }
        guard plan.shape == .folder else { return }
        // A link to a page of the site stays a link, and what is excluded must not come in by another way.
        let pages = Set(sources.map(\.absolutePath))
        let excludes = PathPatterns(settings.excludes)
        options.inlinesLinkedFile = { [roots = plan.roots] path in
            let innerPaths = roots.compactMap { path.after(prefix: $0.resolved + "/") }
            return !pages.contains(path) && !innerPaths.contains(where: excludes.ignores)
        }
    }

    /// Reads on all cores.
    func readAll(monitor: BuildMonitor) throws(BuildError) -> [ReadSource] {
        // Among few files, a long one that is started late would be left to finish alone.
        let sizes = sources.map { sources.count < 500 ? Files.status($0.path)?.size ?? 0 : 0 }
        let read = parallelMap(largestFirst: sizes) { index -> ReadSource? in
            if monitor.isAbandoned() { return nil }
            defer { monitor.advance("Reading", sources.count) }
            let result = Result { () throws(Diagnostic) in try self.read(sources[index]) }
            return ReadSource(index: index, source: sources[index], result: result)
        }
        guard read.allSatisfy({ $0 != nil }) else { throw .abandoned }
        return read.compactMap(\.self)
    }

    func read(_ source: PageSource) throws(Diagnostic) -> Document {
        let options = options(for: source)
        if let text = source.text { return try Document(bytes: text.utf8, name: source.path, options: options) }
        do { return try Document(contentsOf: source.path, options: options) } catch {
            // A project's empty chapter has a name, and an address that must answer.
            guard error.kind == Document.emptyFileMessage, let title = source.title else { throw error }
            return try Document(bytes: PageSource.frontMatter(title: title).utf8, name: source.path, options: options)
        }
    }

    /// Asking for a further format adds its files to a folder's, and leaves the others as they were.
    private func options(for source: PageSource) -> ReadOptions {
        guard let asked = options.format, !asked.isPublishedUnasked, !source.isNamed else { return options }
        var own = options
        if ReadOptions.Format.publishing(suffix: Path.suffix(of: source.inner), asked: asked) != asked {
            own.format = nil
        }
        return own
    }
}

extension Document {
    /// Takes the title that the project gives it, unless it has one of its own.
    mutating func adoptTitle(of source: PageSource) {
        if let given = source.title, !prose.hasOwnTitle { title = given }
    }
}
