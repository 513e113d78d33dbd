import OutlineCore

/// OPML's list of open rows. It counts one file's rows as written: comments too, and no included rows.
struct ExpansionState {
    /// Zavala and OmniOutliner count all rows from 0. The specification counts visible rows from 1.
    var countsAllRows = false
    private var numbers = Set<Int>()
    private var levels: [Int32] = []
    /// The document's row for each row of the file, or -1 if it was left out.
    private var rows: [Int32] = []

    mutating func read(_ list: String) {
        numbers = Set(list.split { !$0.isNumber }.compactMap { Int($0) })
        countsAllRows = countsAllRows || numbers.contains(0)
    }

    mutating func record(level: Int, row: Int?) {
        levels.append(Int32(level))
        rows.append(Int32(row ?? -1))
    }

    func apply(to builder: DocumentBuilder) {
        guard !numbers.isEmpty else { return }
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
