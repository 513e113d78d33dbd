/// Which rows match a filter, and which are ancestors of a match.
package struct FilterMarks: Sendable {
    package let isMatch: [Bool]
    /// Whether a match lies below the row. Such rows start open; all others start closed.
    package let leadsToMatch: [Bool]
    package let matchCount: Int

    package init(_ hierarchy: Hierarchy, matching matches: (Int) -> Bool) {
        let isMatch = hierarchy.rows.map(matches)
        var leadsToMatch = [Bool](repeating: false, count: hierarchy.count)
        for row in hierarchy.rows where isMatch[row] {
            // Stopping at the first marked ancestor keeps the whole pass linear.
            var above = hierarchy.parent(of: row)
            while let ancestor = above, !leadsToMatch[ancestor] {
                leadsToMatch[ancestor] = true
                above = hierarchy.parent(of: ancestor)
            }
        }
        (self.isMatch, self.leadsToMatch, matchCount) = (isMatch, leadsToMatch, isMatch.count { $0 })
    }

    /// Whether a row shows when its parent is shown and open. A match with none below it opens to all its children.
    func shows(_ row: Int, parent: Int?) -> Bool {
        isMatch[row] || leadsToMatch[row] || parent.map { !leadsToMatch[$0] } ?? false
    }
}
