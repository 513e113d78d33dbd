import OutlineBytes
import OutlinePlatform

/// A file that pages include. They all share one, so that each pays only for the part that it takes.
package final class IncludedFile: Sendable {
    typealias Line = (text: String, number: Int)

    package let path: String
    /// With line feeds alone.
    package let text: String
    /// Where each line starts, and where one after the last would.
    private let starts: [Int]
    private let indexes = Locked([String: any Sendable]())

    package init(path: String, text: String) {
        (self.path, self.text) = (path, text.withLineFeeds)
        starts = self.text.withBytes { text in
            var starts = [0]
            repeat {
                starts.append(text.offset(of: "\n", from: starts[starts.count - 1]) + 1)
            } while starts[starts.count - 1] < text.count
            return starts
        }
    }

    var lineCount: Int { starts.count - 1 }
    var allLines: [Line] { lines(0..<lineCount) }

    /// - Parameter range: counted from 0. What lies outside the file is passed over.
    func lines(_ range: Range<Int>) -> [Line] { range.clamped(to: 0..<lineCount).map { (line(at: $0), $0 + 1) } }

    func line(at index: Int) -> String { text.withBytes { $0.part(starts[index]..<starts[index + 1] - 1).string } }
    func offset(ofLine index: Int) -> Int { starts[min(index, lineCount)] }

    /// The lines of a stretch of bytes, of which the first and the last may be cut.
    func lines(ofBytes range: Range<Int>) -> [Line] {
        let first = starts.firstIndex(reaching: range.lowerBound + 1)
        let part = text.withBytes { $0.part(range).string }
        let whole = range.upperBound == text.utf8.count ? part.before(suffix: "\n") ?? part : part
        return whole.pieces(between: "\n").enumerated().map { ($1, first + $0) }
    }

    /// What has been worked out from the whole file, such as where its sections are.
    func index<Index: Sendable>(named name: String, make: () -> Index) -> Index {
        if let known = indexes.withLock({ $0[name] }), let index = known as? Index { return index }
        // Making one may read other files, so no lock is held meanwhile.
        let index = make()
        indexes.withLock { $0[name] = index }
        return index
    }
}

extension [Int] {
    /// In numbers that rise, the place of the first that is at least `least`, or `count`.
    func firstIndex(reaching least: Int) -> Int {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if self[middle] < least { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
