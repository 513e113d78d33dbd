import OutlineContent
import OutlineInput

/// How many rows of some pages `--since` has marked.
struct ChangeCounts: Sendable {
    private(set) var (added, moved, changed) = (0, 0, 0)

    /// - Parameter countsLinks: whether a row counts that only links to where it really stands.
    init(_ pages: some Sequence<Page>, countsLinks: Bool = true) {
        for document in pages.map(\.document) {
            for (index, row) in document.rows.enumerated() where !row.change.isEmpty {
                guard countsLinks || document.details(of: index).page.isEmpty else { continue }
                added += row.change.contains(.added) ? 1 : 0
                moved += row.change.contains(.moved) ? 1 : 0
                changed += row.change.contains(.changed) ? 1 : 0
            }
        }
    }
}
