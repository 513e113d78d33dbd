import OutlineBytes
import OutlineInput
import OutlinePlatform

extension Project {
    func readOptions(_ options: SiteOptions) -> ReadOptions {
        var reading = options.reading
        reading.prose = prose
        reading.prose.highlightsCode = true
        if isMarkdownOnly { reading.format = .markdown }
        return reading
    }

    /// Reads the pages on all cores, and drops the files that turn out not to be any.
    /// - Returns: the document of each file that is left.
    mutating func readDocuments(options: SiteOptions) throws(BuildError) -> [Document] {
        var reading = readOptions(options)
        if !isSinglePage {
            // A link to a page of the site stays a link, and what is excluded must not come in by another way.
            let (sources, excludes) = (Set(files.map(\.absolutePath)), PathPatterns(options.excludes))
            reading.inlinesLinkedFile = { [roots] path in
                !sources.contains(path)
                    && !roots.contains { path.after(prefix: $0.resolved + "/").map(excludes.ignores) == true }
            }
        }
        // Among few files, a long one that is started late would be left to finish alone.
        let sizes = files.map { files.count < 500 ? Files.status($0.path)?.size ?? 0 : 0 }
        var results = parallelMap(largestFirst: sizes) { [files, reading] index in
            defer { options.progress?("Reading", files.count) }
            var reading = reading
            // Asking for a further format adds its files, and leaves the others as they were.
            if let asked = reading.format, !asked.isPublishedUnasked, !files[index].isNamed,
                ReadOptions.Format.publishing(suffix: Path.suffix(of: files[index].inner), asked: asked) != asked
            {
                reading.format = nil
            }
            return Result { () throws(Diagnostic) in
                if options.isAbandoned() { throw Diagnostic(.error, "", file: "") }
                return try files[index].read(reading)
            }
        }
        if options.isAbandoned() { throw BuildError([]) }
        let (emptied, trimmed) = try select(&results, by: options.selection)
        // A copy would hold the rows that were dropped.
        let downloads = isSinglePage ? [] : linkedDownloads(results).subtracting(trimmed)
        let sources = files.contains(where: Self.isData) ? Array(zip(files, results)) : []
        let written = Set(sources.filter { !Self.isData($0.0) && (try? $0.1.get())?.isDraft == false }.map(\.0.url))
        var (kept, documents, owners) = ([Int](), [Document](), [String: String]())
        documents.reserveCapacity(files.count)
        for (index, (file, result)) in zip(files, results).enumerated() where !emptied.contains(index) {
            let isData = Self.isData(file) && (try? result.get())?.isOPML != true
            if isData, downloads.contains(where: { Path.isWithin(file.absolutePath, folder: $0) }) { continue }
            switch result {
            case .failure(let error): warnings.append(explain(error, in: file))
            case .success(let document) where !file.isNamed && document.isDraft: continue
            case .success where isData && written.contains(file.url):
                let message = "another document has the URL '\(file.url)', so this has no page; rename or exclude it"
                warnings.append(Diagnostic(.warning, message, file: file.path))
            case .success(var document):
                warnings += document.diagnostics
                if let other = owners.updateValue(file.path, forKey: file.url) {
                    let message = "this and \(other) both want the URL '\(file.url)'; rename or exclude one"
                    warnings.append(Diagnostic(.error, message, file: file.path))
                }
                if let title = file.title, !document.prose.hasOwnTitle { document.title = title }
                if let former = file.formerURL { redirects[former] = redirects[former] ?? file.url }
                kept.append(index)
                documents.append(document)
            }
        }
        if kept.isEmpty, !warnings.contains(where: { $0.severity == .error }) {
            warnings.append(Diagnostic(.error, "there is nothing to publish", file: roots[0].path))
        }
        if warnings.contains(where: { $0.severity == .error }) { throw BuildError(warnings) }
        keepFiles(at: kept)
        warnings += warnings(forNoticesIn: documents)
        if isMarkdownOnly { settleAddresses() }
        warnings += warningsOfRedirects
        return documents
    }

    /// A JSON or XML file that happens to be in a folder need not be an outline at all.
    private static func isData(_ file: File) -> Bool {
        !file.isNamed && ["json", "xml"].contains(Path.suffix(of: file.inner))
    }

    private func explain(_ error: Diagnostic, in file: File) -> Diagnostic {
        if !file.isNamed, error.kind == Document.emptyFileMessage {
            return Diagnostic(.warning, "the file is empty, so it has no page", file: file.path, line: 1)
        }
        guard Self.isData(file), (try? Files.read(file.path))?.withView({ $0.find("<opml") }) == nil else {
            return error
        }
        return Diagnostic(
            .warning, "this has no page, since \(error.message); exclude it if it is no outline", file: error.file,
            line: error.line, column: error.column, kind: "unreadable data")
    }

    /// The data files that some document links to by naming no row in them, and the ready-made folders that one links to.
    private func linkedDownloads(_ results: [Result<Document, Diagnostic>]) -> Set<String> {
        var (downloads, seen) = (Set<String>(), Set<String>())
        guard files.contains(where: Self.isData) else { return downloads }
        for case (let file, .success(var document)) in zip(files, results) {
            document.rewriteLocalAddresses { reference in
                let address = LocalAddress(reference.address)
                let target = file.absolutePath(of: address.path)
                if ["json", "xml"].contains(Path.suffix(of: target)) {
                    if address.fragment == nil, target != file.absolutePath { downloads.insert(target) }
                } else if !address.path.isEmpty, seen.insert(target).inserted, let folder = readyMadeFolder(at: target)
                {
                    downloads.insert(folder)
                }
                return nil
            }
        }
        return downloads
    }

    /// The folder that a path names, if it has an index.html of its own and none of the site's writing.
    func readyMadeFolder(at path: String) -> String? {
        let folder = Path.name(of: path) == Self.frontURL ? Path.folder(of: path) : path
        guard Files.isFile(Path.join(folder, Self.frontURL)),
            !files.contains(where: { !Self.isData($0) && Path.isWithin($0.absolutePath, folder: folder) })
        else { return nil }
        return folder
    }
}

extension Project.File {
    static func frontMatter(title: String) -> String { "---\ntitle: \(Escaping.json.quoted(title))\n---\n" }

    func read(_ options: ReadOptions) throws(Diagnostic) -> Document {
        if let text { return try Document(bytes: text.utf8, name: path, options: options) }
        do { return try Document(contentsOf: path, options: options) } catch {
            // A project's empty chapter has a name, and an address that must answer.
            guard error.kind == Document.emptyFileMessage, let title else { throw error }
            return try Document(bytes: Self.frontMatter(title: title).utf8, name: path, options: options)
        }
    }

    /// Where a link in this file leads among the sources. A path that starts with a slash starts from the root.
    func absolutePath(of link: String) -> String {
        let start = Path.isAbsolute(link) ? root.resolved : Path.folder(of: absolutePath)
        return "/" + (Path.confined(start + "/" + link) ?? "")
    }
}
