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
    /// Why it is no page, now that what it holds is known.
    var withholding: Withholding?
    /// Whether the selection has dropped some of its rows.
    var isTrimmed = false

    var document: Document? { try? result.get() }
}

/// Turns a plan's sources into documents.
struct SourceReader: Sendable {
    private let sources: [PageSource]
    let policy: PublicationPolicy
    private var options: ReadOptions
    /// Nil unless the site has translations.
    private let translated: SitePlan?
    /// A link to one of these stays a link.
    private let pages: Set<String>

    init(_ plan: SitePlan, options: ReadOptions) {
        (sources, policy, self.options) = (plan.sources, plan.policy, options)
        translated = plan.languages.isEmpty ? nil : plan
        pages = plan.shape == .folder ? Set(sources.map(\.absolutePath)) : []
    }

    init(_ plan: SitePlan, settings: Settings) {
        var options = settings.reading
        options.prose = plan.prose
        options.language = options.language ?? plan.metadata.language
        options.prose.highlightsCode = true
        if plan.shape == .project { options.format = .markdown }
        self.init(plan, options: options)
    }

    /// Reads on all cores.
    func readAll(monitor: BuildMonitor) throws(BuildError) -> [ReadSource] {
        // Among few files, a long one that is started late would be left to finish alone.
        let sizes = sources.map { sources.count < 500 ? Files.status($0.path)?.size ?? 0 : 0 }
        let read = parallelMap(largestFirst: sizes) { index -> ReadSource? in
            if monitor.isAbandoned() { return nil }
            defer { monitor.advance("Reading", sources.count) }
            let result = Result { () throws(Diagnostic) in try self.read(sources[index]) }
            return ReadSource(
                index: index, source: sources[index], result: result, withholding: verdict(on: sources[index], result))
        }
        guard read.allSatisfy({ $0 != nil }) else { throw .abandoned }
        return read.compactMap(\.self)
    }

    private func verdict(on source: PageSource, _ result: Result<Document, Diagnostic>) -> Withholding? {
        switch result {
        case _ where source.text != nil || source.path == "-": nil
        case .success(let document): policy.verdict(on: Candidate(source, read: document))
        case .failure(let error): error.kind == Document.withheldFileKind ? Withholding(error.message) : nil
        }
    }

    func restrictedOptions(for source: PageSource) -> ReadOptions {
        var options = options(for: source)
        if let dialect = source.dialect { (options.format, options.prose.dialect) = (.markdown, dialect) }
        policy.restrict(&options, for: source) { [pages] in !pages.contains(Files.resolved($0) ?? $0) }
        return options
    }

    /// Reads another version of a source as it would the source itself.
    func read(_ source: PageSource, from bytes: [UInt8], named name: String) throws(Diagnostic) -> Document {
        try Document(
            bytes: bytes, name: Path.suffix(of: name) == Path.suffix(of: source.path) ? source.path : name,
            options: restrictedOptions(for: source))
    }

    func read(_ source: PageSource) throws(Diagnostic) -> Document {
        var document = try readAsWritten(source)
        inheritFields(for: source, in: &document)
        guard let plan = translated else { return document }
        document.rewriteLocalAddresses { plan.neutralAddress($0.address, in: source) }
        if source.isUntranslated, document.language == nil { document.set(plan.languages[0].code, as: "lang") }
        // `setup.de.md` is no better a title than `setup.md`.
        if document.title == Document.title(forFileName: Path.name(of: source.path)), !document.prose.hasOwnTitle {
            document.title = Document.title(forFileName: Path.name(of: source.inner))
        }
        return document
    }

    private func readAsWritten(_ source: PageSource) throws(Diagnostic) -> Document {
        let options = restrictedOptions(for: source)
        if let text = source.processedText ?? source.text {
            return try Document(bytes: text.utf8, name: source.path, options: options)
        }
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
        if let given = source.title?.unlessBlank, !prose.hasOwnTitle { title = given }
    }
}
