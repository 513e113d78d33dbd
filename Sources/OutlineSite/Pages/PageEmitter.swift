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

    init(_ page: Page, place: PagePlace?, shared: SharedPageValues) {
        (self.page, self.place, self.shared) = (page, place, shared)
        layout = PageLayout(page, openLevels: shared.site.settings.openLevels)
        hasCheckboxes = page.document.rows.contains { $0.isChecked != nil }
        columns = TableColumns(page.document)
        translation = shared.site.theme.translation(for: page.language)
        titleEnd = page.titleEnd
    }

    var site: Site { shared.site }
    var root: String { shared.root }
    var templates: PageTemplates { translation.templates }
    var strings: StringTable { translation.strings }
    var index: FilterIndex {
        FilterIndex(
            page: page, isOpen: layout.isOpen, topRows: layout.isComplete ? nil : layout.topRows, keys: columns.keys)
    }

    /// Beside the page, so that the relative links of its rows hold.
    static func continuationURL(_ number: Int, of url: String) -> String {
        "\(Path.droppingSuffix(url)).part-\(number + 1).html"
    }

    /// The page comes last. Its index must be made first, since the page names that by its hashes.
    func files(sendingIndexTo output: Output) -> [OutputFile] {
        let origin = page.document.path.nonEmpty
        let indexPaths = hasIndexFiles ? index.emit(to: output) : nil
        var files: [OutputFile] = []
        let feedList = page.document.hasFeeds ? Path.droppingSuffix(page.url) + ".opml" : nil
        if let feedList { files.append(OutputFile(path: feedList, origin: origin, write: writeFeedList)) }
        for number in 0..<layout.continuationCount {
            let url = Self.continuationURL(number, of: page.url)
            files.append(OutputFile(path: url, origin: origin) { self.writeContinuation(number, to: $0) })
        }
        let download = feedList.map { Path.name(of: $0).percentEncoded }
        files.append(
            OutputFile(path: page.url, origin: origin) { self.writePage(indexPaths, download: download, to: $0) })
        return files
    }

    var selfContainedFile: OutputFile {
        OutputFile(path: page.url) { [self] output in
            let feedList = page.document.hasFeeds ? String.build(writeFeedList) : nil
            writePage(nil, download: feedList?.withBytes { Assets.dataURL($0, name: "index.opml") }, to: output)
        }
    }

    private var hasIndexFiles: Bool {
        guard layout.isComplete else { return true }
        // Most pages are plainly small, and their index is then made only once, when they are written.
        let estimate = page.document.allText.count * 2 + page.document.rows.count * 100
        guard estimate >= Self.inlineIndexBytes else { return false }
        let index = index
        return index.partNames.reduce(0) { $0 + index.part(named: $1).count } > Self.inlineIndexBytes
    }

    @Sendable private func writeFeedList(to output: ByteBuffer) {
        Export(page.document, to: output).writeOPML(isPublic: true)
    }

    /// - Parameter indexPaths: nil for an index that goes inside the page.
    private func writePage(_ indexPaths: FilterIndex.Paths?, download: String?, to output: ByteBuffer) {
        var variables = pageVariables()
        variables += [
            "rows": .written { [self] in writeStaticRows(to: $0) },
            "scripts": .written { [self] in
                writeConfiguration(indexPaths, to: $0)
                $0.append(translation.scriptStrings)
                $0.append(shared.bodyScripts)
                if let script = shared.diagramScript, page.document.hasDiagrams { $0.append(script) }
            },
            "headScripts": .text(robotsTag + headScripts + preloads(of: indexPaths)),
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
        let addresses = firstParts + shared.site.assets.scriptAddresses(.body, root: root)
        return addresses.map { "<link rel=\"preload\" as=\"script\" href=\(Escaping.html.quoted($0))>" }.joined()
    }

    private func rowWriter(to output: ByteBuffer) -> RowWriter {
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

    /// Where a reader without scripts finds a row that is not in the page's own HTML.
    private func address(ofRow row: Int) -> String {
        if shared.site.assets.areInline { return "#tp:all" }
        return (continuationAddress(row / PageLayout.rowsPerPage) ?? "") + "#" + page.ids[row].string.percentEncoded
    }

    private func continuationAddress(_ number: Int) -> String? {
        guard (0..<layout.continuationCount).contains(number) else { return nil }
        return Path.name(of: Self.continuationURL(number, of: page.url)).percentEncoded
    }

    /// A stretch of rows, all open, under the ancestors of its first.
    private func writeRows(_ range: Range<Int>, to output: ByteBuffer) {
        var writer = rowWriter(to: output)
        let ancestors = page.document.hierarchy.ancestors(of: range.lowerBound).prefix(PageLayout.nestingLimit + 1)
        writer.write(Array(ancestors) + Array(range), isOpen: nil, titlesOnlyBefore: range.lowerBound)
    }

    private func writeContinuation(_ number: Int, to output: ByteBuffer) {
        let rows = page.document.rows.indices.dropFirst(number * PageLayout.rowsPerPage).prefix(PageLayout.rowsPerPage)
        var variables = pageVariables()
        variables += [
            "part": .object([
                "number": .text(strings.number(number + 1)), "count": .text(strings.number(layout.continuationCount)),
                "first": .text(Path.name(of: page.url).percentEncoded),
                "before": .optional(continuationAddress(number - 1)),
                "after": .optional(continuationAddress(number + 1)),
            ]),
            "isHeadedByRow": .flag(titleEnd > rows.lowerBound), "rows": .written { [self] in writeRows(rows, to: $0) },
        ]
        if number > 0 { variables += ["intro": .text("")] }
        // Enough for rows of the usual length, so that the output is not copied as it grows.
        output.reserveCapacity(extra: rows.count * (400 + page.document.allText.count / page.document.rows.count))
        templates.page.render(.object(variables), to: output)
    }
}
