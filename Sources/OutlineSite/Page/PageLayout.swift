import OutlineCore
import OutlineInput

/// Which rows start open, and which are in the page's own HTML.
struct PageLayout: Sendable {
    /// About this many rows make a page.
    static let rowsPerPage = 2000
    /// Deeper rows are drawn without further nesting: browsers cannot nest elements without limit.
    static let nestingLimit = 48
    /// Without an author's folds, whole levels open while no more than this many rows show.
    private static let comfortableRows = 150

    let isOpen: [Bool]
    /// In document order. A row's ancestors and earlier siblings are always among them.
    let staticRows: [Int]

    var isComplete: Bool { staticRows.count == isOpen.count }

    init(_ page: Page, openLevels: Int?) {
        let (hierarchy, rows) = (page.document.hierarchy, page.document.rows)
        let levels =
            openLevels ?? (page.document.isProse && !page.isSiteIndex ? .max : Self.comfortableLevels(page.document))
        var isOpen = hierarchy.rows.map { row in
            !hierarchy.isLeaf(row)
                && ((openLevels == nil ? rows[row].isExpanded : nil) ?? (hierarchy.level(of: row) < levels))
        }
        // A page that shows one closed row looks empty.
        if openLevels == nil, hierarchy.count > 1, hierarchy.end(of: 0) == hierarchy.count { isOpen[0] = true }
        self.isOpen = isOpen
        staticRows = Self.chooseRows(of: hierarchy, isOpen: isOpen)
    }

    private static func comfortableLevels(_ document: Document) -> Int {
        let hierarchy = document.hierarchy
        // How many rows first show when each number of levels is open, and that number for each open ancestor's children.
        var (newlyShown, needed) = ([Int](), [0])
        var row = 0
        while row < hierarchy.count {
            let level = hierarchy.level(of: row)
            while newlyShown.count <= needed[level] { newlyShown.append(0) }
            newlyShown[needed[level]] += 1
            let fold = document.rows[row].isExpanded
            if needed.count == level + 1 { needed.append(0) }
            needed[level + 1] = fold == nil ? level + 1 : needed[level]
            row = fold == false ? hierarchy.end(of: row) : row + 1
        }
        var total = 0
        return newlyShown.firstIndex { count in
            total += count
            return total > comfortableRows
        }.map { max($0 - 1, 0) } ?? .max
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
