/// The shape of a forest, as rows in preorder. A subtree is a range of rows, and nothing here recurses.
@usableFromInline
package struct Hierarchy: Sendable, Equatable {
    @usableFromInline package private(set) var levels: [Int32] = []
    /// Each row's parent, or -1 for a root.
    @usableFromInline package private(set) var parents: [Int32] = []
    /// One past the last row of each row's subtree.
    @usableFromInline package private(set) var ends: [Int32] = []

    /// - Parameter levels: each row's level in preorder: 0 first, and never more than one above the row before.
    package init(levels: [Int32] = []) {
        let count = levels.count
        var parents = [Int32](repeating: -1, count: count)
        var ends = [Int32](repeating: Int32(count), count: count)
        for row in 0..<count {
            var open = row - 1
            while open >= 0, levels[open] >= levels[row] {
                ends[open] = Int32(row)
                open = Int(parents[open])
            }
            precondition(levels[row] == (open < 0 ? 0 : levels[open] + 1), "levels must be in preorder")
            parents[row] = Int32(open)
        }
        (self.levels, self.parents, self.ends) = (levels, parents, ends)
    }

    @inlinable package var count: Int { levels.count }
    @inlinable package var rows: Range<Int> { 0..<count }
    @inlinable package func level(of row: Int) -> Int { Int(levels[row]) }
    @inlinable package func parent(of row: Int) -> Int? { parents[row] < 0 ? nil : Int(parents[row]) }
    @inlinable package func end(of row: Int) -> Int { Int(ends[row]) }
    @inlinable package func isLeaf(_ row: Int) -> Bool { ends[row] == row + 1 }

    /// The children of a row, or the roots for nil.
    package func children(of row: Int?) -> [Int] {
        var children: [Int] = []
        var child = (row ?? -1) + 1
        let stop = row.map(end) ?? count
        while child < stop {
            children.append(child)
            child = end(of: child)
        }
        return children
    }

    /// From the root down to the row's parent.
    package func ancestors(of row: Int) -> [Int] {
        sequence(first: row) { parent(of: $0) }.dropFirst().reversed()
    }

    /// The rows that a reader sees, in order.
    package func visibleRows(filter: FilterMarks? = nil, isOpen: (Int) -> Bool) -> [Int] {
        var visible: [Int] = []
        var row = 0
        while row < count {
            let isShown = filter?.shows(row, parent: parent(of: row)) ?? true
            if isShown { visible.append(row) }
            row = isShown && isOpen(row) ? row + 1 : end(of: row)
        }
        return visible
    }

    /// Puts rows that name their parents in preorder. Siblings keep their order.
    /// - Returns: the rows reached from a root, with their levels. Rows in or under a cycle are not reached.
    package static func preorder(parents: [Int?]) -> (rows: [Int], levels: [Int32]) {
        var firstChild = [Int?](repeating: nil, count: parents.count)
        var nextSibling = firstChild
        var firstRoot: Int?
        for (row, parent) in parents.enumerated().reversed() {
            nextSibling[row] = parent.map { firstChild[$0] } ?? firstRoot
            if let parent { firstChild[parent] = row } else { firstRoot = row }
        }
        return preorder(first: firstRoot, firstChild: { firstChild[$0] }, nextSibling: { nextSibling[$0] })
    }

    static func preorder(
        first: Int?, firstChild: (Int) -> Int?, nextSibling: (Int) -> Int?
    ) -> (rows: [Int], levels: [Int32]) {
        var (rows, levels) = ([Int](), [Int32]())
        var pending = first.map { [(row: $0, level: Int32(0))] } ?? []
        while let (row, level) = pending.popLast() {
            rows.append(row)
            levels.append(level)
            if let sibling = nextSibling(row) { pending.append((sibling, level)) }
            if let child = firstChild(row) { pending.append((child, level + 1)) }
        }
        return (rows, levels)
    }

    /// A cycle among rows that name their parents, given the rows that `preorder` reached.
    package static func cycle(parents: [Int?], reached: [Int]) -> [Int]? {
        guard reached.count < parents.count else { return nil }
        var seen = Set(reached)
        var row = parents.indices.first { !seen.contains($0) }!
        while seen.insert(row).inserted { row = parents[row]! }
        return Array(sequence(first: row) { parents[$0] == row ? nil : parents[$0] })
    }
}
