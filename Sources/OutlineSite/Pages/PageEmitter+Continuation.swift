import Mustache
import OutlineBytes
import OutlineContent
import OutlineInput
import OutlinePlatform
import OutlineTheme

/// The further pages that hold a long outline's rows for readers without scripts.
extension PageEmitter {
    /// The whole of a split outline has none, since its branches are such pages.
    var continuationCount: Int { page.isSiteOutline && site.linked.isOneOutline ? 0 : layout.continuationCount }

    /// Beside the page, so that the relative links of its rows hold.
    static func continuationURL(_ number: Int, of url: String) -> String {
        "\(Path.droppingSuffix(url)).part-\(number + 1).html"
    }

    /// Whether a row of the site's outline is a copy of one in a page, where it can be read.
    private func isOnOtherPage(_ row: Int) -> Bool {
        page.isSiteOutline && page.document[page.document.details(of: row).page].find("#") != nil
    }

    /// Where a reader without scripts finds a row that is not in the page's own HTML.
    func address(ofRow row: Int) -> String {
        if shared.site.assets.areInline { return "#tp:all" }
        if isOnOtherPage(row) { return page.document.string(page.document.details(of: row).page) }
        if continuationCount == 0 {
            let branch = site.linked.movedRows.values.first?.address(ofRow: row)
            return root + (branch ?? site.linked.addresses.home) + "#" + page.ids[row].string.percentEncoded
        }
        return (continuationAddress(row / PageLayout.rowsPerPage) ?? "") + "#" + page.ids[row].string.percentEncoded
    }

    private func continuationAddress(_ number: Int) -> String? {
        guard (0..<continuationCount).contains(number) else { return nil }
        return Path.name(of: Self.continuationURL(number, of: page.url)).percentEncoded
    }

    /// A stretch of rows, all open, under the ancestors of its first.
    func writeRows(_ range: Range<Int>, to output: ByteBuffer) {
        var writer = rowWriter(to: output)
        let ancestors = page.document.hierarchy.ancestors(of: range.lowerBound).prefix(PageLayout.nestingLimit + 1)
        writer.write(
            Array(ancestors).filter { !isOnOtherPage($0) } + range.filter { !isOnOtherPage($0) }, isOpen: nil,
            titlesOnlyBefore: range.lowerBound)
    }

    func writeContinuation(_ number: Int, to output: ByteBuffer) {
        let rows = page.document.rows.indices.dropFirst(number * PageLayout.rowsPerPage).prefix(PageLayout.rowsPerPage)
        var variables = pageVariables()
        variables += [
            "part": .object([
                "number": .text(strings.number(number + 1)), "count": .text(strings.number(continuationCount)),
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
