import OutlineContent
import OutlineCore
import OutlineInput

/// Which rows start open, and which are in the page's own HTML.
struct PageLayout: Sendable {
    /// About this many rows make a page.
    static let rowsPerPage = 2000
    /// Deeper rows are drawn without further nesting: browsers cannot nest elements without limit.
    static let nestingLimit = 48

    /// The script of a longer outline has enough to do, without the browser first reading rows that it will replace.
    /// A field costs as much to draw as a row, and so counts as one.
    private static let huge = (rowCount: 200_000, staticRows: 200)

    let isOpen: [Bool]
    /// In document order. A row's ancestors and earlier siblings are always among them.
    let staticRows: [Int]
    /// Those that a reader meets first, which include the static ones.
    let topRows: [Int]

    var isComplete: Bool { staticRows.count == isOpen.count }
    /// How many further pages hold all the rows, for readers without scripts.
    var continuationCount: Int { isComplete ? 0 : (isOpen.count - 1) / Self.rowsPerPage + 1 }

    init(_ page: Page, openLevels: Int?) {
        isOpen = page.document.firstFolds(
            openLevels: openLevels, opensAll: page.document.isProse && !page.isSiteOutline)
        let hierarchy = page.document.hierarchy
        topRows = Self.chooseRows(Self.rowsPerPage, of: hierarchy, isOpen: isOpen)
        let isHuge =
            hierarchy.count > Self.rowsPerPage && hierarchy.count + page.document.attributeCount > Self.huge.rowCount
        staticRows = isHuge ? Self.chooseRows(Self.huge.staticRows, of: hierarchy, isOpen: isOpen) : topRows
    }

    /// The rows that show at first, and then the others breadth-first.
    private static func chooseRows(_ count: Int, of hierarchy: Hierarchy, isOpen: [Bool]) -> [Int] {
        let nests = { (row: Int) in hierarchy.level(of: row) < nestingLimit }
        if hierarchy.count <= count, hierarchy.rows.allSatisfy(nests) { return Array(hierarchy.rows) }
        var chosen: [Int] = []
        var row = 0
        while row < hierarchy.count, chosen.count < count {
            chosen.append(row)
            row = isOpen[row] && nests(row) ? row + 1 : hierarchy.end(of: row)
        }
        var waiting = chosen.filter { !isOpen[$0] }.sorted { hierarchy.level(of: $0) < hierarchy.level(of: $1) }[...]
        while chosen.count < count, let parent = waiting.popFirst() {
            let children = nests(parent) ? hierarchy.children(of: parent).prefix(count - chosen.count) : []
            chosen += children
            waiting += children
        }
        return chosen.sorted()
    }
}
