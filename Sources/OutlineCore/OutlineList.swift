/// The rows of an outline that a reader sees, given what is expanded and filtered: the data source for a table.
///
/// It is a random-access collection of the visible rows. Every row starts collapsed.
public struct OutlineList<Item: Identifiable>: RandomAccessCollection where Item.ID: Sendable {
    /// A visible row.
    public struct Row: Identifiable {
        /// The value that the row holds.
        public let element: Item
        /// The number of ancestors. Roots are at level 0.
        public let level: Int
        /// Whether the row has children, or may have some that are not loaded yet.
        public let isExpandable: Bool
        /// Whether the row is open.
        public let isExpanded: Bool
        /// Whether a filter is set and this row passes it, rather than being shown for another row's sake.
        public let isMatch: Bool
        /// The element's id.
        public var id: Item.ID { element.id }
    }

    private struct Filter {
        let predicate: @Sendable (Item) -> Bool
        var marks: FilterMarks
        /// Folds changed while filtering, which go when the filter does.
        var folds: [Item.ID: Bool] = [:]
    }

    /// The whole outline. Edit it here: rows that remain keep their folds, and the filter is applied again.
    public var outline: Outline<Item> {
        didSet {
            expanded = expanded.filter { outline.positions[$0] != nil }
            loaded = loaded.filter { outline.positions[$0] != nil }
            if let marks = filter.map({ marks($0.predicate) }) { filter?.marks = marks }
            refresh()
        }
    }

    private let loadsChildren: (@Sendable (Item) -> Bool)?
    private var expanded = Set<Item.ID>()
    private var loaded = Set<Item.ID>()
    private var filter: Filter?
    private var visible: [Int] = []

    /// Shows the roots of an outline.
    /// - Parameters:
    ///   - outline: The rows known so far.
    ///   - loadsChildren: Whether a leaf has children still to come from ``expand(_:loading:)``.
    public init(_ outline: Outline<Item>, loadsChildren: (@Sendable (Item) -> Bool)? = nil) {
        (self.outline, self.loadsChildren) = (outline, loadsChildren)
        refresh()
    }

    /// The position of the first visible row, always 0.
    public var startIndex: Int { 0 }

    /// The number of visible rows.
    public var endIndex: Int { visible.count }

    /// The visible row at a position.
    public subscript(index: Int) -> Row {
        let position = visible[index]
        let isExpandable = !outline.hierarchy.isLeaf(position) || awaitsChildren(position)
        return Row(
            element: outline.elements[position], level: outline.hierarchy.level(of: position),
            isExpandable: isExpandable, isExpanded: isOpen(position), isMatch: filter?.marks.isMatch[position] ?? false)
    }

    /// Opens a row. It shows once its ancestors are open too. An unknown id is ignored.
    public mutating func expand(_ id: Item.ID) { setOpen(id, true) }

    /// Opens a row, first asking `children` for its children if they have never been loaded.
    /// - Throws: What `children` throws, or an ``OutlineError`` if an id is taken. The row then stays closed.
    public mutating func expand(_ id: Item.ID, loading children: (Item) throws -> [Item]) throws {
        if let position = outline.positions[id], awaitsChildren(position) {
            let children = try children(outline.elements[position])
            try outline.replaceChildren(of: id, with: children)
            loaded.insert(id)
        }
        expand(id)
    }

    /// Closes a row. Its descendants keep their own folds. An unknown id is ignored.
    public mutating func collapse(_ id: Item.ID) { setOpen(id, false) }

    /// Closes an open row, or opens a closed one.
    public mutating func toggle(_ id: Item.ID) { setOpen(id, !(outline.positions[id].map(isOpen) ?? true)) }

    /// Shows rows down to `level` and closes the rest. Level 0 shows only the roots.
    public mutating func expand(toLevel level: Int) {
        for position in outline.hierarchy.rows where !outline.hierarchy.isLeaf(position) {
            store(outline.elements[position].id, isOpen: outline.hierarchy.level(of: position) < level)
        }
        refresh()
    }

    /// Opens every row whose children are loaded.
    public mutating func expandAll() { expand(toLevel: .max) }

    /// Closes every row.
    public mutating func collapseAll() { expand(toLevel: 0) }

    /// Shows only the rows that pass `predicate`, with their ancestors opened.
    ///
    /// A match with no match below it starts closed, and opens to all its children. Rows still fold while
    /// filtered, and ``clearFilter()`` brings back the folds from before.
    public mutating func setFilter(_ predicate: @escaping @Sendable (Item) -> Bool) {
        filter = Filter(predicate: predicate, marks: marks(predicate))
        refresh()
    }

    /// Removes the filter.
    public mutating func clearFilter() {
        filter = nil
        refresh()
    }

    /// How many rows pass the filter, visible or not, or nil without a filter.
    public var matchCount: Int? { filter?.marks.matchCount }

    private func marks(_ predicate: (Item) -> Bool) -> FilterMarks {
        FilterMarks(outline.hierarchy) { predicate(outline.elements[$0]) }
    }

    private func awaitsChildren(_ position: Int) -> Bool {
        let element = outline.elements[position]
        return outline.hierarchy.isLeaf(position) && !loaded.contains(element.id) && loadsChildren?(element) == true
    }

    private func isOpen(_ position: Int) -> Bool {
        if outline.hierarchy.isLeaf(position) { return false }
        let id = outline.elements[position].id
        return filter.map { $0.folds[id] ?? $0.marks.leadsToMatch[position] } ?? expanded.contains(id)
    }

    private mutating func setOpen(_ id: Item.ID, _ isOpen: Bool) {
        guard outline.positions[id] != nil else { return }
        store(id, isOpen: isOpen)
        refresh()
    }

    private mutating func store(_ id: Item.ID, isOpen: Bool) {
        if filter != nil {
            filter?.folds[id] = isOpen
        } else if isOpen {
            expanded.insert(id)
        } else {
            expanded.remove(id)
        }
    }

    private mutating func refresh() { visible = outline.hierarchy.visibleRows(filter: filter?.marks, isOpen: isOpen) }
}

extension OutlineList: Sendable where Item: Sendable {}
extension OutlineList.Row: Sendable where Item: Sendable {}
extension OutlineList.Row: Equatable where Item: Equatable {}
