import OutlineBytes
import OutlineContent
import OutlineHTML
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

    /// The files that links have asked for, by URL.
    private(set) var copies: [String: LinkedFile.Copy] = [:]
    /// The sources that links named in vain.
    private(set) var missingPaths: [String] = []
    /// For each page, the others that link to it.
    private(set) var linkers: [Int: [Int]] = [:]
    private(set) var diagnostics: [Diagnostic] = []
    private let targets: LinkTargets
    private var anchors: [Int: Anchors] = [:]
    private var splitAnchors: [Int: SplitAnchors] = [:]
    /// The whole of a split outline has its branches' faults again.
    private var reported = Set<String>()
    /// A suggestion compares a name with all its neighbours, so only the first broken links get one.
    private var suggestionsLeft = 100

    init(_ targets: LinkTargets, splits: [SplitOutline] = []) {
        self.targets = targets
        for split in splits {
            let anchors = SplitAnchors(split)
            for page in [split.top] + split.branches { splitAnchors[page] = anchors }
        }
    }

    /// - Parameter linkedFiles: what lies at each path that the page links to.
    mutating func resolve(_ index: Int, in pages: inout [Page], linkedFiles: [String: LinkedFile]) {
        var document = pages[index].document
        var report = BrokenLinks(document: document)
        var known: [String: Outcome] = [:]
        document.rewriteLocalAddresses { reference in
            let outcome =
                known[reference.address]
                ?? outcome(of: LocalAddress(reference.address), on: index, in: pages, linkedFiles: linkedFiles)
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
        diagnostics += report.diagnostics.filter { splitAnchors.isEmpty || reported.insert($0.description).inserted }
    }

    private mutating func outcome(
        of address: LocalAddress, on index: Int, in pages: [Page], linkedFiles: [String: LinkedFile]
    ) -> Outcome {
        if address.path.isEmpty { return link(to: index, address, from: index, in: pages) }
        func leading(to url: String, fragment: String?) -> Outcome {
            .address(targets.addresses.link(to: url, from: pages[index].url) + address.query + address.hash(fragment))
        }
        let ownFragment = address.fragment.map { Escaping.fragment($0) }
        switch targets.target(of: address.path, from: targets.sources[index], file: linkedFiles[address.path]) {
        case .page(let target): return link(to: target, address, from: index, in: pages)
        case .outline(let id): return leading(to: targets.addresses.outline, fragment: id.nonEmpty?.percentEncoded)
        case .address(let url): return leading(to: url, fragment: ownFragment)
        case .copy(let copy, let companions):
            for file in [copy] + companions { add(file) }
            return leading(to: copy.url, fragment: ownFragment)
        case .external:
            // A branch may stand a folder below the page that the link was written for.
            let top = splitAnchors[index].map { pages[$0.top].url } ?? pages[index].url
            guard Path.folder(of: top) != Path.folder(of: pages[index].url), !Path.isAbsolute(address.path) else {
                return .unchanged
            }
            return .address("../" + address.path.percentEncoded + address.query + address.hash(ownFragment))
        case .refused(let reason): return .broken(reason)
        case .missing(let source, let neighbours):
            missingPaths.append(source)
            let suggestion = spendSuggestion() ? Path.name(of: source).suggestion(among: neighbours) : ""
            return .broken("there is no such file" + suggestion)
        }
    }

    private mutating func add(_ copy: LinkedFile.Copy) {
        guard let other = copies.updateValue(copy, forKey: copy.url), other.resolvedPath != copy.resolvedPath else {
            return
        }
        let message = "this and \(other.path) both want the URL '\(copy.url)'; rename one"
        diagnostics.append(Diagnostic(.error, message, file: copy.path))
    }

    private mutating func link(to named: Int, _ address: LocalAddress, from index: Int, in pages: [Page]) -> Outcome {
        let moved = address.fragment.flatMap { splitAnchors[named]?.place(of: $0, from: index, in: pages) }
        let target = moved?.page ?? named
        if target != index, linkers[target]?.last != index { linkers[target, default: []].append(index) }
        let isHere = target == index && address.query.isEmpty && address.fragment != nil
        let page = (isHere ? "" : targets.addresses.link(to: pages[target].url, from: pages[index].url)) + address.query
        guard let fragment = address.fragment else { return .address(page) }
        if let moved { return .address(page + address.hash(moved.isHead && !isHere ? nil : moved.id.percentEncoded)) }
        let known = anchors[target] ?? Anchors(pages[target])
        anchors[target] = known
        guard let id = known.id(for: fragment) else {
            let reason = "\(Path.name(of: targets.sources[target].path)) has no such heading or row"
            let suggestion = spendSuggestion() ? known.suggestion(for: fragment) : ""
            return .brokenAnchor(reason + suggestion, fallback: page + address.hash(fragment.percentEncoded))
        }
        return .address(page + address.hash(id.isEmpty && !isHere ? nil : id.percentEncoded))
    }

    private mutating func spendSuggestion() -> Bool {
        suggestionsLeft -= 1
        return suggestionsLeft >= 0
    }
}

extension Escaping {
    /// Leaves `page=3` as it is, which a PDF viewer needs.
    fileprivate static let fragment = Escaping(["%": "%25", " ": "%20"], control: { _ in "" })
}
