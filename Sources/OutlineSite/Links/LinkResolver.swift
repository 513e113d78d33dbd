import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Points the links of pages at the site, and reports those that lead nowhere.
struct LinkResolver {
    private enum Outcome {
        case address(String)
        case unchanged
        case broken(String)
        /// The page is there, so the reader is still sent to it.
        case brokenAnchor(String, fallback: String)
    }

    /// One for each of the project's files.
    private(set) var pages: [Page]
    private(set) var targets: LinkTargets
    private(set) var diagnostics: [Diagnostic] = []
    /// For each page, the others that link to it.
    private(set) var linkers: [Int: [Int]] = [:]
    private let project: Project
    private var anchors: [Int: Anchors] = [:]

    init(_ project: Project, pages: consuming [Page], options: SiteOptions) {
        (self.project, self.pages, targets) = (project, pages, LinkTargets(project, options: options))
        for index in self.pages.indices { resolve(index) }
        diagnostics += targets.diagnostics
    }

    /// - Returns: what is wrong with the new page's links.
    mutating func replace(_ index: Int, with page: Page) -> [Diagnostic] {
        (pages[index], anchors[index], diagnostics) = (page, nil, [])
        resolve(index)
        return diagnostics
    }

    private mutating func resolve(_ index: Int) {
        var document = pages[index].document
        var report = BrokenLinks(document: document)
        var known: [String: Outcome] = [:]
        document.rewriteLocalAddresses { reference in
            let outcome = known[reference.address] ?? outcome(of: LocalAddress(reference.address), on: index)
            known[reference.address] = outcome
            switch outcome {
            case .address(let address): return address == reference.address ? nil : address
            case .unchanged: return nil
            case .broken(let reason):
                report.add(reference, reason: reason, kind: reference.isImage ? "broken image" : "broken link")
                return nil
            case .brokenAnchor(let reason, let fallback):
                report.add(reference, reason: reason, kind: "broken anchor")
                return fallback
            }
        }
        pages[index].document = document
        diagnostics += report.diagnostics
    }

    private mutating func outcome(of address: LocalAddress, on index: Int) -> Outcome {
        func relative(_ url: String) -> String { project.address(of: url, from: pages[index].path) + address.query }
        switch address.path.isEmpty ? .page(index) : targets.target(of: address.path, from: project.files[index]) {
        case .page(let target): return link(to: target, address, from: index)
        case .outline(let id): return .address(relative(project.outlineURL) + address.hash(id.nonEmpty?.percentEncoded))
        case .file(let url):
            return .address(relative(url) + address.hash(address.fragment.map { Escaping.fragment($0) }))
        case .external: return .unchanged
        case .missing(let reason): return .broken(reason)
        }
    }

    private mutating func link(to target: Int, _ address: LocalAddress, from index: Int) -> Outcome {
        if target != index, linkers[target]?.last != index { linkers[target, default: []].append(index) }
        let isHere = target == index && address.query.isEmpty && address.fragment != nil
        let page = (isHere ? "" : project.address(of: pages[target].path, from: pages[index].path)) + address.query
        guard let fragment = address.fragment else { return .address(page) }
        if anchors[target] == nil { anchors[target] = Anchors(pages[target]) }
        guard let id = anchors[target]!.id(for: fragment) else {
            let reason =
                "\(Path.name(of: project.files[target].path)) has no such heading or row"
                + (targets.spendSuggestion() ? anchors[target]!.suggestion(for: fragment) : "")
            return .brokenAnchor(reason, fallback: page + address.hash(fragment.percentEncoded))
        }
        return .address(page + address.hash(id.isEmpty && !isHere ? nil : id.percentEncoded))
    }
}

extension Escaping {
    /// Leaves `page=3` as it is, which a PDF viewer needs.
    fileprivate static let fragment = Escaping(["%": "%25", " ": "%20"], control: { _ in "" })
}
