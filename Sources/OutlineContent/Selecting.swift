import OutlineInput

extension [ReadSource] {
    /// Cuts the documents down to the rows that are published.
    mutating func select(by selection: Selection, inputName: String) throws(BuildError)
        -> (droppedRows: Int, warnings: [Diagnostic])
    {
        guard selection.drops || selection.sortsByTitle else { return (0, []) }
        let candidates = indices.filter { self[$0].document != nil && !self[$0].isWithheldDraft }
        guard !candidates.isEmpty else { return (0, []) }
        let wholes = candidates.compactMap { self[$0].document }
        let outcome: Selection.Outcome
        do { outcome = try selection.apply(to: wholes, name: inputName) } catch { throw BuildError([error]) }
        for (position, index) in candidates.enumerated() {
            let (whole, part) = (wholes[position], outcome.documents[position])
            self[index].isTrimmed = part?.rows.count != whole.rows.count
            if let part, !part.rows.isEmpty || whole.rows.isEmpty {
                self[index].result = .success(part)
            } else {
                self[index].isEmptied = true
            }
        }
        return (outcome.droppedRows, outcome.warnings)
    }
}
