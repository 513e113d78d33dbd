import OutlineCore

extension Document {
    /// Without an author's folds, whole levels open while no more than this many rows show.
    private static let comfortableRows = 150

    /// Which rows start open.
    /// - Parameters:
    ///   - openLevels: how many levels the user wants open, whatever the author's folds.
    ///   - opensAll: whether a row with no fold of its own is open, however many then show.
    package func firstFolds(openLevels: Int? = nil, opensAll: Bool = false) -> [Bool] {
        let levels = openLevels ?? (opensAll ? .max : comfortableLevels)
        var isOpen = hierarchy.rows.map { row in
            !hierarchy.isLeaf(row)
                && ((openLevels == nil ? rows[row].isExpanded : nil) ?? (hierarchy.level(of: row) < levels))
        }
        // A page that shows one closed row looks empty.
        if openLevels == nil, hierarchy.count > 1, hierarchy.end(of: 0) == hierarchy.count { isOpen[0] = true }
        return isOpen
    }

    private var comfortableLevels: Int {
        // How many rows first show when each number of levels is open, and that number for each open ancestor's children.
        var (newlyShown, needed) = ([Int](), [0])
        var row = 0
        while row < hierarchy.count {
            let level = hierarchy.level(of: row)
            while newlyShown.count <= needed[level] { newlyShown.append(0) }
            newlyShown[needed[level]] += 1
            let fold = rows[row].isExpanded
            if needed.count == level + 1 { needed.append(0) }
            needed[level + 1] = fold == nil ? level + 1 : needed[level]
            row = fold == false ? hierarchy.end(of: row) : row + 1
        }
        var total = 0
        return newlyShown.firstIndex { count in
            total += count
            return total > Self.comfortableRows
        }.map { max($0 - 1, 0) } ?? .max
    }
}
