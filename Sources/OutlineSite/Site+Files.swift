import Mustache
import OutlineBytes
import OutlineInput
import OutlinePlatform

extension Site {
    var assets: Assets { theme.assets(inline: false, reloadsLive: options.reloadsLive) }

    /// Everything that goes into the output folder.
    func files() throws(BuildError) -> [OutputFile] {
        let assets = assets
        let keep: OutputFile.Keeper = { [isLarge] in isLarge ? $0.map(\.lightened) : $0 }
        let rendered = files(of: pages, assets: assets, keptBy: keep)
        return try files(around: rendered, search: search?.value.files(keptBy: keep) ?? [], assets: assets)
    }

    /// Adds the rest of the site to the files of its pages, which come late so that they never name a file not yet there.
    func files(around rendered: [OutputFile], search: [OutputFile], assets: Assets) throws(BuildError) -> [OutputFile] {
        var files = assets.files + search
        files.append(OutputFile(path: ".nojekyll", text: ""))
        // An old site among the sources has a catalogue, whose name alone carries no hash.
        files += copies.filter { project.isSinglePage || $0.key != RankedIndex.cataloguePath }.sorted(by: <).map {
            OutputFile(path: $0.key, copying: $0.value)
        }
        if let sidebar { files.append(sidebar.script) }
        files += rendered
        files += withFormerParts(assets: assets).redirectFiles(
            strings: theme.translation(for: pages[0].language).strings)
        files += project.generatedFiles.sorted(by: <).map { OutputFile(path: $0, text: $1) }
        if pages.count > 1, !files.contains(where: { $0.path.lowercased() == "llms.txt" }) {
            files.append(machineIndex)
        }
        if project.baseURL != nil { files += hostingFiles(assets: assets) }
        if options.reloadsLive { files.append(Self.stamp()) }
        return try Self.distinct(files)
    }

    func files(of pages: [Page], assets: Assets, keptBy keep: OutputFile.Keeper) -> [OutputFile] {
        var byRoot: [String: PageFrame] = [:]
        let frames = pages.indices.map { index in
            let root = project.root(from: pages[index].path)
            if byRoot[root] == nil { byRoot[root] = PageFrame(site: self, assets: assets, root: root) }
            return byRoot[root]!
        }
        let rendered = parallelMap(count: pages.count) { PageFiles(pages[$0], in: frames[$0]).files(keptBy: keep) }
        return Array(rendered.reversed().joined())
    }

    static func distinct(_ files: [OutputFile]) throws(BuildError) -> [OutputFile] {
        // Some file systems ignore case, and a site should be the same on all of them.
        var places: [String: Int] = [:]
        var distinct: [OutputFile] = []
        for file in files {
            let name = file.path.lowercased()
            guard let place = places[name] else {
                places[name] = distinct.count
                distinct.append(file)
                continue
            }
            let other = distinct[place]
            // An asset's name holds its hash, so two of one name are the same.
            if Path.folder(of: file.path) == Assets.folder {
                if file.staged != nil { distinct[place] = file }
                continue
            }
            let owners = [other, file].map { $0.origin ?? "treepress itself" }
            throw BuildError(
                "\(owners[0]) and \(owners[1]) both want the URL '\(file.path)'; rename one",
                file: file.origin ?? owners[0])
        }
        return distinct
    }

    /// The project, with redirects from where the outline's continuation pages stand when it is the front page.
    private func withFormerParts(assets: Assets) -> Project {
        guard pages[0].path != Project.frontURL else { return project }
        var project = project
        let outline = PageFiles(site: self, page: pages[0], assets: assets)
        guard let home = pages.first(where: { $0.path == Project.frontURL }), project.prose.dialect.isDefault else {
            return project
        }
        let front = PageFiles(site: self, page: home, assets: assets)
        for number in (0..<outline.continuationCount).dropFirst(front.continuationCount) {
            project.redirects[front.continuationPath(number)] = outline.continuationPath(number)
        }
        return project
    }

    func address(of page: Page) -> String? {
        page.path == Project.notFoundURL ? nil : project.fullAddress(of: page.path)
    }

    /// The sitemap and the page for a missing address, unless the project has its own.
    private func hostingFiles(assets: Assets) -> [OutputFile] {
        let frame = PageFrame(site: self, assets: assets, url: Project.notFoundURL)
        let outline = PageFiles(pages[0], in: frame)
        let notFound = OutputFile(path: Project.notFoundURL) {
            var variables = frame.variables
            variables += outline.languageVariables
            outline.templates.notFound?.render(.object(variables), to: $0)
        }
        let urls = pages.map(\.path).filter { $0 != Project.notFoundURL }
        return (project.sitemaps(of: urls) + (urls.count == pages.count ? [notFound] : [])).filter {
            copies[$0.path] == nil
        }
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
        page.document.rewriteLocalAddresses { reference in
            let address = LocalAddress(reference.address)
            return embedded[address.path].map { $0 + address.hash(address.fragment?.percentEncoded) }
        }
        let output = ByteBuffer()
        PageFiles(site: self, page: page, assets: theme.assets(inline: true, reloadsLive: false)).writeSelfContained(
            to: output)
        output.append(SinglePageFile.signature)
        return output
    }
}
