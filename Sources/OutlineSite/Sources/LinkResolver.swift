import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Decides which files are pages, points their links at the site, and reports the links that lead nowhere.
struct LinkResolver {
    private enum Outcome {
        case address(String)
        case unchanged
        case broken(String)
        /// The page is there, so the reader is still sent to it.
        case brokenAnchor(String, fallback: String)
    }

    private let tree: SourceTree
    private(set) var files: [SourceTree.File] = []
    private(set) var pages: [Page] = []
    private(set) var diagnostics: [Diagnostic] = []
    /// The source of each linked file, by its path in the site.
    private(set) var copies: [String: String] = [:]
    /// Pages by the absolute path of their source, and by their own path in the site.
    private var pageBySource: [String: Int] = [:]
    private var pageByURL: [String: Int] = [:]
    private var anchors: [Int: Anchors] = [:]
    private var suggestionsLeft = 100
    private var folderIDs: [String: String] = [:]

    init(tree: SourceTree, results: [Result<Document, Diagnostic>]) throws(BuildError) {
        self.tree = tree
        let downloads = Self.downloads(tree: tree, results: results)
        var documents: [Document] = []
        for (file, result) in zip(tree.files, results) {
            let source = Path.join(file.root.resolved, file.inner)
            if !file.isNamed, downloads.contains(source), (try? result.get())?.isOPML != true { continue }
            switch result {
            case .failure(let error) where !file.isNamed && error.kind == Document.emptyFileMessage:
                diagnostics.append(
                    Diagnostic(.warning, "the file is empty, so it has no page", file: file.path, line: 1))
            case .failure(let error): diagnostics.append(error)
            case .success(let document) where !file.isNamed && document.metadata(named: "draft") == "true": continue
            case .success(let document):
                diagnostics += document.diagnostics
                if let other = pageByURL.updateValue(files.count, forKey: file.url) {
                    let message = "this and \(files[other].path) both want the URL '\(file.url)'; rename or exclude one"
                    diagnostics.append(Diagnostic(.error, message, file: file.path))
                }
                pageBySource[source] = files.count
                files.append(file)
                documents.append(document)
            }
        }
        if files.isEmpty, !diagnostics.contains(where: { $0.severity == .error }) {
            diagnostics.append(Diagnostic(.error, "there is nothing to publish", file: tree.roots[0].path))
        }
        if diagnostics.contains(where: { $0.severity == .error }) { throw BuildError(tree.warnings + diagnostics) }
        pages = parallelMap(count: files.count) { [files, documents] in
            Page(document: documents[$0], path: files[$0].url)
        }
    }

    /// JSON and XML files that some document links to as files, which it does by naming no row in them.
    private static func downloads(tree: SourceTree, results: [Result<Document, Diagnostic>]) -> Set<String> {
        var downloads = Set<String>()
        guard !tree.isSinglePage else { return downloads }
        for case (let file, .success(var document)) in zip(tree.files, results) {
            document.rewriteLocalAddresses { reference in
                let address = LocalAddress(reference.address)
                let target = absolutePath(address.path, from: file)
                let isData = ["json", "xml"].contains(Path.suffix(of: target))
                if isData, address.fragment == nil, target != Path.join(file.root.resolved, file.inner) {
                    downloads.insert(target)
                }
                return nil
            }
        }
        return downloads
    }

    /// A path that starts with a slash starts from the input folder.
    private static func absolutePath(_ path: String, from file: SourceTree.File) -> String {
        let start =
            Path.isAbsolute(path) ? file.root.resolved : Path.join(file.root.resolved, Path.folder(of: file.inner))
        return "/" + (Path.confined(start + "/" + path) ?? "")
    }

    /// - Parameter folderIDs: the row of the site's index for each folder.
    mutating func resolve(folderIDs: [String: String]) -> [Page] {
        self.folderIDs = folderIDs
        for index in pages.indices {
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
        return pages
    }

    private mutating func outcome(of address: LocalAddress, on index: Int) -> Outcome {
        let file = files[index]
        if address.path.isEmpty { return link(to: index, address, from: index) }
        // A lone page may stand among others on its host, and only its author knows them.
        if tree.isSinglePage, Path.isAbsolute(address.path) { return .unchanged }
        let target = Self.absolutePath(address.path, from: file)
        guard let root = ([file.root] + tree.roots).first(where: { Path.isWithin(target, folder: $0.resolved) }) else {
            return .broken("it leads outside the input's folder")
        }
        let inner = Path.names(in: target).dropFirst(Path.names(in: root.resolved).count).joined(separator: "/")
        let url = Path.join(root.prefix, inner)
        if let page = pageBySource[target] ?? page(at: url) { return link(to: page, address, from: index) }
        if !tree.isSinglePage, let id = url.isEmpty || url == "index.html" ? "" : folderIDs[url] {
            return .address(
                relative("index.html", from: index) + address.query + (id.isEmpty ? "" : "#" + id.percentEncoded))
        }
        guard let resolved = Files.resolved(target), Files.isFile(resolved) else {
            let siblings = spendSuggestion() ? (try? Files.names(in: Path.folder(of: target))) ?? [] : []
            return .broken("there is no such file" + Path.name(of: target).suggestion(among: siblings))
        }
        if let reason = refusal(toCopy: resolved, inner: inner, root: root) { return .broken(reason) }
        let source = Path.join(root.path, inner)
        if let other = copies.updateValue(source, forKey: url), Files.resolved(other) != resolved {
            diagnostics.append(
                Diagnostic(.error, "this and \(other) both want the URL '\(url)'; rename one", file: source))
        }
        return .address(
            relative(url, from: index) + address.query + (address.fragment.map { "#" + Escaping.fragment($0) } ?? ""))
    }

    /// The page that a link means when it names a folder, a finished URL or a file without its suffix.
    private func page(at url: String) -> Int? {
        let candidates =
            [url, url + ".html", Path.join(url, "index.html")] + (url.isEmpty ? [] : [Path.join(url, "README.html")])
        return candidates.lazy.compactMap { pageByURL[$0] }.first
    }

    private func refusal(toCopy resolved: String, inner: String, root: SourceTree.Root) -> String? {
        guard Path.isWithin(resolved, folder: root.resolved) else { return "it leads outside the input's folder" }
        if tree.isHidden(inner) || tree.isHidden(String(resolved.dropFirst(root.resolved.count))) {
            return "hidden files are not published"
        }
        // An OPML file may hold its owner's email address and comments, so it is never copied as it is.
        let suffix = Path.suffix(of: inner)
        let isOPML = suffix == "opml" || (suffix == "xml" && (try? Document(contentsOf: resolved))?.isOPML == true)
        return isOPML || Document.markdownSuffixes.contains(suffix) ? "that document is not among the inputs" : nil
    }

    private mutating func link(to target: Int, _ address: LocalAddress, from index: Int) -> Outcome {
        let page =
            target == index && address.query.isEmpty && address.fragment != nil
            ? "" : relative(pages[target].path, from: index)
        guard let fragment = address.fragment else { return .address(page + address.query) }
        if anchors[target] == nil { anchors[target] = Anchors(pages[target]) }
        guard let id = anchors[target]!.id(for: fragment) else {
            let reason =
                "\(Path.name(of: files[target].path)) has no such heading or row"
                + (spendSuggestion() ? anchors[target]!.suggestion(for: fragment) : "")
            return .brokenAnchor(reason, fallback: page + address.query + "#" + fragment.percentEncoded)
        }
        return .address(page + address.query + (id.isEmpty && !page.isEmpty ? "" : "#" + id.percentEncoded))
    }

    /// A suggestion compares a name with all its neighbours, so only the first broken links get one.
    private mutating func spendSuggestion() -> Bool {
        suggestionsLeft -= 1
        return suggestionsLeft >= 0
    }

    private func relative(_ url: String, from index: Int) -> String {
        Path.relative(url, from: Path.folder(of: pages[index].path)).percentEncoded
    }
}

extension Escaping {
    /// Leaves `page=3` as it is, which a PDF viewer needs.
    fileprivate static let fragment = Escaping(["%": "%25", " ": "%20"], control: { _ in "" })
}
