import OutlineBytes
import OutlineCore

/// Cuts a document into one for each of some rows, and one for what is left at the top. Rows keep their ids.
package final class BranchCutter: Sendable {
    /// What stands for a branch among its siblings.
    package struct Link: Sendable {
        let address: String
        let note: String

        package init(address: String, note: String) { (self.address, self.note) = (address, note) }
    }

    private let whole: Document
    private let ids: RowIDs
    private let heads: Set<Int>
    private let anchors: [Int: [(name: String, row: Int)]]
    private let footnotes: String?
    /// For each column that has a sum, that of each head's branch.
    private let sums: [LinkedSums]

    package init(_ whole: Document, ids: RowIDs, heads: [Int]) {
        (self.whole, self.ids, self.heads, footnotes) = (whole, ids, Set(heads), whole.footnoteSection)
        anchors = Dictionary(grouping: whole.prose.anchors, by: \.row)
        let summed = whole.columns().filter { $0.sumStyle != nil }
        sums = summed.map {
            LinkedSums(name: $0.name, type: $0.type, style: $0.sumStyle, byRow: $0.sums(under: heads, in: whole))
        }
    }

    /// - Parameters:
    ///   - head: nil for the top.
    ///   - link: is given each head that stands in this branch.
    package func document(under head: Int?, link: (Int) -> Link) -> Document {
        let (hierarchy, builder) = (whole.hierarchy, DocumentBuilder())
        let (topLevel, end) = (head.map(hierarchy.level) ?? 0, head.map(hierarchy.end) ?? hierarchy.count)
        // A chapter is its own page's first heading.
        let rise = head.map { max(whole.rows[$0].heading, 1) - 1 } ?? 0
        var (row, ownAnchors, links) = (head ?? 0, [(name: String, row: Int)](), [Int: Int]())
        while row < end {
            let (place, isLink) = (builder.rowCount, row != head && heads.contains(row))
            builder.copy(row, of: whole, level: hierarchy.level(of: row) - topLevel) { copy, details in
                (copy.hasDerivedID, copy.sourceID) = (copy.sourceID.isEmpty, builder.text.store(ids[row]))
                if copy.heading > 0 { copy.heading = max(copy.heading, rise + 1) - rise }
                if row == head { (copy.isExpanded, details.after, details.number) = (true, RichText(), nil) }
                guard isLink else { return }
                let link = link(row)
                copy.title = builder.inertText(whole[whole.rows[row].title.plain])
                (details.page, details.note, details.lead) = (
                    builder.store(link.address), link.note.withBytes(builder.inertText), nil
                )
                details.linkedCount = Int32(hierarchy.children(of: row).count)
            }
            if isLink { links[row] = place } else { ownAnchors += anchors[row]?.map { ($0.name, place) } ?? [] }
            row = isLink ? hierarchy.end(of: row) : row + 1
        }
        if head == nil { builder.document.intro = builder.copy(whole.intro, of: whole) }
        var document = builder.finish(decidesColumnTypes: false)
        adoptFacts(for: &document, head: head)
        (document.prose.anchors, document.linkedRowCount) = (ownAnchors, end - (head ?? 0) - document.rows.count)
        document.linkedSums = sums.map { all in
            var own = all
            own.byRow = Dictionary(
                uniqueKeysWithValues: links.compactMap { row, place in all.byRow[row].map { (place, $0) } })
            return own
        }
        document.keepFootnotesInUse(of: footnotes)
        return document
    }

    private func adoptFacts(for document: inout Document, head: Int?) {
        (document.path, document.includedPaths, document.title) = (whole.path, whole.includedPaths, whole.title)
        (document.metadata, document.isProse, document.isOPML) = (whole.metadata, whole.isProse, whole.isOPML)
        (document.prose, document.columnDecisions) = (whole.prose, whole.columnDecisions)
        guard let head else { return }
        document.metadata.removeAll { ["title", "description"].contains($0.name.lowercased()) }
        let title = whole.string(whole.rows[head].title.plain).squeezed
        document.title = title.shortened(to: 120).nonEmpty ?? ids[head].string
        document.prose.firstHeading = whole.rows[head].heading > 0 ? title : nil
    }
}

extension Column {
    /// What each of some rows and all below it add up to, where that is not the row's own value.
    fileprivate func sums(under heads: [Int], in document: Document) -> [Int: Double] {
        var sums = [Double](repeating: .nan, count: document.rows.count)
        for (cell, role) in zip(cells, ColumnTotals(self, in: document).roles) where role == .added {
            sums[Int(cell.row)] = cell.key
        }
        for row in sums.indices.reversed() where !sums[row].isNaN {
            guard let parent = document.hierarchy.parent(of: row) else { continue }
            sums[parent] = (sums[parent].isNaN ? 0 : sums[parent]) + sums[row]
        }
        let own = keys(rowCount: sums.count)
        let differing = heads.filter { !sums[$0].isNaN && !(abs(sums[$0] - own[$0]) <= abs(sums[$0]) * 1e-9) }
        return Dictionary(uniqueKeysWithValues: differing.map { ($0, sums[$0]) })
    }
}
