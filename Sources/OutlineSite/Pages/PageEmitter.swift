import Mustache
import OutlineBytes
import OutlineContent
import OutlineExport
import OutlineInput
import OutlineOutput
import OutlinePlatform
import OutlineSearch
import OutlineTheme

/// The files of one page: its HTML, its index, its continuation pages and its feed list.
final class PageEmitter: Sendable {
    /// An index this small goes inside the page, which saves a request.
    private static let inlineIndexBytes = 200_000

    /// The files that a page names by their hashes.
    struct DataPaths: Sendable {
        /// Nil for an index that goes inside the page.
        var index: FilterIndex.Paths?
        var sharedScript: String?
        var movedRows: [String]?
    }

    let page: Page
    /// Nil for a page that stands alone, and for a site's outline.
    let place: PagePlace?
    let shared: SharedPageValues
    let layout: PageLayout
    let hasCheckboxes: Bool
    let columns: TableColumns
    let translation: Translation
    /// One past the rows under the row that is the page's `h1`, or 0.
    let titleEnd: Int
    let editionValues: EditionValues?

    init(_ page: Page, place: PagePlace?, shared: SharedPageValues) {
        (self.page, self.place, self.shared) = (page, place, shared)
        layout = PageLayout(page, openLevels: shared.site.settings.openLevels)
        hasCheckboxes = page.document.rows.contains { $0.isChecked != nil }
        columns = TableColumns(page.document)
        translation = shared.site.theme.translation(for: page.language)
        titleEnd = page.titleEnd
        editionValues =
            shared.hasOtherEditions
            ? EditionValues(page, of: shared.site, root: shared.root, strings: translation.strings) : nil
    }

    var site: Site { shared.site }
    var root: String { shared.root }
    var templates: PageTemplates { translation.templates }
    var strings: StringTable { translation.strings }
    var index: FilterIndex {
        FilterIndex(
            page: page, isOpen: layout.isOpen, topRows: layout.isComplete ? nil : layout.topRows, keys: columns.keys,
            holdsTextOnce: holdsTextOnce)
    }

    /// Whether it gets its script's words and row template from a `SharedScript`.
    var hasSharedScript: Bool { !site.assets.areInline && (shared.hasFrame || page.document.isProse) }

    /// Whether its script takes the text of its rows from their HTML.
    var holdsTextOnce: Bool {
        hasSharedScript && layout.isComplete && templates.hasUsualRows
    }

    /// The page comes last. Its data must be made first, since the page names that by its hashes.
    func files(sendingDataTo output: Output) -> [OutputFile] {
        let origin = page.document.path.nonEmpty
        let paths = DataPaths(
            index: hasIndexFiles ? index.emit(to: output) : nil,
            sharedScript: hasSharedScript ? emitSharedScript(to: output) : nil,
            movedRows: site.linked.movedRows[page.url]?.emit(to: output))
        var files: [OutputFile] = []
        let feedList = page.document.hasFeeds ? Path.droppingSuffix(page.url) + ".opml" : nil
        if let feedList { files.append(OutputFile(path: feedList, origin: origin, write: writeFeedList)) }
        for number in 0..<continuationCount {
            let url = Self.continuationURL(number, of: page.url)
            files.append(OutputFile(path: url, origin: origin) { self.writeContinuation(number, to: $0) })
        }
        let download = feedList.map { Path.name(of: $0).percentEncoded }
        files.append(OutputFile(path: page.url, origin: origin) { self.writePage(paths, download: download, to: $0) })
        return files
    }

    var selfContainedFile: OutputFile {
        OutputFile(path: page.url) { [self] output in
            let feedList = page.document.hasFeeds ? String.build(writeFeedList) : nil
            writePage(
                DataPaths(), download: feedList?.withBytes { Assets.dataURL($0, name: "index.opml") },
                to: output)
        }
    }

    private func emitSharedScript(to output: Output) -> String {
        let kind = "\(page.language ?? "") \([isArticle, hasCheckboxes, columns.isEmpty])"
        if let known = shared.scriptOfKind.withLock({ $0[kind] }) { return known }
        let script = SharedScript(translation, variables: isFramed ? .object(pageVariables()) : nil)
        Output(output, under: "").add(script.file)
        if templates.sharesByKind { shared.scriptOfKind.withLock { $0[kind] = script.file.path } }
        return script.file.path
    }

    private var hasIndexFiles: Bool {
        guard layout.isComplete else { return true }
        if holdsTextOnce { return false }
        // Most pages are plainly small, and their index is then made only once, when they are written.
        let estimate = page.document.allText.count * 2 + page.document.rows.count * 100
        guard estimate >= Self.inlineIndexBytes else { return false }
        let index = index
        return index.partNames.reduce(0) { $0 + index.part(named: $1).count } > Self.inlineIndexBytes
    }

    @Sendable private func writeFeedList(to output: ByteBuffer) {
        Export(page.document, to: output).writeOPML(isPublic: true)
    }

    private func writePage(_ paths: DataPaths, download: String?, to output: ByteBuffer) {
        // It must run before all others, and a site's first ones stand in the head.
        let sharedTag = paths.sharedScript.map {
            "<script src=\(Escaping.html.quoted(shared.assetRoot + $0)) defer></script>\n"
        }
        let isSharedInHead = shared.hasFrame && templates.hasHeadScripts
        let strings = "<script type=\"application/json\" id=\"tp:strings\">\(translation.scriptStrings)</script>\n"
        var variables = pageVariables()
        variables += [
            "rows": .written { [self] in writeStaticRows(to: $0) },
            "scripts": .written { [self] in
                writeConfiguration(paths, to: $0)
                $0.append(isSharedInHead && sharedTag != nil ? "" : sharedTag ?? strings)
                $0.append(shared.bodyScripts)
                if let script = shared.diagramScript, page.document.hasDiagrams { $0.append(script) }
            },
            "headScripts": .text(
                robotsTag + (editionValues?.headLinks ?? "") + (isSharedInHead ? sharedTag ?? "" : "") + headScripts
                    + preloads(of: paths.index)),
            "download": .optional(download),
        ]
        if shared.site.assets.areInline, !layout.isComplete {
            variables += ["allRows": .text(String.build { writeRows(page.document.rows.indices, to: $0) })]
        }
        templates.page.render(.object(variables), to: output)
    }

    private var headScripts: String {
        OwnAddress.isFolder(page.url) ? shared.headScripts.ofFolder : shared.headScripts.ofFile
    }

    /// The browser would find these only after it has laid out thousands of rows.
    private func preloads(of indexPaths: FilterIndex.Paths?) -> String {
        guard !layout.isComplete, let indexPaths else { return "" }
        let firstParts = indexPaths.parts.filter { ["shape", "top"].contains($0.name) }.map { root + $0.path }
        let addresses = firstParts + shared.site.assets.scriptAddresses(.body, root: shared.assetRoot)
        return addresses.map { "<link rel=\"preload\" as=\"script\" href=\(Escaping.html.quoted($0))>" }.joined()
    }

    func rowWriter(to output: ByteBuffer) -> RowWriter {
        let context = RowContext(page: page, template: templates.row, titleEnd: titleEnd, untitled: strings["untitled"])
        return RowWriter(page: page, template: templates.row, context: context, output: output)
    }

    private func writeStaticRows(to output: ByteBuffer) {
        var writer = rowWriter(to: output)
        writer.write(layout.staticRows, isOpen: layout.isOpen) { parent, first in
            let count = page.document.hierarchy.children(of: parent).count { $0 >= first }
            let variables: TemplateObject = [
                "count": .text(strings.number(count)), "url": .text(address(ofRow: first)),
            ]
            templates.more.render(.object(variables), to: output)
        }
    }
}
