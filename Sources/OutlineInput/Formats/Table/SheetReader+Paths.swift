import OutlineBytes

/// Shapes in which a record gives the whole way to its row.
extension SheetReader {
    func readLevels(_ columns: [Int]) throws(Diagnostic) {
        var columns = columns
        let rest = others(than: columns).filter { LevelColumns.level(of: $0, in: grid) == nil }
        let named = builder.options.levelColumns.isEmpty ? grid.namedTitle(among: rest) : nil
        let title = try column(builder.options.titleKey, for: "title-key") ?? named
        if let title, !columns.contains(title) { columns.append(title) }
        for column in columns { meanings[column] = nil }
        // Where a group is named once, as in merged cells, an empty cell means the one above it.
        let tops = grid.records.map { grid.cell($0, columns[0]).string }.filter { !$0.isEmpty }
        let inherits = Set(tops).count * 10 >= tops.count * 9 || LevelColumns.areSteps(columns, in: grid)
        var previous = [String](repeating: "", count: columns.count)
        try add(levelColumns: columns) { record in
            var names = columns.map { grid.cell(record, $0).string }
            if inherits, let first = names.firstIndex(where: { !$0.isEmpty }) { names[..<first] = previous[..<first] }
            previous = names
            names.removeAll(where: \.isEmpty)
            if title != nil, names.count > 1, names.last == names[names.count - 2] { names.removeLast() }
            return names
        }
    }

    func readPaths(_ path: Int, separator: String) throws(Diagnostic) {
        meanings[path] = nil
        let title = try column(builder.options.titleKey, for: "title-key") ?? grid.namedTitle(among: others(than: []))
        let paths = grid.records.map { PathTree.names(in: grid.cell($0, path).string, separator: separator) }
        // Where each path is one row's own, the title names its last step. Else it is a row under that step.
        let listed = Set(paths)
        let isOwn = listed.count == paths.count && paths.allSatisfy { $0.count < 2 || listed.contains($0.dropLast()) }
        if let title { meanings[title] = isOwn ? .title(rank: -1) : nil }
        try add { record in
            let name = title.flatMap { grid.cell(record, $0).string.nonEmpty }
            return paths[record] + (isOwn || name == paths[record].last ? [] : [name].compactMap(\.self))
        }
    }

    private func add(levelColumns: [Int] = [], path: (Int) -> [String]) throws(Diagnostic) {
        var tree = PathTree()
        for record in grid.records {
            let names = path(record)
            if names.isEmpty { untitled.append(record) }
            if let excess = tree.add(names.isEmpty ? [""] : names, record: record, repeats: true) {
                throw diagnostic(.error, excess, at: record)
            }
        }
        for (node, other) in tree.nearTwins {
            let message = "'\(node.name)' and '\(other.name)' are two groups; spell them alike if they are one"
            builder.warn(kind: "similar groups") { diagnostic(.warning, message, at: node.origin) }
        }
        idColumn = try column(builder.options.idKey, for: "id-key") ?? grid.keys.firstIndex(of: "id")
        // "Level 2 code" tells of the row that "Level 2 name" makes.
        let numbers = grid.columns.map { LevelColumns.level(of: $0, in: grid) }
        let companions = levelColumns.map { level in
            guard level < numbers.count else { return [Int]() }
            guard numbers[level] != nil else { return [LevelColumns.code(beside: level, in: grid)].compactMap(\.self) }
            return grid.columns.filter { $0 != level && numbers[$0] == numbers[level] }
        }
        let accompanying = Set(companions.joined())
        for (node, level) in tree.preorder {
            fields.add("title", node.name, .title(rank: 0))
            let step = levelColumns.indices.dropFirst(level).first {
                grid.cell(node.origin, levelColumns[$0]).string == node.name
            }
            gather(node.origin, columns: step.map { companions[$0] } ?? [])
            if let record = node.record {
                gather(record, columns: (0..<sheet.width(of: head.body[record])).filter { !accompanying.contains($0) })
                if let idColumn { fields.add(.empty, grid.cell(record, idColumn), .id(rank: 0)) }
            }
            try fields.addRow(to: builder, level: level, line: 0)
        }
    }
}
