import OutlineCore

/// OPML's list of open rows. It counts one file's rows as written: comments too, and no included rows.
struct ExpansionState {
    /// Zavala and OmniOutliner count all rows from 0. The specification counts visible rows from 1.
    var countsAllRows = false
    private var numbers = Set<Int>()
    /// An empty list closes every row, whereas no list says nothing.
    private var isStated = false
    private var levels: [Int32] = []
    /// The document's row for each row of the file, or -1 if it was left out.
    private var rows: [Int32] = []

    var isEmpty: Bool { numbers.isEmpty }

    mutating func read(_ list: String) {
        numbers = Set(list.split { !$0.isNumber }.compactMap { Int($0) })
        isStated = list.isEmpty || !numbers.isEmpty
        countsAllRows = countsAllRows || numbers.contains(0)
    }

    mutating func record(level: Int, row: Int?) {
        levels.append(Int32(level))
        rows.append(Int32(row ?? -1))
    }

    func apply(to builder: DocumentBuilder) {
        guard isStated else { return }
        let hierarchy = Hierarchy(levels: levels)
        var open = numbers
        if !countsAllRows {
            var position = 0
            open = Set(
                hierarchy.visibleRows { _ in
                    position += 1
                    return numbers.contains(position)
                }.enumerated().filter { numbers.contains($0.offset + 1) }.map(\.element))
        }
        for (index, row) in rows.enumerated() where row >= 0 && builder.document.rows[Int(row)].isExpanded == nil {
            builder.document.rows[Int(row)].isExpanded = open.contains(index)
        }
    }
}
