import OutlineBytes
import OutlineContent
import OutlineInput
import OutlinePlatform

/// A page as the ranked index sees it: its names, and its text in the sections that a result can lead to.
package final class SearchedPage: Sendable {
    struct Section {
        /// The row that heads it, or nil for the text at the top of the page.
        let head: Int?
        /// The rows whose text it holds.
        let rows: Range<Int>
    }

    let page: Page
    /// From the top of the site.
    let address: String
    /// The author's label for the page in the navigation.
    let label: String
    /// The labels of the entries above that one, outermost first.
    let path: [String]
    let sections: [Section]
    private let isTitledByRow: Bool

    package init(_ page: Page, label: String, path: [String]) {
        (self.page, self.label, self.path) = (page, label, path)
        address = page.url.percentEncoded
        isTitledByRow = page.isTitledByRow
        sections = Self.sections(of: page.document, from: isTitledByRow ? 1 : 0)
    }

    /// The last name in its address, which is often what people call it.
    var fileName: String {
        let stem = Path.droppingSuffix(page.url)
        return Path.name(of: Path.name(of: stem) == "index" ? Path.folder(of: stem) : stem)
    }

    /// In prose each heading starts one. In an outline each row is one. A link to a branch is found on its own page.
    private static func sections(of document: Document, from first: Int) -> [Section] {
        let heads = (first..<document.rows.count).filter {
            (!document.isProse || document.rows[$0].heading > 0) && document.details(of: $0).page.isEmpty
                && !document.rows[$0].isUnsearched
        }
        let ends = heads + [document.rows.count]
        return [Section(head: nil, rows: 0..<ends[0])]
            + zip(heads, ends.dropFirst()).map { Section(head: $0, rows: $0..<$1) }
    }

    /// How many of the sections that follow one stand under its head.
    func sectionCount(below number: Int) -> Int {
        guard let head = sections[number].head, !page.document.hierarchy.isLeaf(head) else { return 0 }
        let end = page.document.hierarchy.end(of: head)
        return sections.partitionPoint { $0.rows.lowerBound >= end } - number - 1
    }

    /// Makes a list of rows into the way to a section: its head, after the nearest three above that, without the page's own.
    /// - Returns: how many at its start are as they were. Neighbours share most of their way.
    func follow(_ section: Section, along way: inout [Int]) -> Int {
        let start = way.count
        var row = section.head
        while let step = row, way.count - start < 4, step > 0 || !isTitledByRow {
            way.insert(step, at: start)
            row = page.document.hierarchy.parent(of: step)
        }
        let kept = (0..<min(start, way.count - start)).prefix { way[$0] == way[start + $0] }.count
        way.removeFirst(start)
        return kept
    }

    func title(of row: Int) -> ByteView { page.document[page.document.rows[row].title.plain] }

    /// All that the filter would look in, but for the section's own title.
    func forEachText(in section: Section, _ body: (ByteView) -> Void) {
        if section.head == nil { body(page.document[page.document.intro.plain]) }
        for row in section.rows where page.document.details(of: row).page.isEmpty {
            if row != section.head, row > 0 || !isTitledByRow { body(title(of: row)) }
            page.document.forEachSearchedDetail(of: row, body)
        }
    }
}
