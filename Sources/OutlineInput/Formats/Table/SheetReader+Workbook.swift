import OutlineBytes

/// What only a workbook's sheet can say: groups, indents, merged cells and links.
extension SheetReader {
    /// The shape that the sheet's layout gives, unless its columns plainly give another.
    func shapeOfLayout(over inferred: SheetShape?) -> SheetShape? {
        guard let shown else { return inferred }
        switch inferred {
        case .levels(let columns) where head.header == nil && !LevelColumns.areSteps(columns, in: grid): break
        case .codes(let codes) where !grid.isNamedLikeID(codes.column): break
        case nil: break
        default: return inferred
        }
        return groups(in: shown) ?? indents(in: shown) ?? inferred ?? mergedLevels(in: shown)
    }

    private func groups(in shown: ShownSheet) -> SheetShape? {
        let records = head.body.map { shown.records[$0] }
        let (depths, gaps) = (records.map(\.group), records.map(\.gap.group))
        guard let top = depths.min(), depths.contains(where: { $0 > top }) else { return nil }
        // Few people change Excel's setting, so it decides only where either end could have the summaries.
        let (startsAtTop, endsAtTop) = (depths.first == top, depths.last == top)
        guard startsAtTop == endsAtTop ? shown.worksheet.hasSummariesBelow : endsAtTop else {
            return .layout(parents: Self.parents(depths: depths, gaps: gaps), title: nil)
        }
        let upwards = Self.parents(depths: depths.reversed(), gaps: [.max] + gaps.dropFirst().reversed())
        return .layout(parents: upwards.reversed().map { $0.map { depths.count - 1 - $0 } }, title: nil)
    }

    private func indents(in shown: ShownSheet) -> SheetShape? {
        for column in grid.columns.prefix(8) where grid.holdsWords(column) {
            let indents = head.body.map { shown.cell($0, column).map { Int($0.indent) } }
            let given = indents.compactMap(\.self)
            // A column with many gaps does not title the rows.
            guard given.min() != given.max(), given.count * 10 >= indents.count * 8 else { continue }
            let gaps = head.body.map { shown.records[$0].gap.indent }
            return .layout(parents: Self.parents(depths: indents.map { $0 ?? 0 }, gaps: gaps), title: column)
        }
        return nil
    }

    /// The first columns of words, if each merges the rows of a group.
    private func mergedLevels(in shown: ShownSheet) -> SheetShape? {
        let worded = grid.columns.filter(grid.holdsWords)
        let merged = worded.prefix(while: shown.mergedColumns.contains)
        guard !merged.isEmpty, let title = grid.title(among: Array(worded.dropFirst(merged.count))) else { return nil }
        return .levels(merged + [title])
    }

    /// Each row's parent is the nearest before it that is less deep.
    /// - Parameter gaps: the depth of what is withheld before each row. Its children must not go to its sibling.
    private static func parents(depths: [Int], gaps: [Int]) -> [Int?] {
        var open: [Int] = []
        return depths.indices.map { row in
            while let last = open.last, depths[last] >= min(depths[row], gaps[row]) { open.removeLast() }
            defer { open.append(row) }
            return open.last
        }
    }

    /// Adds a cell with its saved value. Its link replaces the text in a column of links, and else is a field beside it.
    func gatherCell(_ record: Int, _ column: Int, of shown: ShownSheet, meaning: FieldMeaning) {
        let (text, link) = (grid.cell(record, column), shown.link(head.body[record], column))
        let saved = meaning == .column ? shown.cell(head.body[record], column)?.saved : nil
        grid.names[column].withBytes { name in
            switch meaning {
            case .link, .feed: return fields.add(name, link.isEmpty ? text : link, meaning)
            default: fields.add(name, text, meaning, saved: builder.store(saved))
            }
            guard !link.isEmpty, !link.equals(text), meaning != .title(rank: 0), meaning != .title(rank: -1),
                name.at(0) != "_", builder.secretName(name) == .no
            else { return }
            fields.add(grid.names[column] + " link", link.string, .column)
        }
    }

    /// The link of the cell that titles a row is the row's.
    func gatherLink(_ record: Int, title column: Int?) {
        guard let column, let link = shown?.link(head.body[record], column), !link.isEmpty else { return }
        fields.add("link", link.string, .link(rank: -1))
    }

    /// Notes where the last row came from, and closes its parent if it was in a closed group.
    func placeLastRow(_ record: Int, level: Int, in shown: ShownSheet) {
        builder.placesInSheets.append((builder.source, sheet.offset(of: head.body[record])))
        ancestors.removeLast(max(ancestors.count - level, 0))
        if shown.records[head.body[record]].isFolded, let parent = ancestors.last {
            builder.document.rows[parent].isExpanded = false
        }
        ancestors.append(builder.rowCount - 1)
    }
}
