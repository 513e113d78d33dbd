import OutlineBytes
import OutlineCore

/// A column whose values are another column's, as those of `manager_id` are `employee_id`'s.
struct ParentColumn {
    let parent: Int
    let id: Int

    static let words = [
        "parent", "manager", "reportsto", "boss", "supervisor", "superior", "broader", "belongsto", "partof", "eltern",
        "übergeordnet", "padre", "родител", "父", "上级",
    ]
    private static let otherWords = [
        "next", "prev", "left", "right", "level", "depth", "predecessor", "depend", "related",
    ]

    /// Whether a parent that names no row is a way to say that there is none.
    static func marksRoot(_ value: ByteView) -> Bool {
        value.count < 6
            && ["", "0", "-1", "-", "#", "null", "none", "na", "n/a", "nan", "root", "\\n"].contains(
                value.lowercasedString)
    }

    /// One pair if a name settles it, else all that make a tree.
    static func candidates(in grid: Grid, parent chosen: Int? = nil, id chosenID: Int? = nil) -> [ParentColumn] {
        let parents = chosen.map { [$0] } ?? grid.columns.filter { !grid.isNamed($0, likeAnyOf: otherWords) }
        let pairs = overlaps(in: grid, parents: parents, ids: chosenID.map { [$0] } ?? Array(grid.columns))
        let named = pairs.filter { chosen != nil || grid.isNamed($0.pair.parent, likeAnyOf: words) }
            .filter { $0.share > 0.5 || chosen != nil || grid.keys[$0.pair.parent].holds("parent") }
        if let best = named.prefix(20).map({ ($0.pair, $0.pair.merit(in: grid, share: $0.share)) }).max(by: {
            $0.1 < $1.1
        }), best.1 > 0 {
            return [best.0]
        }
        let trees = pairs.filter { $0.share == 1 }.prefix(20).map(\.pair).filter { $0.makesTree(in: grid) }
        // Of two columns that both number the rows, the one that is called an id.
        return Dictionary(grouping: trees, by: \.parent).sorted { $0.key < $1.key }
            .map { _, same in same.first { grid.isNamedLikeID($0.id) } ?? same[0] }
    }

    /// For each pair, the share of a sample of parents that is found among the ids, in one pass over the cells.
    private static func overlaps(in grid: Grid, parents: [Int], ids: [Int]) -> [(pair: ParentColumn, share: Double)] {
        let samples = parents.map { Set(grid.sample(of: $0).filter { !marksRoot($0) }.map { stableHash($0) }) }
        let wanted = samples.reduce(into: Set<UInt64>()) { $0.formUnion($1) }
        let found = ids.map { id in Set(grid.records.lazy.map { stableHash(grid.cell($0, id)) }.filter(wanted.contains))
        }
        return zip(parents, samples).flatMap { parent, sample in
            zip(ids, found).compactMap { id, found in
                let count = sample.count(where: found.contains)
                return id == parent || count == 0
                    ? nil : (ParentColumn(parent: parent, id: id), Double(count) / Double(sample.count))
            }
        }
    }

    private func merit(in grid: Grid, share: Double) -> Double {
        let distinct = Set(grid.records.lazy.map { stableHash(grid.cell($0, id)) }).count
        let selves = grid.records.count { grid.cell($0, id).equals(grid.cell($0, parent)) }
        guard distinct * 3 > grid.records.count * 2, selves * 2 <= grid.records.count else { return 0 }
        let isNamesake = grid.keys[parent].holds(grid.keys[id])
        return share * 4 + Double(distinct) / Double(grid.records.count) * 8 + (isNamesake ? 1 : 0)
            + (grid.isNamedLikeID(id) ? 0.5 : 0) + (grid.keys[parent].holds("parent") ? 2 : 0)
    }

    private func makesTree(in grid: Grid) -> Bool {
        var indexes = [UInt64: Int](minimumCapacity: grid.records.count)
        for record in grid.records {
            let value = grid.cell(record, id)
            if value.isEmpty || indexes.updateValue(record, forKey: stableHash(value)) != nil { return false }
        }
        let parents = grid.records.map { indexes[stableHash(grid.cell($0, parent))] }
        let linked = parents.count { $0 != nil }
        // Small numbers are among a column of row numbers by chance.
        let isTelling =
            grid.holdsWords(parent) || grid.isNamedLikeID(parent) || (linked > 8 && linked * 5 >= parents.count * 4)
        return isTelling && linked * 2 >= parents.count
            && grid.records.allSatisfy { parents[$0] != nil || Self.marksRoot(grid.cell($0, parent)) }
            && Hierarchy.preorder(parents: parents).rows.count == parents.count
    }
}
