import OutlineBytes
import OutlineCompare
import OutlineInput
import OutlineMarkdown
import OutlinePlan
import OutlinePlatform

/// What an author says in one file of a page holds for its translations and its earlier versions.
extension SourceReader {
    /// Takes the fields that its project gives a page, and the marks that keep it out of lists.
    func inheritFields(for source: PageSource, in document: inout Document) {
        guard source.text == nil else { return }
        document.adopt(policy.givenFields(of: source.file))
        for marks in policy.inheritedMarks(of: source) {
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
            guard var new = try? Document(contentsOf: path, options: options) else { return [] }
            new.adopt(policy.givenFields(of: path))
            let isKept = rules.keeps(rowsOf: new)
            let dropped = new.rows.indices.filter { !isKept[$0] || (dropsComments && new.rows[$0].isComment) }
            return dropped.isEmpty ? [] : dropped.compactMap(Comparison(from: old, to: new).formerRow)
        }
    }
}
