import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The files of one page after an edit, ahead of the rest of the site.
package struct RedrawnPage: Sendable {
    let files: [OutputFile]
    package let url: String
    package let diagnostics: [Diagnostic]

    package func publish(to folder: String) throws(BuildError) {
        _ = try OutputFolder(path: folder, keepsOthers: true).write(files)
    }
}

/// What watching needs of a site.
extension Site {
    /// The file that an open page polls. Each is different, so that the page reloads.
    static func stamp() -> OutputFile {
        OutputFile(path: Assets.folder + "/stamp.js", text: "treepressStamp(\"\(UInt64.random(in: 0 ... .max))\");\n")
    }

    /// The folders in which a new file may become part of the site.
    package var sourceFolders: [String] {
        let named = Set(project.files.filter(\.isNamed).map(\.root.path))
        return project.roots.map(\.path).filter { !named.contains($0) }
    }

    /// Every file that the site was made from, or that it looked for, apart from those that it copies.
    package var sourcePaths: [String] {
        pages.flatMap { [$0.document.path] + $0.document.includedPaths } + project.settingsPaths
            + (links?.targets.missingPaths ?? [])
    }

    package var copiedPaths: [String] { Array(copies.values) }

    /// Reads one page again, and links it to the others as they were.
    /// - Parameter source: the resolved path of its file.
    /// - Returns: nil if that is no page, or if the edit may change the navigation or what is published.
    package func redrawing(_ source: String) -> RedrawnPage? {
        guard var links, !project.isSinglePage, !options.selection.drops, !options.selection.sortsByTitle,
            let index = links.targets.pageBySource[source], case let file = project.files[index],
            file.url != project.outlineURL, let old = pages.first(where: { $0.path == file.url }), old.document.isProse,
            var document = try? file.read(project.readOptions(options))
        else { return nil }
        if let title = file.title, !document.prose.hasOwnTitle { document.title = title }
        guard document.title == old.document.title, document.metadata.elementsEqual(old.document.metadata, by: ==)
        else { return nil }
        let diagnostics = document.diagnostics + links.replace(index, with: Page(document: document, path: file.url))
        var page = old
        page.takeText(of: links.pages[index])
        let images = links.targets.copies.filter { copies[$0.key] == nil }.map { OutputFile(path: $0, copying: $1) }
        let own = PageFiles(site: self, page: page, assets: assets).files { $0 }
        return RedrawnPage(files: images + own + [Self.stamp()], url: file.url, diagnostics: diagnostics)
    }
}
