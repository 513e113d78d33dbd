import OutlineInput

/// Works out which row of an old outline each row of a new one is. The surest evidence is taken first.
struct RowMatching {
    static let none: Int32 = -2

    let old: ComparedRows
    let new: ComparedRows
    private(set) var oldOfNew: [Int32]
    private(set) var newOfOld: [Int32]

    init(old: ComparedRows, new: ComparedRows) {
        (self.old, self.new) = (old, new)
        oldOfNew = Array(repeating: Self.none, count: new.rows.count)
        newOfOld = Array(repeating: Self.none, count: old.rows.count)
        // An id may be only a row's number, so at first it counts only with its title.
        matchUnique { side, row in side.sourceID(of: row).map { $0 ^ side.titles[row] } }
        matchChildren(under: [ComparedRows.top] + new.rows.filter { oldOfNew[$0] >= 0 })
        matchMoved()
        matchChildren(under: matchUnique { side, row in side.sourceID(of: row) })
        // A match may settle the rows below it, and those may settle a parent.
        for _ in 0..<Self.mostRounds {
            let found = matchParents() + matchReworded()
            guard !found.isEmpty else { break }
            matchChildren(under: found)
        }
    }

    private static let mostRounds = 6

    var unmatchedOld: [Int] { old.rows.filter { newOfOld[$0] == Self.none } }
    var unmatchedNew: [Int] { new.rows.filter { oldOfNew[$0] == Self.none } }

    /// The old row that a new one is, where the top is the top.
    func partner(of row: Int) -> Int { row == ComparedRows.top ? row : Int(oldOfNew[row]) }

    mutating func pair(_ newRow: Int, with oldRow: Int) {
        (oldOfNew[newRow], newOfOld[oldRow]) = (Int32(oldRow), Int32(newRow))
    }

    /// Pairs the unmatched rows whose key only one of them has on each side.
    /// - Returns: the new rows that it paired.
    @discardableResult
    private mutating func matchUnique(by key: (ComparedRows, Int) -> UInt64?) -> [Int] {
        var owners: [UInt64: (old: Int32, new: Int32)] = [:]
        let several: Int32 = -1
        for row in old.rows where newOfOld[row] == Self.none {
            guard let key = key(old, row) else { continue }
            owners[key] = (owners[key] == nil ? Int32(row) : several, Self.none)
        }
        guard !owners.isEmpty else { return [] }
        let keyed = unmatchedNew.compactMap { row in key(new, row).map { (row, $0) } }
        for (row, key) in keyed {
            if let owner = owners[key] { owners[key]?.new = owner.new == Self.none ? Int32(row) : several }
        }
        return keyed.compactMap { row, key in
            guard let owner = owners[key], owner.old >= 0, owner.new >= 0 else { return nil }
            pair(row, with: Int(owner.old))
            return row
        }
    }

    /// Pairs the children that have one title, and then their children.
    private mutating func matchChildren(under parents: [Int]) {
        var pending = parents
        while let parent = pending.popLast() {
            let other = partner(of: parent)
            guard new.end(of: parent) > parent + 1, old.end(of: other) > other + 1 else { continue }
            if parent >= 0, new.branches[parent] == old.branches[other], pairWhole(parent, with: other) { continue }
            // Of twins, the one with the same branch is taken first.
            for keys in [\ComparedRows.branches, \.titles] {
                let (oldKeys, newKeys) = (old[keyPath: keys], new[keyPath: keys])
                var waiting = Dictionary(
                    grouping: old.children(of: other).reversed().filter { newOfOld[$0] == Self.none }
                ) { oldKeys[$0] }
                for child in new.children(of: parent) where oldOfNew[child] == Self.none {
                    guard let twin = waiting[newKeys[child]]?.popLast() else { continue }
                    pair(child, with: twin)
                    pending.append(child)
                }
            }
        }
    }

    /// The short way for a branch that has not changed, unless ids have matched some of it otherwise.
    private mutating func pairWhole(_ newRow: Int, with oldRow: Int) -> Bool {
        let offsets = 1..<new.end(of: newRow) - newRow
        guard old.end(of: oldRow) - oldRow == offsets.upperBound,
            offsets.allSatisfy({ oldOfNew[newRow + $0] == Self.none && newOfOld[oldRow + $0] == Self.none })
        else { return false }
        for offset in offsets { pair(newRow + offset, with: oldRow + offset) }
        return true
    }

    /// A title such as "Notes" may be in a removed branch and an added one by chance, so it must be rare or have its branch.
    private mutating func matchMoved() {
        matchChildren(under: matchUnique { side, row in side.end(of: row) > row + 1 ? side.branches[row] : nil })
        var counts = Dictionary(unmatchedNew.map { (new.titles[$0], 0) }) { first, _ in first }
        guard !counts.isEmpty else { return }
        let shared = Set(unmatchedOld.map { old.titles[$0] }.filter { counts[$0] != nil })
        guard !shared.isEmpty else { return }
        for title in old.titles where shared.contains(title) { counts[title]? += 1 }
        matchChildren(under: matchUnique { side, row in counts[side.titles[row]] == 1 ? side.titles[row] : nil })
        // Or it has gone from one row that stays to another.
        let found = matchUnique { [newOfOld, oldOfNew] side, row in
            let (parent, matches) = (side.parent(of: row), side.isOld ? newOfOld : oldOfNew)
            return parent == ComparedRows.top || matches[parent] >= 0 ? side.titles[row] : nil
        }
        matchChildren(under: found)
    }

    /// A row that has most of an unmatched row's children is that row under another title.
    private mutating func matchParents() -> [Int] {
        unmatchedNew.reversed().filter { row in
            let children = new.children(of: row)
            let formerParents = children.filter { oldOfNew[$0] >= 0 }.map { old.parent(of: Int(oldOfNew[$0])) }
            let votes = Dictionary(formerParents.map { ($0, 1) }, uniquingKeysWith: +)
            guard let (former, count) = votes.max(by: { ($0.value, $1.key) < ($1.value, $0.key) }),
                former != ComparedRows.top,
                newOfOld[former] == Self.none, count * 2 >= max(children.count, old.children(of: former).count),
                count > 1 || partner(of: new.parent(of: row)) == old.parent(of: former)
            else { return false }
            pair(row, with: former)
            return true
        }
    }
}
