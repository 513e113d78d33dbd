import OutlineBytes

/// Finds the columns of a sheet that has one for each level, outermost first.
enum LevelColumns {
    static let words = [
        "level", "tier", "lvl", "depth", "indent", "ebene", "niveau", "livello", "nivel", "уровень", "级", "階層",
    ]
    private static let ranks = ["domain", "kingdom", "phylum", "class", "order", "family", "genus", "species"]

    /// The number in a name such as "Tier 2" or "L2".
    static func level(of column: Int, in grid: Grid) -> Int? {
        let isLevel =
            grid.isNamed(column, likeAnyOf: words + ["categor", "kategor"])
            || ["l", "h", "cat", "lv", "heading"].contains(stem(of: column, in: grid))
        return isLevel ? number(of: column, in: grid) : nil
    }

    private static func stem(of column: Int, in grid: Grid) -> String { grid.keys[column].filter { !$0.isNumber } }
    private static func number(of column: Int, in grid: Grid) -> Int? { Int(grid.keys[column].filter(\.isNumber)) }

    /// Those whose names say so: "Level 1" and "Level 2", or "Category" and "Subcategory".
    static func named(in grid: Grid) -> [Int]? {
        let numbered = grid.columns.filter { number(of: $0, in: grid) != nil }
        let series = Dictionary(grouping: numbered) { stem(of: $0, in: grid) }.values.filter { $0.count > 1 }
            .sorted { $0[0] < $1[0] }.map { $0.sorted { number(of: $0, in: grid)! < number(of: $1, in: grid)! } }
            .filter { grid.holdsWords($0[0]) && (level(of: $0[0], in: grid) != nil || areNumberedTitles($0, in: grid)) }
        if let best = series.first(where: { !grid.isNamed($0[0], likeAnyOf: ["code", "codi", "id"]) }) ?? series.first {
            return best
        }
        for top in grid.columns where !grid.keys[top].isEmpty && !grid.isNamedLikeID(top) {
            let chain = Array(sequence(first: top) { grid.keys.firstIndex(of: "sub" + grid.keys[$0]) })
            // "Total" and "Subtotal" are no levels, and nor are "Title" and "Subtitle".
            guard chain.count > 1, chain.allSatisfy(grid.holdsWords), grid.keys[top] != "title" else { continue }
            return chain
        }
        let taxa = ranks.compactMap(grid.keys.firstIndex)
        return taxa.count > 3 ? taxa : nil
    }

    /// "Title 1" and "Title 2" are levels if each record fills one, or if the first repeats. "Phone 1" and "Phone 2" are not.
    private static func areNumberedTitles(_ columns: [Int], in grid: Grid) -> Bool {
        let stem = stem(of: columns[0], in: grid)
        guard Grid.titleWords.contains(where: stem.holds) || ["group", "folder", "section", "topic"].contains(stem)
        else { return false }
        let tops = grid.sample(of: columns[0]).map(\.string)
        return areSteps(columns, in: grid) || Set(tops).count * 3 <= tops.count * 2
    }

    /// Whether no record fills more than one of them, and some fill another than the first.
    static func areSteps(_ columns: [Int], in grid: Grid) -> Bool {
        grid.records.allSatisfy { record in columns.count { !grid.cell(record, $0).isEmpty } <= 1 }
            && columns.dropFirst().contains { !grid.sample(of: $0).isEmpty }
    }

    /// The labels in "Section code, Section name, Group code, Group name", where each code lies within one before it.
    static func withCodes(in grid: Grid) -> [Int]? {
        let pairs = grid.columns.compactMap { label in code(beside: label, in: grid).map { (label: label, code: $0) } }
        guard pairs.count > 1 else { return nil }
        let counts = pairs.map { pair in Set(grid.records.lazy.map { stableHash(grid.cell($0, pair.code)) }).count }
        let ordered = zip(pairs, counts).sorted { $0.1 < $1.1 }.map(\.0)
        // A code may be unique only within its parent, and then the columns stand in order.
        let nests = zip(ordered, ordered.dropFirst()).allSatisfy { isWithin($1.code, $0.code, in: grid) }
        if nests, counts.min()! < counts.max()! { return ordered.map(\.label) }
        let sorted = grid.records.lazy.map { grid.cell($0, pairs[0].code).string }
        let runs = zip(sorted, sorted.dropFirst()).count(where: !=) + 1
        return runs == counts[0] && runs < grid.records.count ? pairs.map(\.label) : nil
    }

    private static let codeWords = ["code", "id", "no", "nr", "number", "key"]
    private static let labelWords = ["name", "title", "label", "description", "desc", "text", "bezeichnung", "libellé"]

    /// The column that has the codes for one of labels.
    static func code(beside label: Int, in grid: Grid) -> Int? {
        func without(_ words: [String], _ key: String) -> String? {
            words.lazy.compactMap { key.before(suffix: $0) ?? key.after(prefix: $0) }.first?.nonEmpty
        }
        let (key, named) = (grid.keys[label], without(labelWords, grid.keys[label]))
        guard !key.isEmpty, grid.holdsWords(label) else { return nil }
        let others = grid.columns.filter { $0 != label }
        return others.first { without(codeWords, grid.keys[$0]) == named ?? key }
            ?? others.first { grid.keys[$0] == named }
    }

    private static func isWithin(_ inner: Int, _ outer: Int, in grid: Grid) -> Bool {
        var parents: [UInt64: UInt64] = [:]
        return grid.records.allSatisfy { record in
            let (code, parent) = (grid.cell(record, inner), stableHash(grid.cell(record, outer)))
            return code.isEmpty || parents.updateValue(parent, forKey: stableHash(code)) ?? parent == parent
        }
    }
}
