import OutlineCore
import OutlineInput

/// Which rows start open, and which are in the page's own HTML.
struct PageLayout: Sendable {
    /// About this many rows make a page.
    static let rowsPerPage = 2000
    /// Deeper rows are drawn without further nesting: browsers cannot nest elements without limit.
    static let nestingLimit = 48

    let isOpen: [Bool]
    /// In document order. A row's ancestors and earlier siblings are always among them.
    let staticRows: [Int]

    var isComplete: Bool { staticRows.count == isOpen.count }

    init(_ page: Page, openLevels: Int?) {
        isOpen = page.document.firstFolds(openLevels: openLevels, opensAll: page.document.isProse && !page.isSiteIndex)
        staticRows = Self.chooseRows(of: page.document.hierarchy, isOpen: isOpen)
    }

    /// The rows that show at first, and then the others breadth-first.
    private static func chooseRows(of hierarchy: Hierarchy, isOpen: [Bool]) -> [Int] {
        let nests = { (row: Int) in hierarchy.level(of: row) < nestingLimit }
        var chosen: [Int] = []
        var row = 0
        while row < hierarchy.count, chosen.count < rowsPerPage {
            chosen.append(row)
            row = isOpen[row] && nests(row) ? row + 1 : hierarchy.end(of: row)
        }
        var waiting = chosen.filter { !isOpen[$0] }.sorted { hierarchy.level(of: $0) < hierarchy.level(of: $1) }[...]
        while chosen.count < rowsPerPage, let parent = waiting.popFirst() {
            let children = nests(parent) ? hierarchy.children(of: parent).prefix(rowsPerPage - chosen.count) : []
            chosen += children
            waiting += children
        }
        return chosen.sorted()
    }
}
