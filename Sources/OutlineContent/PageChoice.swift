import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// Decides which of the sources that were read become pages.
struct PageChoice {
    /// The place in the plan of each that does.
    private(set) var kept: [Int] = []
    private(set) var documents: [Document] = []
    private(set) var withheld: [WithheldFile] = []
    private(set) var diagnostics: [Diagnostic] = []
    /// The path of the source that has each URL.
    private var owners: [String: String] = [:]

    init(among read: [ReadSource]) {
        let hasData = read.contains { $0.source.isData }
        let (downloads, linkedPages) = hasData ? Self.data(linkedFrom: read) : ([], [])
        let written = hasData ? read.filter { !$0.source.isData && $0.document != nil && $0.withholding == nil } : []
        let writtenURLs = Set(written.map(\.source.url))
        for item in read {
            let source = item.source
            let isData = source.isData && item.document?.isOPML != true
            if isData, downloads.contains(where: { Path.isWithin(source.absolutePath, folder: $0) }) { continue }
            // A link to a data file's page names it.
            let isAskedFor =
                item.withholding?.kind == .skipped && linkedPages.contains(Path.droppingSuffix(source.absolutePath))
            if let withholding = item.withholding ?? item.skipping, !isAskedFor {
                withheld.append(WithheldFile(source, withholding))
                continue
            }
            switch item.result {
            case .failure(let error): diagnostics.append(Self.explain(error, in: source))
            case .success where isData && writtenURLs.contains(source.url):
                let message = "another document has the URL '\(source.url)', so this has no page; rename or exclude it"
                diagnostics.append(Diagnostic(.warning, message, file: source.path))
            case .success(let document): keep(document, of: item)
            }
        }
        diagnostics += withheld.diagnostics
    }

    /// Leaves the caller as their only owner, so that changing one copies nothing.
    mutating func takeDocuments() -> [Document] {
        defer { documents = [] }
        return documents
    }

    private mutating func keep(_ document: consuming Document, of item: ReadSource) {
        diagnostics += document.diagnostics
        if let other = owners.updateValue(item.source.path, forKey: item.source.url) {
            let message = "this and \(other) both want the URL '\(item.source.url)'; rename or exclude one"
            diagnostics.append(Diagnostic(.error, message, file: item.source.path))
        }
        document.adoptTitle(of: item.source)
        kept.append(item.index)
        documents.append(document)
    }

    private static func explain(_ error: Diagnostic, in source: PageSource) -> Diagnostic {
        if !source.isNamed, error.kind == Document.emptyFileMessage {
            return Diagnostic(.warning, "the file is empty, so it has no page", file: source.path, line: 1)
        }
        guard source.isData, (try? Files.read(source.path))?.withView({ $0.find("<opml") }) == nil else { return error }
        return Diagnostic(
            .warning, "this has no page, since \(error.message); exclude it if it is no outline", file: error.file,
            line: error.line, column: error.column, kind: "unreadable data")
    }

    /// - Returns: the data files that a page links to by naming no row in them, with the ready-made folders that one
    ///   links to; and the paths, without a suffix, that are linked to as pages.
    private static func data(linkedFrom read: [ReadSource]) -> (downloads: Set<String>, pages: Set<String>) {
        var (downloads, pages, seen) = (Set<String>(), Set<String>(), Set<String>())
        let sources = read.map(\.source)
        for item in read where item.withholding == nil {
            for address in item.document?.localAddresses ?? [] where !address.path.isEmpty {
                let target = item.source.absolutePath(of: address.path)
                if address.fragment != nil || Path.suffix(of: target) == "html" {
                    pages.insert(Path.droppingSuffix(target))
                }
                if ["json", "xml"].contains(Path.suffix(of: target)) {
                    if address.fragment == nil, target != item.source.absolutePath { downloads.insert(target) }
                } else if seen.insert(target).inserted, let folder = sources.readyMadeFolder(at: target) {
                    downloads.insert(folder)
                }
            }
        }
        // A copy would hold what its page leaves out.
        let partial = read.filter { $0.isTrimmed || ($0.document?.withholdsText == true && $0.withholding == nil) }
        return (downloads.subtracting(partial.map(\.source.absolutePath)), pages)
    }
}

extension ReadSource {
    fileprivate var skipping: Withholding? {
        if case .failure(let error) = result, source.isData, error.kind == Document.noOutlineKind {
            .noOutline
        } else {
            nil
        }
    }
}

extension PageSource {
    /// A JSON or XML file that happens to be in a folder need not be an outline at all.
    var isData: Bool { !isNamed && ["json", "xml"].contains(Path.suffix(of: inner)) }
}

extension [PageSource] {
    /// The folder that a path names, if it has an index.html of its own and none of the site's writing.
    func readyMadeFolder(at path: String) -> String? {
        let folder = Path.name(of: path) == SiteURL.front ? Path.folder(of: path) : path
        guard Files.isFile(Path.join(folder, SiteURL.front)) else { return nil }
        return contains { !$0.isData && Path.isWithin($0.absolutePath, folder: folder) } ? nil : folder
    }
}
