import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform
import OutlineSymbols

extension Generator {
    /// In a site that is no catalog, the symbols stand after its own pages.
    static let swiftPages = Generator { plan, files throws(BuildError) in
        guard !files.graphs.isEmpty, !plan.hasSwiftSymbols else { return }
        var catalog = Catalog(policy: plan.policy)
        let made = catalog.read(symbols: SwiftSymbols(files.graphs), in: plan.roots[0])
        let offset = plan.sources.count
        plan.sources += made.sources.map { source in
            var source = source
            source.dialect = made.prose.dialect
            return source
        }
        plan.navigation += made.navigation.map { entry in
            var entry = entry
            if let page = entry.page { entry.target = .page(page + offset) }
            return entry
        }
    }
}

/// Gives each symbol a page in a catalog: its extension file, or else one that has no file.
struct SymbolPlacement {
    private(set) var pages: SymbolPages
    /// By symbol, and the other way round.
    private(set) var sourceOfSymbol: [Int: Int] = [:]
    private(set) var symbolOfSource: [Int: Int] = [:]
    /// The lines of each symbol's comment, unless its extension file replaces that.
    private(set) var commentLines: [Int: [String]] = [:]

    /// - Parameter files: the source and the preview of each symbol's extension file, if it has one.
    init(_ symbols: SwiftSymbols, files: [Int: (source: Int, preview: MarkdownPreview)], in plan: inout SitePlan) {
        pages = SymbolPages(symbols)
        for (index, node) in symbols.nodes.enumerated() {
            let (url, file) = (Path.join("documentation/" + node.address, SiteURL.front), files[index])
            // A withheld extension file takes its symbol along, and that its members.
            guard node.parent.map({ pages.pages[$0] != nil }) ?? true,
                file.map({ plan.mayQuote(plan.sources[$0.source]) }) ?? true
            else { continue }
            if file == nil {
                plan.sources.append(PageSource(Path.droppingSuffix(url) + ".md", in: plan.roots[0], url: url))
                plan.sources[plan.sources.count - 1].text = "# Symbol\n"
            }
            let (source, lines) = (file?.source ?? plan.sources.count - 1, file?.preview.lines ?? [])
            let directives = lines.compactMap { $0.trimmed.withBytes(Directive.init) }
            let title = directives.first { $0.name == "DisplayName" }?[""] ?? node.symbol.name
            let isOverridden = directives.contains { $0["mergeBehavior"] == "override" }
            let mayQuote = !plan.policy.dropsRows(of: plan.sources[source])
            let summary = (isOverridden ? nil : node.symbol.summary.nonEmpty) ?? Self.abstract(in: lines)
            (plan.sources[source].url, plan.sources[source].title) = (url, title)
            (sourceOfSymbol[index], symbolOfSource[source], pages.symbolOfFile[plan.sources[source].path]) = (
                source, index, index
            )
            pages.pages[index] = SymbolPages.Page(
                link: "/" + plan.sources[source].inner.percentEncoded, url: url, title: title,
                summary: mayQuote ? summary : "",
                isOverridden: isOverridden)
            for case .markdown(let text) in node.symbol.passages where !isOverridden && text.holds("## Topics") {
                commentLines[index] = text.withBytes { MarkdownPreview($0) }.lines
            }
        }
    }

    /// The first paragraph under the title, past any directives.
    private static func abstract(in lines: [String]) -> String {
        var depth = 0
        let prose = lines.drop { !$0.hasPrefix("# ") }.dropFirst().map(\.trimmed).filter { line in
            defer { depth += line.hasPrefix("@") && line.hasSuffix("{") ? 1 : line == "}" ? -1 : 0 }
            return depth == 0 && !line.hasPrefix("@")
        }
        return prose.drop(while: \.isEmpty).prefix { !$0.isEmpty && !$0.hasPrefix("#") && !$0.hasPrefix("- ") }.joined(
            separator: " ")
    }

    /// Lets each symbol list the members that no Topics does.
    /// - Parameter curated: the sources that one does.
    mutating func finish(curated: Set<Int>, sources: [PageSource]) {
        for (index, node) in pages.symbols.nodes.enumerated() {
            pages.pages[index]?.others = node.children.filter {
                sourceOfSymbol[$0].map { !curated.contains($0) } ?? false
            }
        }
        pages.urlOfFile = Dictionary(sources.map { ($0.path, $0.url) }) { first, _ in first }
    }
}
