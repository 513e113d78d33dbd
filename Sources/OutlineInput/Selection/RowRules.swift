import OutlineBytes
import OutlineCore

/// The rows that settings keep back from a document, whatever the command. Rules from several places add up.
package struct RowRules: Sendable {
    /// A document that has a row with one of these ids gives only that branch.
    package var roots: [String] = []
    package var matching: [String] = []
    package var without: [String] = []
    /// Rows of one document that go, with all below them.
    package var branches: [Int] = []

    package init() {}

    package var isEmpty: Bool { roots.isEmpty && matching.isEmpty && without.isEmpty && branches.isEmpty }

    package mutating func add(_ other: RowRules) {
        roots += other.roots.filter { !roots.contains($0) }
        matching += other.matching.filter { !matching.contains($0) }
        without += other.without.filter { !without.contains($0) }
    }

    /// Whether a query drops what the navigation calls by one of these labels.
    package func dropsAny(ofLabels labels: [String]) -> Bool {
        without.contains { TreeQuery($0).singlesOut(labels.map { [("title", $0, .title(rank: 0))] }) }
    }

    package func keeps(rowsOf document: Document) -> [Bool] {
        var part = Part(document, isPageOfSite: true)
        part.apply(self)
        return part.isKept
    }

    /// The lines of a document's source that hold dropped rows, or nil if it is dropped as a whole.
    package func droppedLines(of document: Document) -> [Range<Int>]? {
        var part = Part(document, isPageOfSite: true)
        part.apply(self)
        guard part.keepsHead else { return nil }
        let starts = document.rows.map { Int($0.line) } + [Int.max]
        return part.isKept.indices.filter { !part.isKept[$0] }.map { starts[$0]..<max(starts[$0 + 1], starts[$0] + 1) }
    }
}

extension TreeQuery {
    /// Whether it matches one of some rows that are in no document, unless it would match any empty row too.
    func singlesOut(_ rows: [[(name: String, value: String?, meaning: FieldMeaning)]]) -> Bool {
        guard !isEmpty, !rows.isEmpty else { return false }
        let (builder, fields) = (DocumentBuilder(), FieldList())
        builder.assumePlainText()
        for row in [[]] + rows {
            for (name, value, meaning) in row { fields.add(name, value, meaning) }
            _ = try? fields.addRow(to: builder, level: 0, line: 0)
        }
        let marks = builder.finish().marks(for: self)
        return !marks.isMatch[0] && marks.matchCount > 0
    }
}
