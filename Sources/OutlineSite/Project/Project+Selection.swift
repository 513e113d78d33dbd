import OutlineInput

extension Project {
    /// Cuts the documents down to the part that is published.
    /// - Returns: the files with nothing left, and the paths of all that lost rows.
    mutating func select(_ results: inout [Result<Document, Diagnostic>], by selection: Selection) throws(BuildError)
        -> (emptied: Set<Int>, trimmed: Set<String>)
    {
        var (emptied, trimmed) = (Set<Int>(), Set<String>())
        guard selection.drops || selection.sortsByTitle else { return (emptied, trimmed) }
        let read = results.indices.compactMap { index in
            (try? results[index].get()).map { (index: index, document: $0) }
        }
        .filter { files[$0.index].isNamed || !$0.document.isDraft }
        guard !read.isEmpty else { return (emptied, trimmed) }
        let outcome: Selection.Outcome
        do {
            outcome = try selection.apply(
                to: read.map(\.document), name: files[0].isNamed ? files[0].path : roots[0].path)
        } catch {
            throw BuildError([error])
        }
        for ((index, whole), part) in zip(read, outcome.documents) {
            if part?.rows.count != whole.rows.count { trimmed.insert(files[index].absolutePath) }
            if let part, !part.rows.isEmpty || whole.rows.isEmpty {
                results[index] = .success(part)
            } else {
                emptied.insert(index)
            }
        }
        warnings += outcome.warnings
        droppedRowCount = outcome.droppedRows
        return (emptied, trimmed)
    }
}
