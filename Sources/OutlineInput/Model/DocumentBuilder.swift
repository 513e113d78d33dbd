import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlinePlatform

/// Collects rows in preorder. Every reader feeds this one builder, which applies the limits and cleans the text.
package final class DocumentBuilder {
    var document: Document
    private(set) var levels: [Int32] = []
    /// The file being read, which changes inside an include.
    var source: Source
    /// The markup in force, which a producer's signature may narrow from `auto`.
    var markup: ReadOptions.Markup
    let options: ReadOptions
    let text: ByteBuffer
    private let richText: RichTextReader
    /// The level of a comment whose descendants are being left out.
    var commentLevel = Int.max
    /// What was private in the text read since the last row.
    var findings: [AddressFinding] = []
    private var names = NameCache<(secret: SecretName, visibility: AttributeVisibility)>()
    /// Where the next row is, if its own `line` does not say.
    var placeOfRow: Place?
    /// Where each row of a workbook came from.
    var placesInSheets: [(sheet: Source, row: Int)] = []
    /// How much more text XML's entities may add, in this file and those that it includes.
    var entityAllowance = Limits.entityBytes
    private var warningCounts: [String: Int] = [:]
    /// A site may have thousands of files of this size, which must keep no spare room.
    private static let smallFile = 500_000

    init(source: Source, options: ReadOptions) {
        (self.source, self.options, markup) = (source, options, options.markup)
        // Marked-up text is held in three forms.
        text = ByteBuffer(capacity: min(source.bytes.count * 3, source.bytes.count + 256_000_000))
        document = Document(text: text)
        richText = RichTextReader(storage: text)
        richText.sanitizer.policy = options.prose.policy
        // Memory that is reserved and never touched costs nothing, whereas growing copies every row.
        if source.bytes.count > Self.smallFile {
            document.rows.reserveCapacity(min(source.bytes.count / 24, Limits.rows))
            document.details.reserveCapacity(min(source.bytes.count / 100, Limits.rows))
        }
    }

    /// A builder for rows that come from no file.
    package convenience init(language: String? = nil) {
        var options = ReadOptions()
        options.language = language
        self.init(source: Source(name: "", text: ByteBuffer()), options: options)
    }

    /// Makes room for the rows of some documents, each with details. Growing would hold two copies for a while.
    package func reserveCapacity(for documents: some Collection<Document>) {
        let rows = documents.reduce(0) { $0 + $1.rows.count + 2 }
        document.rows.reserveCapacity(rows)
        document.details.reserveCapacity(rows)
        text.reserveCapacity(extra: documents.reduce(rows * 100) { $0 + $1.text.count })
    }

    var rowCount: Int { levels.count }

    func failure(_ message: String, line: Int) -> Diagnostic {
        if case .offset(let offset) = placeOfRow { return source.diagnostic(.error, message, offset: offset) }
        return source.diagnostic(.error, message, line: max(line, 1))
    }

    /// Keeps the first hundred warnings of a kind: locating each of a million would take longer than the build.
    func warn(kind: String, _ make: () -> Diagnostic) {
        warningCounts[kind, default: 0] += 1
        guard warningCounts[kind]! <= 100 else { return }
        var warning = make()
        warning.kind = kind
        document.diagnostics.append(warning)
    }

    func warn(_ message: @autoclosure () -> String, line: Int, kind: String) {
        warn(kind: kind) { source.diagnostic(.warning, message(), line: line) }
    }

    package var isEmpty: Bool { rowCount == 0 }

    /// For a format with no markup of its own, unless the user has named one.
    func assumePlainText() { if markup == .auto { markup = .plain } }

    func add(_ row: Row, details: RowDetails? = nil, level: Int) throws(Diagnostic) {
        guard level < Limits.levels else { throw failure(Limits.tooDeep, line: Int(row.line)) }
        guard levels.count < Limits.rows else { throw failure(Limits.tooManyRows, line: Int(row.line)) }
        append(row, details: details, level: level)
        if !findings.isEmpty { reportFindings(at: placeOfRow ?? .line(Int(row.line))) }
    }

    /// Adds a row that is already in memory, and so needs no limits.
    package func append(_ row: Row, details: RowDetails?, level: Int) {
        var row = row
        row.details = details == nil ? 0 : Int32(document.details.count)
        document.rows.append(row)
        levels.append(Int32(level))
        if let details { document.details.append(details) }
    }

    func setDetails(of row: Int, _ change: (inout RowDetails) -> Void) {
        if document.rows[row].details == 0 {
            document.rows[row].details = Int32(document.details.count)
            document.details.append(RowDetails())
        }
        change(&document.details[Int(document.rows[row].details)])
    }

    func check(_ value: ByteView, line: Int) throws(Diagnostic) {
        guard value.count <= Limits.valueBytes else { throw failure(Limits.valueTooLarge, line: line) }
        guard text.count <= Limits.textBytes else {
            throw failure(
                "the outline holds more than the limit of \(Limits.textBytes / 1_000_000) MB of text", line: line)
        }
    }

    func read(_ value: ByteView, as syntax: TextSyntax, place: TextPlace) -> RichText {
        // In a Markdown file's HTML the sanitizer knows exactly what is code.
        var result =
            syntax == .flowingHTML || !AddressesInText.mayHoldAtSign(value)
            ? richText.read(value, as: syntax, place: place)
            : withPublic(value, sparingCode: syntax != .plain) { richText.read($0, as: syntax, place: place) }
        guard !richText.sanitizer.findings.isEmpty else { return result }
        // What only the sanitizer could see is still in the source, which exports would give out.
        for case .credentials in richText.sanitizer.findings {
            (result.source, result.isMarkdown) = (syntax == .plain ? result.plain : result.html, false)
        }
        findings += richText.sanitizer.findings
        richText.sanitizer.findings = []
        return result
    }

    /// The heading level of the title that was read last, if it began with hashes.
    var headingOfLastTitle: UInt8 { richText.heading }

    func plainText(_ value: ByteView, place: TextPlace) -> RichText { read(value, as: .plain, place: place) }
    package func store(_ value: String) -> Span { value.withBytes { text.store($0) } }

    package func store(_ address: ByteView, followedByEncoded id: ByteView) -> Span {
        let start = text.count
        text.append(address)
        text.append(percentEncoding: id)
        return text.span(from: start)
    }

    /// Adds an attribute to the row that `details` will belong to.
    func addAttribute(
        named name: ByteView, value: ByteView, isFeed: Bool = false, isColumn: Bool = false, hasLogin: Bool = false,
        saved: Int32 = 0,
        to details: inout RowDetails
    ) {
        let known = meaning(ofName: name)
        let isSecret = known.secret.hides(value, isOfAccount: isFeed || hasLogin)
        let visibility =
            isSecret
            ? .confidential : known.visibility.of(value, isFeed: isFeed, isColumn: isColumn)
        if isSecret || (isColumn && name.at(0) == "_"), !value.trimmed.isEmpty { document.withholdsText = true }
        let text = withoutEncodedCopies(value) { value in
            guard visibility != .shown else { return plainText(value, place: .note) }
            let stored = withPublic(value.trimmed, self.text.store)
            return RichText(plain: stored, html: stored, source: stored)
        }
        let name = withPublic(name, self.text.store)
        append(Attribute(name: name, value: text, visibility: visibility, saved: saved), to: &details)
    }

    func meaning(ofName name: ByteView) -> (secret: SecretName, visibility: AttributeVisibility) {
        names.value(for: name) { (SecretName(name), AttributeVisibility(name: name)) }
    }

    func secretName(_ name: ByteView) -> SecretName { meaning(ofName: name).secret }

    func append(_ attribute: Attribute, to details: inout RowDetails) {
        document.attributes.append(attribute)
        let end = Int32(document.attributes.count)
        details.attributes = (details.attributes.isEmpty ? end - 1 : details.attributes.lowerBound)..<end
    }

    /// Plain text on one line, with no links in it.
    package func inertText(_ value: ByteView) -> RichText {
        let start = text.count
        value.writeSqueezed(to: text)
        let plain = text.span(from: start)
        let line = text.view(plain.range)
        let html = Self.escaped.firstIndex(in: line) == line.count ? plain : store(Self.textEscaping(line.string))
        return RichText(plain: plain, html: html, source: html)
    }

    private static let escaped = ByteSet("&<>")
    private static let textEscaping = Escaping(["&": "&amp;", "<": "&lt;", ">": "&gt;"])

    /// Returns a way to undo all that is added from now on, for when a file must be repaired and read again.
    func checkpoint() -> () -> Void {
        let (rows, details, attributes) = (rowCount, document.details.count, document.attributes.count)
        let (bytes, diagnostics, metadata) = (text.count, document.diagnostics, document.metadata)
        let (counts, comment, intro) = (warningCounts, commentLevel, document.intro)
        return { [self] in
            levels.removeLast(rowCount - rows)
            document.rows.removeLast(document.rows.count - rows)
            document.details.removeLast(document.details.count - details)
            document.attributes.removeLast(document.attributes.count - attributes)
            text.truncate(to: bytes)
            findings = []
            (document.diagnostics, document.metadata) = (diagnostics, metadata)
            (warningCounts, commentLevel, document.intro) = (counts, comment, intro)
        }
    }

    package func finish(decidesColumnTypes: Bool = true) -> Document {
        (document.hierarchy, document.isBeingBuilt) = (Hierarchy(levels: levels), false)
        document.path = source.name == Source.standardInputName ? "" : source.name
        cleanHead()
        if text.count < Self.smallFile {
            text.shrink()
            document.details.shrink()
            document.rows = document.rows.map { $0 }
        }
        if decidesColumnTypes { decideColumnTypes() }
        document.title = document.title.squeezed
        if document.title.isEmpty { document.title = fallbackTitle }
        for (kind, count) in warningCounts.sorted(by: <) where count > 100 {
            let message = "\((count - 100).counting("more warning")) of this kind not listed: \(kind)"
            document.diagnostics.append(Diagnostic(.warning, message, file: source.name))
        }
        return document
    }

    private var fallbackTitle: String {
        if let first = document.rows.first {
            let title = document.string(first.title.plain).squeezed
            let isOnlyRoot = document.hierarchy.end(of: 0) == rowCount && rowCount > 1
            if isOnlyRoot, !document.isProse, !title.isEmpty { return title.shortened(to: 120) }
        }
        return document.path.isEmpty
            ? "Outline" : Document.title(forFileName: Path.droppingSuffix(Path.name(of: document.path)))
    }
}

extension Document {
    /// "02-getting_started" as "Getting started".
    package static func title(forFileName name: String) -> String {
        var words = name.split { $0 == "-" || $0 == "_" || $0 == " " }
        let isNumber = { (word: Substring) in word.allSatisfy(\.isNumber) }
        if words.count > 1, words[0].count <= 3, isNumber(words[0]), !isNumber(words[1]) { words.removeFirst() }
        // Hyphens between numbers are a date or a version, and stay.
        let title = words.count(where: isNumber) > 1 || words.isEmpty ? name : words.joined(separator: " ")
        return title.prefix(1).uppercased() + title.dropFirst()
    }
}
