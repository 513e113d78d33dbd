import OutlineBytes
import OutlineCore

/// Tells the values of a column that are to be added from those that are sums already.
package struct ColumnTotals: Sendable {
    package enum Role: Sendable {
        case added
        /// A parent's subtotal, or the sheet's own Total row.
        case total
        /// One of those that is not what its rows add up to.
        case wrongTotal
    }

    /// One for each cell.
    package private(set) var roles: [Role]
    /// Nil if no row with a value has others below it.
    package private(set) var areParentsSubtotals: Bool?
    package private(set) var hasTotalRows = false

    /// For each row, its value while that still counts.
    private var values: [Double]
    private var rolesByRow: [Int: Role] = [:]
    private let hierarchy: Hierarchy
    /// Half of the last digit that is shown, by which rounding may have moved each value.
    private let rounding: Double

    package init(_ column: Column, in document: Document) {
        (roles, hierarchy, values) = ([], document.hierarchy, column.keys(rowCount: document.rows.count))
        let places = column.isDuration ? 6 : max(column.sumStyle?.places ?? 0, 1)
        rounding = (0..<places).reduce(0.5) { rounding, _ in rounding / 10 }
        findTotalRows(among: column.cells.map { Int($0.row) }, in: document)
        judgeParents()
        roles = column.cells.map { rolesByRow[Int($0.row)] ?? .added }
        (values, rolesByRow) = ([], [:])
    }

    private func agree(_ value: Double, _ sum: Double, of count: Int) -> Bool {
        abs(value - sum) <= rounding * Double(min(count, 3) + 1) + abs(value) * 1e-12
    }

    /// A row called "Total" is one. "Food total", or one with no title, is one only if it is the sum of its neighbours.
    private mutating func findTotalRows(among rows: [Int], in document: Document) {
        let named = rows.compactMap { row -> (row: Int, name: TotalName)? in
            guard !values[row].isNaN, hierarchy.end(of: row) == row + 1 else { return nil }
            return TotalName(of: row, in: document).map { (row, $0) }
        }
        guard !named.isEmpty else { return }
        let isNamed = Set(named.map(\.row))
        let others = rows.filter { !values[$0].isNaN && !isNamed.contains($0) }
        let runs = [others, others.filter { hierarchy.end(of: $0) == $0 + 1 }].map { RunningSums($0, values: values) }
        for (row, name) in named {
            let scope = hierarchy.parent(of: row).map { $0 + 1..<hierarchy.end(of: $0) } ?? hierarchy.rows
            guard runs[0].count(in: scope) > 0 else { continue }
            let shortest = name == .none ? 2 : 1
            let isSum = runs.contains {
                $0.hasRun(beside: row, ofAtLeast: shortest, summingTo: values[row], within: rounding * 4)
            }
            guard isSum || name == .exact else { continue }
            (rolesByRow[row], values[row], hasTotalRows) = (isSum ? .total : .wrongTotal, .nan, true)
        }
    }

    private mutating func judgeParents() {
        // What stands below each row, if every parent with a value were a subtotal.
        var below = [(sum: Double, count: Int)](repeating: (0, 0), count: values.count)
        var parents: [(row: Int, agrees: Bool)] = []
        for row in hierarchy.rows.reversed() {
            let (value, own) = (values[row], below[row])
            if !value.isNaN, own.count > 0 { parents.append((row, agree(value, own.sum, of: own.count))) }
            guard !value.isNaN || own.count > 0, let parent = hierarchy.parent(of: row) else { continue }
            below[parent] = (below[parent].sum + (value.isNaN ? own.sum : value), below[parent].count + 1)
        }
        guard !parents.isEmpty else { return }
        // One subtotal may be out of date. A parent may equal its only child by chance.
        let (telling, wrong) = (parents.count { $0.agrees && below[$0.row].count > 1 }, parents.count { !$0.agrees })
        areParentsSubtotals = wrong == 0 || telling > wrong
        guard areParentsSubtotals == true else { return }
        for (row, agrees) in parents { rolesByRow[row] = agrees ? .total : .wrongTotal }
    }
}

/// The sums of the first one, two, three… values, which give that of any run at once.
private struct RunningSums {
    private let rows: [Int]
    private var sums = [0.0]
    /// The places in `sums`, by their size.
    private let order: [Int]

    init(_ rows: [Int], values: [Double]) {
        self.rows = rows
        for row in rows { sums.append(sums[sums.count - 1] + values[row]) }
        order = sums.indices.sorted { [sums] in sums[$0] < sums[$1] }
    }

    private func place(of row: Int) -> Int { Self.firstIndex(in: rows) { $0 >= row } }
    func count(in range: Range<Int>) -> Int { place(of: range.upperBound) - place(of: range.lowerBound) }

    /// Whether the values just before a row, or just after it, have that sum.
    func hasRun(beside row: Int, ofAtLeast length: Int, summingTo value: Double, within error: Double) -> Bool {
        let (here, error) = (place(of: row), error + abs(value) * 1e-12)
        return [-1, 1].contains { side in
            let wanted = sums[here] + Double(side) * value
            let near = order[Self.firstIndex(in: order) { sums[$0] >= wanted - error }...].prefix(100)
            return near.contains { sums[$0] <= wanted + error && ($0 - here) * side >= length }
        }
    }

    private static func firstIndex(in sorted: [Int], where isReached: (Int) -> Bool) -> Int {
        var (low, high) = (0, sorted.count)
        while low < high {
            let middle = (low + high) / 2
            if isReached(sorted[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}

/// How far a row's words say that it is a total.
private enum TotalName {
    case exact, partial, none

    private static let words = Set(
        """
        total totals subtotal subtotals grandtotal sum summe gesamt gesamtsumme zwischensumme insgesamt ergebnis gesamtergebnis
        totaal subtotaal eindtotaal totale subtotale soustotal totalgénéral totalgeneral totalgeral totalt summa suma razem
        toplam итого итог всего разом 合計 合计 小計 小计 総計 总计 합계 소계 المجموع
        """.words)

    /// - Returns: nil for a row that is plainly no total.
    init?(of row: Int, in document: Document) {
        let title = document[document.rows[row].title.plain]
        guard title.count <= 80 else { return nil }
        let texts = title.isEmpty ? document.fields(of: row).map { document.string($0.value.plain) } : [title.string]
        let names = texts.map { $0.lowercased().split { !$0.isLetter } }
        if names.contains(where: { Self.words.contains($0.joined()) }) {
            self = .exact
        } else if names.joined().contains(where: { Self.words.contains(String($0)) }) {
            self = .partial
        } else if title.isEmpty {
            self = .none
        } else {
            return nil
        }
    }
}
