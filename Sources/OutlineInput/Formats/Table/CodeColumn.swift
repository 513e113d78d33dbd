import OutlineBytes

/// A column of codes in which a parent's is the start of its children's: `1.2.3`, `3118`, or `1100` under `1000`.
struct CodeColumn {
    let column: Int
    let parents: [Int?]

    init?(_ column: Int, in grid: Grid) {
        let sample = grid.sample(of: column)
        let isCode = { (value: ByteView) in
            value.count <= 40 && value.firstOffset(of: 32) == nil
                && (value.contains(where: \.isDigit) || value.count < 5)
        }
        guard sample.count > 1, sample.count(where: isCode) * 10 >= sample.count * 9 else { return nil }
        let codes = grid.records.map { grid.cell($0, column).string }
        guard Set(codes).count * 10 >= codes.count * 8 else { return nil }
        let isNamed = grid.isNamedLikeID(column) || grid.isNamed(column, likeAnyOf: ["account", "konto", "outline"])
        let isDotted = sample.count { $0.contains { $0 == "." } } * 2 >= sample.count
        guard isNamed || !Self.areQuantities(sample, in: column, of: grid) else { return nil }
        let isPadded =
            isNamed && Set(sample.map(\.count)).count == 1 && sample.contains { $0.has("00", at: $0.count - 2) }
        let keys = codes.map { isPadded ? Self.withoutPadding($0) : $0.before(suffix: ".") ?? $0 }
        let isRegular = { (parents: [Int?]) in
            let shortest = keys.lazy.map(\.utf8.count).filter { $0 > 0 }.min() ?? 0
            return shortest > 1 && !isPadded
                && keys.indices.allSatisfy {
                    parents[$0] != nil || keys[$0].utf8.count <= shortest || Self.range(keys[$0]) != nil
                }
        }
        // "1.2" is no start of "1.21", but "01.1" is of "01.11" in some classifications.
        var parents = Self.parents(of: keys, cutsAnywhere: !isDotted || isPadded)
        if isDotted, Self.hasDigitLevels(keys) { parents = Self.parents(of: keys, cutsAnywhere: true) }
        let linked = parents.count { $0 != nil }
        let hasDepth = isDotted && (isNamed || sample.contains { $0.count { $0 == "." } > 1 })
        // Row numbers start with each other too, but 12 does not follow 1.
        guard linked * 3 >= codes.count, hasDepth || Self.isPreorder(parents) || (isNamed && isRegular(parents)) else {
            return nil
        }
        Self.addSections(to: &parents, keys: keys)
        (self.column, self.parents) = (column, parents)
    }

    /// Hours such as 1, 1.5 and 2 start with each other too. Codes count up from .1, or stand before the titles.
    private static func areQuantities(_ values: [ByteView], in column: Int, of grid: Grid) -> Bool {
        let numbers = values.map(\.string)
        guard numbers.allSatisfy({ Double($0.replacingEach(",", with: ".")) != nil }) else { return false }
        if grid.isNamed(column, likeAnyOf: measures) { return true }
        let decimals = numbers.compactMap { $0.cut(at: ".") ?? $0.cut(at: ",") }
        guard !decimals.isEmpty else { return grid.columns.prefix(column).contains(where: grid.holdsWords) }
        let firsts = Dictionary(decimals.map { ($0.before, Int($0.after) ?? 0) }, uniquingKeysWith: min)
        return firsts.values.count { $0 <= 1 || $0 == 10 } * 2 <= firsts.count
    }

    private static let measures = """
        hour day minute time duration effort estimate cost price amount rate qty quantity weight length width height size
        score rating version stunden preis menge heures prix horas
        """.words

    /// Codes of eight digits or more have two for each level.
    private static func withoutPadding(_ code: String) -> String {
        let zeros = code.utf8.count >= 8 ? "00" : "0"
        var key = code
        while let shorter = key.before(suffix: zeros)?.nonEmpty ?? key.before(suffix: ".") { key = shorter }
        return key
    }

    /// Whether a code such as "01.11" comes straight after "01.1", where a count would have "1.2".
    private static func hasDigitLevels(_ keys: [String]) -> Bool {
        zip(keys, keys.dropFirst()).count { first, second in
            first.holds(".") && second.after(prefix: first).map { $0 == "1" } == true
        } * 20 > keys.count
    }

    /// The codes that one such as "31-33" stands for.
    private static func range(_ key: String) -> [String]? {
        guard let (from, to) = key.cut(at: "-"), from.count == to.count, from.count < 4, let first = Int(from),
            let last = Int(to),
            first < last, last - first < 10
        else { return nil }
        return (first...last).map {
            String((String(repeating: "0", count: from.count) + String($0)).suffix(from.count))
        }
    }

    private static func parents(of keys: [String], cutsAnywhere: Bool) -> [Int?] {
        var indexes = Dictionary(zip(keys, keys.indices)) { first, _ in first }
        let written = Set(keys)
        var isRange = Set<Int>()
        for (index, key) in keys.enumerated() {
            if let covered = range(key), !covered.contains(where: written.contains) {
                isRange.insert(index)
                for code in covered { indexes[code] = index }
            }
            if let top = key.before(suffix: ".0"), indexes[top] == nil { indexes[top] = index }
        }
        return keys.enumerated().map { index, key in
            guard !isRange.contains(index), key.utf8.count <= 40 else { return nil }
            return key.withBytes { key in
                key.indices.dropFirst().reversed().lazy.filter { cutsAnywhere || !key[$0].isLetterOrDigit }
                    .compactMap { indexes[key.part(0..<$0).string] }.first { $0 != index }
            }
        }
    }

    /// Whether nearly every child comes straight after its parent's earlier descendants.
    private static func isPreorder(_ parents: [Int?]) -> Bool {
        var (open, strays) = ([Int](), 0)
        for (row, parent) in parents.enumerated() {
            while let last = open.last, last != parent { open.removeLast() }
            if parent != nil, open.isEmpty { strays += 1 }
            open.append(row)
        }
        return strays * 20 <= parents.count { $0 != nil }
    }

    /// In ISIC and NACE, a letter heads the numbers that follow it.
    private static func addSections(to parents: inout [Int?], keys: [String]) {
        var section: Int?
        for (index, key) in keys.enumerated() where parents[index] == nil && !key.isEmpty {
            if key.utf8.allSatisfy(\.isLetter) {
                section = index
            } else if key.utf8.first!.isDigit {
                parents[index] = section
            }
        }
    }
}
