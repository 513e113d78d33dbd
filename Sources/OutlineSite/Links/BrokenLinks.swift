import OutlineBytes
import OutlineInput
import OutlineMarkdown

/// Places a document's broken links in its source, which it opens again only to quote their lines.
struct BrokenLinks {
    private(set) var diagnostics: [Diagnostic] = []
    private let document: Document
    /// Where each address was last found, so that its next use is looked for after that.
    private var lastOffsets: [String: Int] = [:]
    private var seen = Set<[String]>()
    private lazy var source = document.path.isEmpty ? nil : try? Source(path: document.path, encoding: nil)

    /// Past this many, a link is placed by its row alone, as each search may read the whole file.
    private static let searchLimit = 200

    init(document: Document) { self.document = document }

    mutating func add(_ reference: Reference, reason: String, kind: String) {
        guard !isRepeat(reference) else { return }
        let message = "\(kind) '\(reference.address.percentDecoded.squeezed.shortened(to: 100))': \(reason)"
        let line = reference.row.map { Int(document.rows[$0].line) } ?? 1
        if let place = place(of: reference, from: line) {
            guard place.includedPath == nil, diagnostics.count < Self.searchLimit, let source else {
                return diagnostics.append(document.warning(message, at: place, kind: kind))
            }
            let start = source.offset(ofLine: place.line)
            let text = source.bytes.line(from: start)
            let column = [reference.address, reference.address.percentDecoded].compactMap { text.find($0) }.min()
            let offset = start + (column ?? text.skipSpaces(from: 0))
            return diagnostics.append(source.diagnostic(.warning, message, offset: offset, kind: kind))
        }
        if diagnostics.count < Self.searchLimit, let source,
            let offset = find(reference.address, in: source, from: line)
        {
            return diagnostics.append(source.diagnostic(.warning, message, offset: offset, kind: kind))
        }
        let file = document.path.isEmpty ? Source.standardInputName : document.path
        diagnostics.append(Diagnostic(.warning, message, file: file, line: max(line, 1), kind: kind))
    }

    /// The first use of an address in Markdown from a row's line on.
    private func place(of reference: Reference, from line: Int) -> Place? {
        let places = document.prose.links[reference.address] ?? []
        return places.first { $0.line >= line } ?? places.last
    }

    /// The reader has already warned of an include, and a piece of a note also stands in the whole note.
    private mutating func isRepeat(_ reference: Reference) -> Bool {
        guard let row = reference.row else { return false }
        if document.attributes(of: row).contains(where: {
            document[$0.name].spells("type") && document[$0.value.plain].spells("include")
        }) {
            return true
        }
        let owner = document.details(of: row).after.isEmpty ? nil : document.hierarchy.parent(of: row)
        if let owner, seen.contains([String(owner), reference.address]) { return true }
        return !seen.insert([String(row), reference.address]).inserted
    }

    private mutating func find(_ address: String, in source: Source, from line: Int) -> Int? {
        // An XML row's line is where its tag ends, so the address may stand above it.
        let start = max(source.offset(ofLine: max(line, 1)), lastOffsets[address].map { $0 + 1 } ?? 0)
        let spellings = [address, address.percentDecoded]
        let offset = [start, 0].lazy.compactMap { from in
            spellings.compactMap { source.bytes.find($0, from: from) }.min()
        }.first
        lastOffsets[address] = offset
        return offset
    }
}
