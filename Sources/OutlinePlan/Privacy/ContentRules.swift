import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// The rules about what a file holds.
extension Rules {
    @Sendable static func marks(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        let marks: PageMarks? =
            switch file.use {
            case .page: file.page?.marks
            case _ where file.isMarkdown: file.preview.marks
            case .rows: policy.outline(of: file)?.marks
            case .copy: file.mayHaveFrontMatter ? file.preview.marks : nil
            case .include: nil
            }
        let path = file.page?.path ?? file.path
        if let mark = marks?.withholding { return Withholding(mark, of: path) }
        guard marks?.isIncomplete == true else { return nil }
        // Nothing can tell what its page would leave out.
        if file.use == .copy, file.isMarkdown { return Withholding("its front matter cannot be read") }
        guard !policy.rowRules(for: file.path).isEmpty else { return nil }
        return Withholding(inDoubt: "its front matter cannot be read, and may hold what a query leaves out", of: path)
    }

    /// Any JSON or XML can be shown as a tree, and so can a program's keys and settings.
    @Sendable static func dataThatIsNoOutline(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        file.page?.hasOutlineShape == false && !policy.isAskedFor(file) ? .noOutline : nil
    }

    /// A folder that is copied whole would take along a key that nothing links to.
    @Sendable static func privateKeys(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        guard file.use == .copy, case let suffix = Path.suffix(of: file.path) else { return nil }
        let start =
            ["", "pem", "key", "json", "asc"].contains(suffix) ? Files.start(of: file.path, count: 8000)?.string : nil
        let isKey =
            ["p12", "pfx", "ppk", "jks", "kdbx"].contains(suffix)
            || ["PRIVATE KEY-----", "PRIVATE KEY BLOCK-----"].contains { start?.holds($0) == true }
        return isKey && !policy.isAskedFor(file) ? Withholding("it holds a private key", kind: .skipped) : nil
    }

    /// A copy or a quotation has all of a file, so it would give away what the file's page leaves out.
    @Sendable static func partlyWithheldCopies(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        guard file.use == .copy || file.use == .include else { return nil }
        var rows = policy.rowRules(for: file.path)
        // The page that includes Markdown decides which of its rows match.
        if file.use == .include { (rows.roots, rows.matching) = ([], []) }
        guard !rows.isEmpty || (file.mayWithholdText && !(file.isMarkdown && file.use == .include)), file.mayBeOutline
        else { return nil }
        switch file.outline {
        case nil: return nil
        case .failure(let error) where error.kind == Document.unreadableAndWithholdingKind: return .partlyWithheld
        case .failure(let error):
            return error.kind == Document.withheldFileKind ? Withholding(error.message) : nil
        case .success(var document):
            document.adopt(policy.givenFields(of: file.path))
            let dropped = rows.droppedLines(of: document)
            if file.isMarkdown, file.use == .include { return dropped == nil ? .matched : nil }
            if dropped?.isEmpty != true {
                return Withholding("it has rows that --without, --where or --root leaves out")
            }
            guard document.hasOutlineShape, file.mayWithholdText else { return nil }
            if let mark = document.marks.withholding { return Withholding(mark, of: file.path) }
            return document.withholdsText ? .partlyWithheld : nil
        }
    }
}

extension Candidate {
    /// The pages of Jekyll, Quarto and their like, which treepress only copies.
    fileprivate var mayHaveFrontMatter: Bool {
        ["txt", "html", "htm", "rmd", "qmd", "adoc", "rst", "textile", "mdoc"].contains(Path.suffix(of: path))
    }

    /// Of web pages, only a browser's bookmarks are outlines.
    fileprivate var mayBeOutline: Bool {
        !Path.suffix(of: path).hasPrefix("htm") || source?.bytes.upTo(4096).find("<DT>") != nil
    }

    /// Plain text has no way to hide anything, and YAML is quoted for its settings, not for its rows.
    fileprivate var mayWithholdText: Bool { !["txt", "paths", "yaml", "yml"].contains(Path.suffix(of: path)) }
}

extension Withholding {
    package static let noOutline = Withholding("it has no outline's shape", kind: .skipped)
    fileprivate static let partlyWithheld = Withholding(
        "it has comments, secrets or other text that its page would leave out")
    package static let matched = Withholding("--without, --where or --root leaves it out")

    init(_ mark: PageMarks.Withholding, of path: String) {
        switch mark {
        case .draft(let mark): self.init("it is marked '\(mark)'", kind: .draft)
        case .secret(let mark): self.init("it is marked '\(mark)'")
        case .unreadable(let mark): self.init(inDoubt: "its mark '\(mark)' is neither true nor false", of: path)
        case .possible(let key):
            self.init(inDoubt: "its front matter cannot be read, and may mark it with '\(key)'", of: path)
        }
    }

    /// The author may not have meant it, and so is told.
    fileprivate init(inDoubt reason: String, of path: String) {
        self.init(reason)
        diagnostic = Diagnostic(.warning, "this is withheld: \(reason)", file: path, line: 1)
    }
}

extension PublicationPolicy {
    /// Markdown for an include, without the lines of the rows that are dropped. It may land in code, where no query sees it.
    func includableText(of file: Candidate) -> String? {
        guard let text = file.source?.bytes.string else { return nil }
        var rows = RowRules()
        rows.without = rowRules(for: file.path).without
        guard file.isMarkdown, !rows.isEmpty, let document = outline(of: file),
            let dropped = rows.droppedLines(of: document), !dropped.isEmpty
        else { return text }
        var lines = text.replacingEach("\r\n", with: "\n").replacingEach("\r", with: "\n").pieces(between: "\n")
        for range in dropped { for line in range.clamped(to: 1..<lines.count + 1) { lines[line - 1] = "" } }
        return lines.joined(separator: "\n")
    }
}

extension PublicationPolicy {
    /// A page's Markdown for another program, without what is hidden or dropped. Nil if the page is withheld.
    func shownText(of source: PageSource) -> String? {
        let file = Candidate(source.absolutePath, as: .page, within: source.root.resolved)
        guard file.preview.marks.withholding == nil, let text = includableText(of: file) else { return nil }
        let rows = rowRules(for: file.path)
        guard rows.isEmpty || outline(of: file).flatMap(rows.droppedLines) != nil else { return nil }
        return Dialect.removing(restrictions(on: file.path).flatMap(\.hiddenText), from: text)
    }
}
