import Mustache
import OutlineBytes
import OutlineExport
import OutlineInput
import OutlinePlatform

/// The files of one page: its HTML, its index, its continuation pages and its feed list.
final class PageFiles: Sendable {
    /// An index this small goes inside the page, which saves a request.
    private static let inlineIndexBytes = 200_000

    let frame: PageFrame
    let page: Page
    let layout: PageLayout
    let hasCheckboxes: Bool
    let columns: TableColumns
    let offeredViews: [ViewKind]
    let translation: Theme.Translation
    /// One past the rows under the row that is the page's `h1`, or 0.
    let titleEnd: Int

    init(_ page: Page, in frame: PageFrame) {
        (self.page, self.frame) = (page, frame)
        layout = PageLayout(page, openLevels: frame.site.options.openLevels)
        hasCheckboxes = page.document.rows.contains { $0.isChecked != nil }
        let columns = TableColumns(page.document)
        (self.columns, offeredViews) = (
            columns, frame.site.theme.views.filter { $0.name != "table" || !columns.isEmpty }
        )
        translation = frame.site.theme.translation(for: page.language)
        titleEnd = frame.site.theme.pageVariables.contains("isHeadedByRow") ? page.titleEnd : 0
    }

    convenience init(site: Site, page: Page, assets: Assets) {
        self.init(page, in: PageFrame(site: site, assets: assets, url: page.path))
    }

    var site: Site { frame.site }
    var templates: PageTemplates { translation.templates }
    var strings: StringTable { translation.strings }

    var root: String { frame.root }
    var continuationCount: Int { layout.isComplete ? 0 : (page.document.rows.count - 1) / PageLayout.rowsPerPage + 1 }

    /// Beside the page, so that the relative links of its rows hold.
    func continuationPath(_ number: Int) -> String { "\(Path.droppingSuffix(page.path)).part-\(number + 1).html" }

    func files(keptBy keep: OutputFile.Keeper) -> [OutputFile] {
        let origin = page.document.path.isEmpty ? nil : page.document.path
        // A small page is one file, whose index is made only when it is written. A large site is mostly such pages.
        let size = page.document.allText.count * 2 + page.document.rows.count * 100
        if layout.isComplete, size < Self.inlineIndexBytes, !page.document.hasFeeds {
            return [OutputFile(path: page.path, origin: origin) { [self] in writePage(to: $0) }]
        }
        let index = FilterIndex(page: page, layout: layout)
        let names = index.partNames
        var (files, indexFiles) = ([OutputFile](), IndexFiles())
        if !layout.isComplete || names.reduce(0, { $0 + index.part(named: $1).count }) > Self.inlineIndexBytes {
            files = parallelMap(count: names.count) { keep([index.file(named: names[$0])])[0] }
            let lookup = index.isLong ? PartLookup(index: index).files() : []
            indexFiles = IndexFiles(parts: zip(names, files).map { ($0, $1.path) }, lookup: lookup.first?.path)
            files += lookup
        }
        var download: String?
        if page.document.hasFeeds {
            files.append(
                OutputFile(path: Path.droppingSuffix(page.path) + ".opml", origin: origin, write: writeFeedList))
            download = Path.name(of: files.last!.path).percentEncoded
        }
        for number in 0..<continuationCount {
            files.append(
                OutputFile(path: continuationPath(number), origin: origin) { self.writeContinuation(number, to: $0) })
        }
        return files + [
            OutputFile(path: page.path, origin: origin) { [self, indexFiles, download] in
                writePage(with: indexFiles, download: download, to: $0)
            }
        ]
    }

    func writeSelfContained(to output: ByteBuffer) {
        let feeds =
            page.document.hasFeeds
            ? String.build(writeFeedList).withBytes { Assets.dataURL($0, name: "index.opml") } : nil
        writePage(download: feeds, isSelfContained: true, to: output)
    }

    @Sendable private func writeFeedList(to output: ByteBuffer) {
        Export(page.document, to: output).writeOPML(isPublic: true)
    }

    private func writePage(
        with index: IndexFiles = IndexFiles(), download: String? = nil, isSelfContained: Bool = false,
        to output: ByteBuffer
    ) {
        var variables = pageVariables()
        variables += [
            "rows": .written { [self] in writeStaticRows(to: $0, linksOn: !isSelfContained) },
            "scripts": .written { [self] in
                writeConfiguration(with: index, to: $0)
                $0.append(translation.scriptStrings)
                $0.append(frame.bodyScripts)
            },
            "headScripts": .text(frame.headScripts + preloads(of: index)), "download": .optional(download),
        ]
        if isSelfContained, !layout.isComplete {
            variables += ["allRows": .text(String.build { writeRows(page.document.rows.indices, to: $0) })]
        }
        templates.page.render(.object(variables), to: output)
    }

    /// The browser would find these only after it has laid out thousands of rows.
    private func preloads(of index: IndexFiles) -> String {
        guard !layout.isComplete, !index.parts.isEmpty else { return "" }
        let parts = index.parts.filter { Int($0.name) == nil }.map { root + $0.path }
        return (parts + frame.assets.scriptAddresses(.body, root: root)).map {
            "<link rel=\"preload\" as=\"script\" href=\(Escaping.html.quoted($0))>"
        }.joined()
    }

    private func rowWriter(to output: ByteBuffer) -> RowWriter {
        let context = RowContext(page: page, template: templates.row, titleEnd: titleEnd, untitled: strings["untitled"])
        return RowWriter(page: page, template: templates.row, context: context, output: output)
    }

    private func writeStaticRows(to output: ByteBuffer, linksOn: Bool) {
        var writer = rowWriter(to: output)
        let names = (0..<continuationCount).map { Path.name(of: continuationPath($0)).percentEncoded }
        writer.write(layout.staticRows, isOpen: layout.isOpen) { parent, first in
            let count = page.document.hierarchy.children(of: parent).count { $0 >= first }
            let address =
                linksOn
                ? names[first / PageLayout.rowsPerPage] + "#" + page.ids[first].string.percentEncoded : "#tp:all"
            templates.more.render(.object(["count": .text(strings.number(count)), "url": .text(address)]), to: output)
        }
    }

    /// A stretch of rows, all open, under the ancestors of its first.
    private func writeRows(_ range: Range<Int>, to output: ByteBuffer) {
        var writer = rowWriter(to: output)
        let ancestors = page.document.hierarchy.ancestors(of: range.lowerBound).prefix(PageLayout.nestingLimit + 1)
        writer.write(Array(ancestors) + Array(range), isOpen: nil)
    }

    private func writeContinuation(_ number: Int, to output: ByteBuffer) {
        var variables = pageVariables()
        let address = { [self] (other: Int) in
            (0..<continuationCount).contains(other) ? Path.name(of: continuationPath(other)).percentEncoded : nil
        }
        let rows = page.document.rows.indices.dropFirst(number * PageLayout.rowsPerPage).prefix(PageLayout.rowsPerPage)
        variables += [
            "part": .object([
                "number": .text(strings.number(number + 1)), "count": .text(strings.number(continuationCount)),
                "first": .text(Path.name(of: page.path).percentEncoded), "before": .optional(address(number - 1)),
                "after": .optional(address(number + 1)),
            ]),
            "isHeadedByRow": .flag(titleEnd > rows.lowerBound), "rows": .written { [self] in writeRows(rows, to: $0) },
        ]
        // Enough for rows of the usual length, so that the output is not copied as it grows.
        output.reserveCapacity(extra: rows.count * (400 + page.document.allText.count / page.document.rows.count))
        templates.page.render(.object(variables), to: output)
    }
}
