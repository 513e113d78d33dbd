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
    private let isHead: [Bool]
    private let anchors: [Int: [(name: String, row: Int)]]
    private let footnotes: String?
    /// For each column that has a sum, that of each head's branch.
    private let sums: [LinkedSums]

    package init(_ whole: Document, ids: RowIDs, heads: [Int]) {
        (self.whole, self.ids, footnotes) = (whole, ids, whole.footnoteSection)
        isHead = heads.reduce(into: Array(repeating: false, count: whole.rows.count)) { $0[$1] = true }
        anchors = Dictionary(grouping: whole.prose.anchors, by: \.row)
        let columns = whole.columns()
        sums = zip(columns, ColumnTotals.of(columns, in: whole)).compactMap { column, totals in
            totals.map { column.sums(under: heads, in: whole, roles: $0.roles) }.map {
                LinkedSums(name: column.name, type: column.type, style: column.sumStyle, byRow: $0)
            }
        }
    }

    /// - Parameters:
    ///   - head: nil for the top.
    ///   - link: is given each head that stands in this branch.
    package func document(under head: Int?, link: (Int) -> Link) -> Document {
        let (hierarchy, builder) = (whole.hierarchy, DocumentBuilder())
        let (topLevel, end) = (head.map(hierarchy.level) ?? 0, head.map(hierarchy.end) ?? hierarchy.count)
        // The rows of the whole that it has, and the place among them of each that has become a link.
        var (row, taken, links) = (head ?? 0, [Int](), [Int: Int]())
        while row < end {
            if row != head, isHead[row] {
                links[row] = taken.count
                taken.append(row)
                add(link(row), for: row, level: hierarchy.level(of: row) - topLevel, to: builder)
                row = hierarchy.end(of: row)
            } else {
                let run = row..<(isHead[row + 1..<end].firstIndex(of: true) ?? end)
                builder.copy(run, of: whole, rise: topLevel)
                taken += run
                row = run.upperBound
            }
        }
        if head == nil { builder.document.intro = builder.copy(whole.intro, from: whole.allText) }
        var document = builder.finish(decidesColumnTypes: false)
        adoptFacts(for: &document, head: head)
        if head != nil { document.raiseFirstRow() }
        (document.idsInWhole, document.linkedRowCount) = (ids.picking(taken), end - (head ?? 0) - taken.count)
        document.prose.anchors = []
        for (place, row) in taken.enumerated() where !anchors.isEmpty && links[row] == nil {
            document.prose.anchors += anchors[row]?.map { ($0.name, place) } ?? []
        }
        document.linkedSums = sums.map { all in
            var own = all
            own.byRow = Dictionary(
                uniqueKeysWithValues: links.compactMap { row, place in all.byRow[row].map { (place, $0) } })
            return own
        }
        document.keepFootnotesInUse(of: footnotes)
        return document
    }

    private func add(_ link: Link, for row: Int, level: Int, to builder: DocumentBuilder) {
        builder.copy(row, of: whole, level: level) { copy, details in
            copy.title = whole.name(of: row).withBytes(builder.inertText)
            (details.page, details.note, details.lead) = (
                builder.store(link.address), link.note.withBytes(builder.inertText), nil
            )
            details.linkedCount = Int32(whole.hierarchy.children(of: row).count)
        }
    }

    private func adoptFacts(for document: inout Document, head: Int?) {
        (document.path, document.includedPaths, document.title) = (whole.path, whole.includedPaths, whole.title)
        (document.metadata, document.isProse, document.isOPML) = (whole.metadata, whole.isProse, whole.isOPML)
        (document.prose, document.columnDecisions) = (whole.prose, whole.columnDecisions)
        guard let head else { return }
        document.metadata.removeAll { ["title", "description"].contains($0.name.lowercased()) }
        let title = whole.name(of: head).squeezed
        // A branch with no words of its own goes by the first that it has.
        let first = document.rows.lazy.map { [document] in document.string($0.title.plain).squeezed }.first {
            !$0.isEmpty
        }
        document.title = (title.nonEmpty ?? first.map { $0 + " …" } ?? ids[head].string).shortened(to: 120)
        document.prose.firstHeading = whole.rows[head].heading > 0 ? title : nil
    }
}

extension Document {
    /// Makes the first row the head of a page: it is open, nothing follows it, and a chapter is the first heading.
    fileprivate mutating func raiseFirstRow() {
        let rise = max(rows[0].heading, 1) - 1
        for row in rows.indices where rows[row].heading > 0 {
            rows[row].heading = max(rows[row].heading, rise + 1) - rise
        }
        var first = details(of: 0)
        (rows[0].isExpanded, first.after, first.number) = (true, RichText(), nil)
        update(first, of: 0)
    }
}

extension Column {
    /// What each of some rows and all below it add up to, where that is not the row's own value.
    fileprivate func sums(under heads: [Int], in document: Document, roles: [ColumnTotals.Role]) -> [Int: Double] {
        var sums = [Double](repeating: .nan, count: document.rows.count)
        for (cell, role) in zip(cells, roles) where role == .added {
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
