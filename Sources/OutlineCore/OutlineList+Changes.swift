extension OutlineList {
    /// The removals and insertions that turn the visible rows of `old` into these, for animating a table.
    ///
    /// Rows are compared by id, and a row that moved is a removal associated with an insertion. Ids being unique,
    /// this takes O(n log n) time however much changed, where `difference(from:)` can take quadratic time.
    public func changes(from old: OutlineList) -> CollectionDifference<Item.ID> {
        let (before, after) = (old.map(\.id), map(\.id))
        let oldOffsets = Dictionary(uniqueKeysWithValues: zip(before, 0...))
        let staying = longestIncreasingRun(in: after.compactMap { oldOffsets[$0] })
        let removals = before.enumerated().filter { !staying.contains($0.offset) }
        let insertions = after.enumerated().filter { !staying.contains(oldOffsets[$0.element] ?? -1) }
        return CollectionDifference(
            removals.map { .remove(offset: $0.offset, element: $0.element, associatedWith: nil) }
                + insertions.map { .insert(offset: $0.offset, element: $0.element, associatedWith: nil) }
        )!.inferringMoves()
    }
}

/// The members of a longest increasing subsequence of distinct numbers.
private func longestIncreasingRun(in numbers: [Int]) -> Set<Int> {
    var tails: [Int] = []
    var previous: [Int: Int] = [:]
    for number in numbers {
        var (low, high) = (0, tails.count)
        while low < high {
            let middle = (low + high) / 2
            if tails[middle] < number { low = middle + 1 } else { high = middle }
        }
        if low > 0 { previous[number] = tails[low - 1] }
        if low == tails.count { tails.append(number) } else { tails[low] = number }
    }
    return tails.last.map { Set(sequence(first: $0) { previous[$0] }) } ?? []
}
