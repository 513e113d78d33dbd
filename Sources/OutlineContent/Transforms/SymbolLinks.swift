import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlan
import OutlinePlatform

extension Transform {
    /// Points `[text][identifier]`, and the types in declarations, at the page that shows each.
    static let symbolLinks = Transform { draft, plan, _ in
        let sign = "<a href=\"" + CrossReferences.start
        let linking = draft.documents.indices.filter { draft.documents[$0].allText.find(sign) != nil }
        guard !linking.isEmpty else { return }
        var linker = SymbolLinker(draft, plan: plan)
        for page in linking {
            let (source, document) = (draft.sources[page], draft.documents[page])
            draft.documents[page].changeHTML(holding: sign) { html in
                let pieces = html.pieces(between: sign)
                return pieces[0]
                    + pieces.dropFirst().map { linker.link(finishing: $0, on: source, in: document) }.joined()
            }
        }
        draft.warnings += linker.warnings
    }
}

extension Document {
    /// The Python objects that it still shows, now that rows may have been dropped.
    package var shownSymbols: [DrawnSymbol] {
        guard !prose.symbols.isEmpty else { return [] }
        let anchors = anchorsInText.union(rows.map { string($0.sourceID) })
        return prose.symbols.filter { anchors.contains($0.path) }
    }
}

private struct SymbolLinker {
    private typealias Target = (source: PageSource, anchor: String)

    private(set) var warnings: [Diagnostic] = []
    private let plan: SitePlan
    /// By anchor, and symbols also by where they are defined.
    private var targets: [String: Target] = [:]
    private var packages = Set<String>()
    private var reported = Set<String>()

    init(_ draft: Draft, plan: SitePlan) {
        self.plan = plan
        // A link would give away the address of a page that is unlisted.
        let pages = zip(draft.sources, draft.documents).filter { !$1.marks.isUnlisted }
        let symbols = pages.flatMap { source, document in document.shownSymbols.map { (source, $0) } }
        let headings = pages.flatMap { source, document in document.prose.anchors.map { ($0.name, (source, $0.name)) } }
        let all = symbols.map { ($1.path, ($0, $1.path)) } + symbols.map { ($1.origin, ($0, $1.path)) } + headings
        targets = Dictionary(all) { first, _ in first }
        packages = Set(symbols.map { $1.path.before(".") })
    }

    private func target(of identifier: String) -> Target? {
        if let target = targets[identifier] { return target }
        guard let python = plan.python, packages.contains(identifier.before(".")) else { return nil }
        return (try? python.objects(identifier.before("."), python.options.docstringStyle).get())?.origin(
            of: identifier
        ).flatMap { targets[$0] }
    }

    /// - Parameter rest: the HTML from inside a link's address on.
    mutating func link(finishing rest: String, on source: PageSource, in document: Document) -> String {
        guard let (end, tail) = rest.cut(at: "\""), case let address = CrossReferences.start + end,
            let (kind, identifier) = CrossReferences.parts(of: address),
            let (words, after) = tail.cut(at: ">")?.after.cut(at: "</a>")
        else { return "<a href=\"#" + rest }
        if let target = target(of: identifier) {
            return "<a href=\"\(source.address(of: target.source))#\(target.anchor.percentEncoded)\"" + tail
        }
        if kind == .type { return "<span class=\"hl-type\">\(words)</span>" + after }
        // A dotted name of another package would need that package's inventory. Anything else may be no link at all.
        guard identifier.holds(".") else {
            return "[\(words)][\(kind == .bare ? "" : CleanHTML.text(identifier))]" + after
        }
        if packages.contains(identifier.before(".")), let place = document.prose.links[address]?.first {
            let warning = document.warning(
                "broken link '\(identifier)': no page shows it", at: place, kind: "broken symbol link")
            if reported.insert(warning.description).inserted { warnings.append(warning) }
        }
        return words + after
    }
}
