extension Array {
    /// The first index whose element passes a test that all after it pass too, or `count`.
    @inlinable package func partitionPoint(where isReached: (Element) -> Bool) -> Int {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if isReached(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
