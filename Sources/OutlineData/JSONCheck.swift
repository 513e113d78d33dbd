import OutlineBytes

/// Has Jansson judge a text, a piece at a time.
///
/// Jansson needs several hundred bytes for an object and counts a scalar as a level. So once the entries of a container
/// are long or deep they are judged alone, and a `0` stands for them in what follows. It also refuses some valid
/// tokens, which are swapped for harmless ones of the same length.
final class JSONCheck {
    private static let pieceBytes = 16_384
    private static let pieceDepth = 64

    private let text: ByteView
    /// The text not yet judged.
    private let piece = ByteBuffer()
    /// How much of `text` has gone into `piece`.
    @exclusivity(unchecked) private var copied = 0
    /// Where each open container starts in `piece`.
    @exclusivity(unchecked) private var open: [Int] = []
    /// From each of these places in `piece`, its bytes follow those of `text` from the offset.
    private var seams = [(place: 0, offset: 0)]
    @exclusivity(unchecked) private var previous: UInt8 = 0

    init(_ text: ByteView) { self.text = text }

    /// - Parameters:
    ///   - end: The end of a token at which to stop, where running out of text is then no fault.
    ///   - isCancelled: Whether the answer is no longer wanted.
    /// - Returns: The first fault.
    func firstFault(before end: Int? = nil, isCancelled: () -> Bool = { false }) -> DataError? {
        var tokens = JSONTokens(text.part(0..<(end ?? text.count)))
        do {
            while let token = tokens.next() {
                if isCancelled() { return nil }
                try take(token)
            }
            if let end { return fault(upTo: end) }
            try judge(from: 0, upTo: text.count, adding: "", leaving: "")
            return nil
        } catch { return error }
    }

    private func take(_ token: JSONTokens.Token) throws(DataError) {
        let range = token.range
        let (byte, place) = (text[range.lowerBound], piece.count + range.lowerBound - copied)
        defer { previous = byte }
        switch byte {
        case "{", "[": open.append(place)
        case "}", "]":
            guard let start = open.popLast() else { break }
            if place - start > Self.pieceBytes || (open.count + 1).isMultiple(of: Self.pieceDepth) {
                try judge(from: start, upTo: range.upperBound, adding: "", leaving: "[]")
            }
        case ",":
            guard let start = open.last, place - start > Self.pieceBytes, previous != "[", previous != "{" else {
                break
            }
            copy(upTo: range.lowerBound)
            let isArray = piece.view[start] == "["
            try judge(
                from: start, upTo: range.lowerBound, adding: isArray ? "]" : "}", leaving: isArray ? "[0" : "{\"\":0")
        case "\"": if token.hasEscapes { swapString(in: range) }
        default: if range.count > 4, byte.isDigit || byte == "-" { swapNumber(in: range) }
        }
    }

    /// The first fault in the tokens taken so far, which end at `end`.
    private func fault(upTo end: Int) -> DataError? {
        copy(upTo: end)
        return outerFault(upTo: piece.count)
            ?? (end == text.count && open.count < DataLimits.depth ? fault(in: 0..<piece.count)?.error : nil)
    }

    private func copy(upTo end: Int) {
        piece.append(text.part(copied..<end))
        copied = end
    }

    private func judge(from start: Int, upTo end: Int, adding closer: String, leaving stand: String) throws(DataError) {
        copy(upTo: end)
        piece.append(closer)
        if Jansson.fault(in: piece.view(start..<piece.count)) != nil {
            piece.removeLast(closer.utf8.count)
            piece.append(text.part(end..<min(end + 1, text.count)))
            throw explainedFault(innermost: start)
        }
        piece.truncate(to: start)
        piece.append(stand)
        while let last = seams.last, last.place > start { seams.removeLast() }
        seams.append((piece.count, end))
    }

    /// A fault in the containers around a piece comes before the piece's own.
    private func explainedFault(innermost start: Int) -> DataError {
        outerFault(upTo: start) ?? fault(in: start..<piece.count)?.error
            ?? DataError("the JSON is not valid", offset: copied)
    }

    private func outerFault(upTo end: Int) -> DataError? {
        let starts = [0] + stride(from: Self.pieceDepth, to: open.count, by: Self.pieceDepth).map { open[$0] }
        for (start, next) in zip(starts, starts.dropFirst() + [end]) where start < min(next, end) {
            if let (error, isCutOff) = fault(in: start..<min(next + 1, piece.count)), !isCutOff { return error }
        }
        return nil
    }

    private func fault(in range: Range<Int>) -> (error: DataError, isCutOff: Bool)? {
        guard let fault = Jansson.fault(in: piece.view(range)) else { return nil }
        let place = range.lowerBound + fault.offset
        let seam = seams.last { $0.place <= place } ?? (place, 0)
        return (fault.explained(at: min(seam.offset + place - seam.place, text.count), in: text), fault.isCutOff)
    }

    private func swapString(in range: Range<Int>) {
        copy(upTo: range.lowerBound)
        JSONTokens.appendMendingEscapes(text.part(range), to: piece, mendingNulls: true)
        copied = range.upperBound
    }

    /// Makes a number small, and leaves it as valid or invalid as it was.
    private func swapNumber(in range: Range<Int>) {
        let number = text.part(range)
        let first = number[0] == "-" ? 1 : 0
        let whole = number.skip(from: first) { $0.isDigit }
        let exponent = number.skip(from: whole) { $0.lowercased != "e" }
        let blanks = whole - first > 18 && number[first] != "0" ? whole : 0
        guard blanks > 0 || exponent < number.count else { return }
        copy(upTo: range.lowerBound)
        for (index, byte) in number.enumerated() {
            let swapped: Unicode.Scalar? =
                index < blanks ? (index == blanks - 1 ? "1" : " ") : index > exponent && byte.isDigit ? "0" : nil
            piece.append(swapped.map(UInt8.init(ascii:)) ?? byte)
        }
        copied = range.upperBound
    }
}
