import Mustache
import OutlineBytes
import OutlineInput
import OutlinePlatform

extension Site {
    /// Everything that goes into the output folder. Pages come last, so that they never name a file not yet there.
    func files() throws(BuildError) -> [OutputFile] {
        let assets = theme.assets(inline: false, reloadsLive: options.reloadsLive)
        let rendered = parallelMap(count: pages.count) {
            PageFiles(site: self, page: pages[$0], assets: assets).files()
        }
        var files = assets.files + [OutputFile(path: ".nojekyll", text: "")]
        files += copies.sorted(by: <).map { OutputFile(path: $0.key, copying: $0.value) }
        files += rendered.reversed().joined()
        if let base = baseURL { files += hostingFiles(base: base, assets: assets) }
        if options.reloadsLive { files.append(Self.stamp(for: files)) }

        // Some file systems ignore case, and a site should be the same on all of them.
        var owners: [String: OutputFile] = [:]
        var distinct: [OutputFile] = []
        for file in files {
            guard let other = owners.updateValue(file, forKey: file.path.lowercased()) else {
                distinct.append(file)
                continue
            }
            // An asset's name holds its hash, so two of one name are the same.
            if Path.folder(of: file.path) == Assets.folder { continue }
            let owners = [other, file].map { $0.origin ?? "treepress itself" }
            throw BuildError(
                "\(owners[0]) and \(owners[1]) both want the URL '\(file.path)'; rename one",
                file: file.origin ?? owners[0])
        }
        return distinct
    }

    var baseURL: String? { options.baseURL.map { $0.hasSuffix("/") ? $0 : $0 + "/" } }

    func address(of page: Page) -> String? {
        let path = Path.name(of: page.path) == "index.html" ? String(page.path.dropLast("index.html".count)) : page.path
        return baseURL.map { $0 + path.percentEncoded }
    }

    private func hostingFiles(base: String, assets: Assets) -> [OutputFile] {
        let entries = pages.map { "  <url><loc>\(Escaping.xml(address(of: $0)!))</loc></url>\n" }
        let sitemap = """
            <?xml version="1.0" encoding="UTF-8"?>
            <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
            \(entries.joined())</urlset>

            """
        // A host serves this page at any depth, so its links start from the top.
        let root = "/" + Path.names(in: base).dropFirst(2).map { $0 + "/" }.joined()
        let variables = PageFiles(site: self, page: pages[0], assets: assets).sharedVariables(root: root)
        let notFound = OutputFile(path: "404.html") { [theme] in theme.notFound.render(.object(variables), to: $0) }
        let hasOwn404 = pages.contains { $0.path == notFound.path }
        return [OutputFile(path: "sitemap.xml", text: sitemap)] + (hasOwn404 ? [] : [notFound])
    }

    /// The file that an open page polls under `--watch`. It changes whenever the site does.
    private static func stamp(for files: [OutputFile]) -> OutputFile {
        let hashes = parallelMap(count: files.count) { (try? files[$0].contents())?.withView { stableHash($0) } ?? 0 }
        let stamp = "\(hashes)".withBytes { stableHash($0) }
        return OutputFile(
            path: Assets.folder + "/stamp.js", text: "treepressStamp(\"\(hexadecimal(stamp, digits: 16))\");\n")
    }

    package func renderSinglePage() throws(BuildError) -> ByteBuffer {
        guard pages.count == 1 else {
            let message = "one self-contained file holds one document; give a single input, or write to a folder"
            throw BuildError(message, file: inputName)
        }
        var page = pages[0]
        var embedded: [String: String] = [:]
        for (path, source) in copies.sorted(by: <) {
            embedded[path] = try OutputFile(path: path, copying: source).contents().withView {
                Assets.dataURL($0, name: path)
            }
        }
        page.document.rewriteLocalAddresses { embedded[LocalAddress($0.address).path] }
        let output = ByteBuffer()
        PageFiles(site: self, page: page, assets: theme.assets(inline: true, reloadsLive: false)).writeSelfContained(
            to: output)
        output.append(SinglePageFile.signature)
        return output
    }
}
