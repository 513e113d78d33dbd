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

    /// - Returns: nil for each that has no sum.
    package static func of(_ columns: [Column], in document: Document) -> [ColumnTotals?] {
        // Only a row with nothing below it can be a sheet's Total row.
        let rows = columns.contains { $0.sumStyle != nil } ? document.rows.indices : 0..<0
        let named = rows.filter { document.hierarchy.isLeaf($0) && document.details(of: $0).linkedCount == 0 }
            .compactMap { row in TotalName(of: row, in: document).map { (row, $0) } }
        return columns.map { $0.sumStyle == nil ? nil : ColumnTotals($0, in: document, named: named) }
    }

    private init(_ column: Column, in document: Document, named: [(row: Int, name: TotalName)]) {
        (roles, hierarchy, values) = ([], document.hierarchy, column.keys(rowCount: document.rows.count))
        let places = column.isDuration ? 6 : max(column.sumStyle?.places ?? 0, 1)
        rounding = (0..<places).reduce(0.5) { rounding, _ in rounding / 10 }
        findTotalRows(among: column.cells.map { Int($0.row) }, named: named.filter { !values[$0.row].isNaN })
        judgeParents()
        roles = column.cells.map { rolesByRow[Int($0.row)] ?? .added }
        (values, rolesByRow) = ([], [:])
    }

    private func agree(_ value: Double, _ sum: Double, of count: Int) -> Bool {
        abs(value - sum) <= rounding * Double(min(count, 3) + 1) + abs(value) * 1e-12
    }

    /// A row called "Total" is one. "Food total", or one with no title, is one only if it is the sum of its neighbours.
    private mutating func findTotalRows(among rows: [Int], named: [(row: Int, name: TotalName)]) {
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

    private func place(of row: Int) -> Int { rows.partitionPoint(where: { $0 >= row }) }
    func count(in range: Range<Int>) -> Int { place(of: range.upperBound) - place(of: range.lowerBound) }

    /// Whether the values just before a row, or just after it, have that sum.
    func hasRun(beside row: Int, ofAtLeast length: Int, summingTo value: Double, within error: Double) -> Bool {
        let (here, error) = (place(of: row), error + abs(value) * 1e-12)
        return [-1, 1].contains { side in
            let wanted = sums[here] + Double(side) * value
            let near = order[order.partitionPoint(where: { sums[$0] >= wanted - error })...].prefix(100)
            return near.contains { sums[$0] <= wanted + error && ($0 - here) * side >= length }
        }
    }
}
