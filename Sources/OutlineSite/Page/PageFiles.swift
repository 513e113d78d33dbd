import Mustache
import OutlineBytes
import OutlineExport
import OutlineInput
import OutlinePlatform

/// The files of one page: its HTML, its index, its continuation pages and its feed list.
final class PageFiles: Sendable {
    /// An index this small goes inside the page, which saves a request.
    private static let inlineIndexBytes = 200_000

    let site: Site
    let page: Page
    let assets: Assets
    let layout: PageLayout
    let hasCheckboxes: Bool
    let columns: TableColumns
    let translation: Theme.Translation
    /// One past the rows under the row that is the page's `h1`, or 0.
    let titleEnd: Int

    init(site: Site, page: Page, assets: Assets) {
        (self.site, self.page, self.assets) = (site, page, assets)
        layout = PageLayout(page, openLevels: site.options.openLevels)
        hasCheckboxes = page.document.rows.contains { $0.isChecked != nil }
        columns = TableColumns(page.document)
        translation = site.theme.translation(for: page.language)
        titleEnd = site.theme.pageVariables.contains("isHeadedByRow") ? page.titleEnd : 0
    }

    var templates: PageTemplates { translation.templates }
    var strings: StringTable { translation.strings }

    /// The way from the page up to the top of the site.
    var root: String { site.project.root(from: page.path) }
    var continuationCount: Int { layout.isComplete ? 0 : (page.document.rows.count - 1) / PageLayout.rowsPerPage + 1 }

    /// Beside the page, so that the relative links of its rows hold.
    func continuationPath(_ number: Int) -> String { "\(Path.droppingSuffix(page.path)).part-\(number + 1).html" }

    func files() -> [OutputFile] {
        let origin = page.document.path.isEmpty ? nil : page.document.path
        // A small page is one file, whose index is made only when it is written. A large site is mostly such pages.
        let size = page.document.allText.count * 2 + page.document.rows.count * 100
        if layout.isComplete, size < Self.inlineIndexBytes, !page.document.hasFeeds {
            return [
                OutputFile(path: page.path, origin: origin) { [self] in
                    writePage(configuration: inlineConfiguration, download: nil, isSelfContained: false, to: $0)
                }
            ]
        }
        let index = FilterIndex(page: page, layout: layout)
        let names = index.partNames
        var files: [OutputFile] = []
        var parts = layout.isComplete ? names.map { ($0, index.part(named: $0)) } : []
        var addresses: [(String, String)] = []
        if parts.isEmpty || parts.reduce(0, { $0 + $1.1.count }) > Self.inlineIndexBytes {
            files = parallelMap(count: names.count) { index.file(named: names[$0]) }
            (parts, addresses) = ([], zip(names, files).map { ($0, root + $1.path) })
        }
        let lookup = index.isLong && !addresses.isEmpty ? PartLookup(index: index).files() : []
        files += lookup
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
        let configuration = configuration(of: index, inline: parts, addresses: addresses, lookup: lookup.first?.path)
        // The browser would find these only after it has laid out thousands of rows.
        let firstNeeds = addresses.filter { Int($0.0) == nil }.map(\.1) + assets.scriptAddresses(.body, root: root)
        let preloads =
            layout.isComplete
            ? [] : firstNeeds.map { "<link rel=\"preload\" as=\"script\" href=\(Escaping.html.quoted($0))>" }
        return files + [
            OutputFile(path: page.path, origin: origin) { [self, download] in
                writePage(
                    configuration: configuration, preloads: preloads.joined(), download: download,
                    isSelfContained: false, to: $0)
            }
        ]
    }

    private var inlineConfiguration: String {
        let index = FilterIndex(page: page, layout: layout)
        return configuration(of: index, inline: index.partNames.map { ($0, index.part(named: $0)) })
    }

    func writeSelfContained(to output: ByteBuffer) {
        let feeds =
            page.document.hasFeeds
            ? String.build(writeFeedList).withBytes { Assets.dataURL($0, name: "index.opml") } : nil
        writePage(configuration: inlineConfiguration, download: feeds, isSelfContained: true, to: output)
    }

    @Sendable private func writeFeedList(to output: ByteBuffer) {
        Export(page.document, to: output).writeOPML(isPublic: true)
    }

    private func writePage(
        configuration: String, preloads: String = "", download: String?, isSelfContained: Bool, to output: ByteBuffer
    ) {
        var variables = pageVariables()
        variables["rows"] = .text(String.build { writeStaticRows(to: $0, linksOn: !isSelfContained) })
        variables["scripts"] = .text(
            configuration + translation.scriptStrings + assets.scriptTags(.body, root: root) + projectScriptTags)
        variables["headScripts"] = .text(
            assets.scriptTags(.first, root: root) + assets.scriptTags(.head, root: root) + preloads)
        variables["download"] = .optional(download)
        if isSelfContained, !layout.isComplete {
            variables["allRows"] = .text(String.build { writeRows(page.document.rows.indices, to: $0) })
        }
        templates.page.render(.object(variables), to: output)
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
        variables["part"] = .object([
            "number": .text(strings.number(number + 1)), "count": .text(strings.number(continuationCount)),
            "first": .text(Path.name(of: page.path).percentEncoded), "before": .optional(address(number - 1)),
            "after": .optional(address(number + 1)),
        ])
        variables["isHeadedByRow"] = .flag(titleEnd > number * PageLayout.rowsPerPage)
        // The rows go straight into the output, since a million of them are too many to pass through a string.
        let placeholder = "\u{0}rows\u{0}"
        variables["rows"] = .text(placeholder)
        String.build { templates.page.render(.object(variables), to: $0) }.withBytes { frame in
            guard let split = frame.find(placeholder) else { return output.append(frame) }
            output.reserveCapacity(extra: PageLayout.rowsPerPage * 256)
            output.append(frame.part(0..<split))
            writeRows(
                page.document.rows.indices.dropFirst(number * PageLayout.rowsPerPage).prefix(PageLayout.rowsPerPage),
                to: output)
            output.append(frame.part(from: split + placeholder.utf8.count))
        }
    }
}
