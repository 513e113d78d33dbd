import OutlineBytes

/// How the records of a spreadsheet nest.
enum SheetShape {
    case parents(ParentColumn)
    /// A column for each level.
    case levels([Int])
    case levelNumber(Int)
    case path(Int, separator: String)
    case codes(CodeColumn)

    /// Any shape but that of parents, which is tried first.
    static func infer(from grid: Grid, hasHeader: Bool) -> SheetShape? {
        if let columns = LevelColumns.named(in: grid) { return .levels(columns) }
        let number = grid.columns.first { isLevelNumber($0, in: grid) }
        // Rows that are sorted by level do not say which parent is theirs.
        if let number, !isSorted(number, in: grid) { return .levelNumber(number) }
        if let columns = LevelColumns.withCodes(in: grid) { return .levels(columns) }
        let codes = grid.columns.sorted { grid.isNamedLikeID($0) && !grid.isNamedLikeID($1) }.prefix(8)
        if let codes = codes.lazy.compactMap({ CodeColumn($0, in: grid) }).first { return .codes(codes) }
        if let path = grid.columns.lazy.compactMap({ path($0, in: grid) }).first { return path }
        if let number { return .levelNumber(number) }
        if let columns = staircase(in: grid) { return .levels(columns) }
        let worded = grid.columns.filter(grid.holdsWords)
        return !hasHeader && worded.count > 1 ? .levels(worded) : nil
    }

    /// The columns that give each level of the way to a row.
    static func spelledOut(in grid: Grid) -> [Int] {
        guard let columns = LevelColumns.named(in: grid),
            let title = grid.namedTitle(among: grid.columns.filter { !columns.contains($0) })
        else { return [] }
        let repeats = grid.records.count { record in
            columns.contains { grid.cell(record, $0).equals(grid.cell(record, title)) }
        }
        return repeats * 10 >= grid.records.count * 9 ? columns : []
    }

    /// A bill of materials writes level 2 as "..2".
    static func levelNumber(_ value: ByteView) -> Int? {
        let digits = value.part(from: value.skip(from: 0) { $0 == "." }).string
        return Int(digits.before(suffix: ".0") ?? digits).flatMap { (0..<1_000_000).contains($0) ? $0 : nil }
    }

    private static func isLevelNumber(_ column: Int, in grid: Grid) -> Bool {
        guard grid.isNamed(column, likeAnyOf: LevelColumns.words) else { return false }
        let numbers = grid.records.compactMap { levelNumber(grid.cell($0, column)) }
        let jumps = zip(numbers, numbers.dropFirst()).count { $1 > $0 + 1 }
        return numbers.count * 10 >= grid.records.count * 8 && numbers.first == numbers.min()
            && jumps * 5 <= numbers.count
    }

    private static func isSorted(_ column: Int, in grid: Grid) -> Bool {
        let numbers = grid.records.compactMap { levelNumber(grid.cell($0, column)) }
        return zip(numbers, numbers.dropFirst()).allSatisfy(<=)
    }

    private static func path(_ column: Int, in grid: Grid) -> SheetShape? {
        let values = grid.sample(of: column)
        let isNamed = grid.isNamed(column, likeAnyOf: ["path", "breadcrumb", "hierarchy", "pfad", "chemin"])
        let colon = isNamed || grid.isNamed(column, likeAnyOf: ["account"]) ? ["::", ":", "|"] : []
        guard !values.contains(where: { $0.find("://") != nil || $0.find("</") != nil }),
            let separator = PathTree.separator(of: values)
                ?? colon.first(where: { sign in values.contains { $0.find(sign) != nil } })
        else { return nil }
        let areMost =
            values.count { $0.find(separator) != nil && !$0.spells("n/a") } * 2 >= grid.records.prefix(500).count
        return isNamed || (areMost && PathTree.branches(values, separator: separator))
            ? .path(column, separator: separator) : nil
    }

    /// Neighbouring columns of which each record fills one, a step at most to the right of the record before.
    private static func staircase(in grid: Grid) -> [Int]? {
        guard let first = grid.columns.first(where: grid.holdsWords) else { return nil }
        var (previous, last) = (first - 1, first)
        for record in grid.records {
            guard let column = (first..<grid.columns.upperBound).first(where: { !grid.cell(record, $0).isEmpty }),
                column <= previous + 1
            else { return nil }
            (previous, last) = (column, max(last, column))
        }
        return last > first ? Array(first...last) : nil
    }
}
