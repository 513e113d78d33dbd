import OutlineBytes
import OutlineCompare
import OutlineInput
import OutlineMarkdown
import OutlinePlan
import OutlinePlatform

/// What an author says in one file of a page holds for its translations and its earlier versions.
extension SourceReader {
    /// Takes the marks that keep a page out of lists from its original, and from today's state of both.
    func inheritMarks(for source: PageSource, in document: inout Document) {
        let own = [source.file] + [source.original].compactMap(\.self)
        for path in own.dropFirst() + own.flatMap({ policy.todaysFiles(for: $0, under: source.root.resolved) }) {
            guard let marks = Candidate(path, as: .page, within: source.root.resolved).markdownMarks else { continue }
            if marks.isUnlisted { document.set("true", as: "unlisted") }
            if marks.isNoindex { document.set("true", as: "noindex") }
            if marks.isUnsearched { document.set("exclude", as: "search") }
        }
    }

    /// The rows of an earlier version that a query drops today, or that have become comments.
    func rowsDroppedToday(of item: ReadSource, by rules: RowRules) -> [Int] {
        guard let old = item.document, !rules.isEmpty || !old.isProse else { return [] }
        return policy.todaysFiles(for: item.source.file, under: item.source.root.resolved).flatMap { path -> [Int] in
            var options = restrictedOptions(for: item.source)
            let dropsComments = !options.keepsComments
            options.keepsComments = true
            guard let new = try? Document(contentsOf: path, options: options),
                case let isKept = rules.keeps(rowsOf: new),
                case let dropped = new.rows.indices.filter({ !isKept[$0] || (dropsComments && new.rows[$0].isComment) }),
                !dropped.isEmpty
            else { return [] }
            return dropped.compactMap(Comparison(from: old, to: new).formerRow)
        }
    }
}
