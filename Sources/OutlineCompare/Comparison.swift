import OutlineBytes
import OutlineInput
import OutlinePlatform

/// What has changed between two outlines. A branch that has moved is one move, of its head.
package struct Comparison: Sendable {
    let old: ComparedRows
    let new: ComparedRows
    let oldOfNew: [Int32]
    /// For each row of the new outline.
    package private(set) var changes: [RowChange]
    /// Rows of the old one.
    package let removed: [Int]

    package init(from oldDocument: Document, to newDocument: Document) {
        let sides = parallelMap(count: 2, if: newDocument.rows.count > 5000) {
            ComparedRows($0 == 0 ? oldDocument : newDocument, isOld: $0 == 0)
        }
        let matching = RowMatching(old: sides[0], new: sides[1])
        (old, new, oldOfNew, removed) = (sides[0], sides[1], matching.oldOfNew, matching.unmatchedOld)
        changes = Array(repeating: [], count: new.rows.count)
        for row in new.rows {
            guard case let former = Int(oldOfNew[row]), former >= 0 else {
                changes[row] = .added
                continue
            }
            if matching.partner(of: new.parent(of: row)) != old.parent(of: former) { changes[row].insert(.moved) }
            let isSame =
                old.isBare(former) && new.isBare(row)
                ? old.titles[former] == new.titles[row] : differences(of: row).isEmpty
            if !isSame { changes[row].insert(.changed) }
        }
        for parent in ComparedRows.top..<new.rows.count where new.end(of: parent) > parent + 2 {
            markReordered(under: parent)
        }
    }

    /// The row of the old outline that a row of the new one was.
    package func formerRow(of row: Int) -> Int? { oldOfNew[row] < 0 ? nil : Int(oldOfNew[row]) }

    /// The parts of a row that are not what they were. A value that is absent is empty.
    func differences(of row: Int) -> [(name: String, before: String, after: String)] {
        let (before, after) = (old.parts(of: Int(oldOfNew[row])), new.parts(of: row))
        guard !before.elementsEqual(after, by: ==) else { return [] }
        let values = [before, after].map { Dictionary($0) { $0 + ", " + $1 } }
        var seen = Set<String>()
        return (after + before).map(\.name).filter { seen.insert($0).inserted && values[0][$0] != values[1][$0] }
            .map { ($0, values[0][$0] ?? "", values[1][$0] ?? "") }
    }

    /// How a row has changed, apart from where its links lead.
    package func changeOfWords(in row: Int) -> RowChange {
        guard changes[row].contains(.changed), differences(of: row).allSatisfy({ $0.name == "link" }) else {
            return changes[row]
        }
        return changes[row].subtracting(.changed)
    }

    /// Of the siblings that have kept their parent, the most that can be said to have kept their order have not moved.
    private mutating func markReordered(under parent: Int) {
        let stayed = new.children(of: parent).filter { changes[$0].isDisjoint(with: [.added, .moved]) }
        guard zip(stayed, stayed.dropFirst()).contains(where: { oldOfNew[$0] > oldOfNew[$1] }) else { return }
        // The last of the best rising run of each length, and for each sibling the one before it in its run.
        var (ends, previous) = ([Int](), [Int?]())
        for (place, row) in stayed.enumerated() {
            let length = ends.partitionPoint(where: { oldOfNew[stayed[$0]] > oldOfNew[row] })
            previous.append(length > 0 ? ends[length - 1] : nil)
            if length == ends.count { ends.append(place) } else { ends[length] = place }
        }
        let kept = Set(sequence(first: ends[ends.count - 1]) { previous[$0] })
        for place in stayed.indices where !kept.contains(place) { changes[stayed[place]].insert(.moved) }
    }
}
