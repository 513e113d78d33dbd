import OutlineBytes

/// Follows Markmap's comments from row to row: `<!-- markmap: fold -->`, and `foldAll` for all the rows below too.
struct MarkmapFolds {
    /// The rank of the row whose whole branch is folded.
    private var branch: Int?

    /// - Parameters:
    ///   - title: HTML that still has its comments.
    ///   - rank: greater for each row that this one holds.
    /// - Returns: whether the row starts closed.
    mutating func isFolded(title: ByteView, rank: Int) -> Bool {
        if let branch, rank > branch { return true }
        let commands = title.pieces(between: "<!--").dropFirst().compactMap {
            $0.before("-->").trimmed.after(prefix: "markmap:")?.trimmed
        }
        branch = commands.contains("foldAll") ? rank : nil
        return branch != nil || commands.contains("fold")
    }
}
