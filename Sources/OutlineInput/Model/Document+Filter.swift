import OutlineBytes
import OutlineCore

extension Document {
    /// Applies the filter to each row's title, note, shown values, and the hosts of its link and feed.
    package func marks(for query: TextQuery) -> FilterMarks {
        let tester = RowTester(self)
        return FilterMarks(hierarchy) { query.matches(folded: tester.foldedText(of: $0)) }
    }

    /// Which rows answer a question about the tree, and which lead to them.
    package func marks(for query: TreeQuery) -> FilterMarks {
        let tester = RowTester(self)
        let isMatch = query.matches(in: hierarchy) { row, step in
            step.allSatisfy { choice in choice.contains { tester.row(row, passes: $0) != $0.isNegated } }
        }
        return FilterMarks(hierarchy) { isMatch[$0] }
    }

    /// Names the terms that look like tests but name no field, and as text match nothing: most likely slips.
    package func warnings(for query: TreeQuery) -> [Diagnostic] {
        unknownTests(in: query).map {
            Diagnostic(.warning, "'\($0)' matches no row: it names no test, and no field of this outline", file: path)
        }
    }

    package func unknownTests(in query: TreeQuery) -> [String] {
        let tester = RowTester(self)
        return query.terms.filter { term in
            guard case .field(let name, _, _) = term.test, !tester.hasField(name) else { return false }
            return !hierarchy.rows.contains { tester.row($0, passes: term) }
        }.map(\.spelling)
    }
}
