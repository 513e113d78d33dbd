/// Searching and cutting by bytes. As a `Character`, a sign would merge with an accent that follows it.
extension String {
    package func holds(_ part: String) -> Bool { withBytes { $0.find(part) != nil } }

    /// The text on either side of the first `separator`, if there is one.
    package func cut(at separator: String) -> (before: String, after: String)? {
        withBytes { bytes in
            bytes.find(separator).map {
                (bytes.part(0..<$0).string, bytes.part(from: $0 + separator.utf8.count).string)
            }
        }
    }

    /// The text up to the first `separator`, or all of it.
    package func before(_ separator: String) -> String { cut(at: separator)?.before ?? self }

    /// What follows `prefix`, if the text starts with it.
    package func after(prefix: String) -> String? {
        withBytes { bytes in
            let length = prefix.utf8.count
            return length <= bytes.count && prefix.withBytes(bytes.part(0..<length).equals)
                ? bytes.part(from: length).string : nil
        }
    }

    /// What precedes `suffix`, if the text ends with it.
    package func before(suffix: String) -> String? {
        withBytes { bytes in
            let end = bytes.count - suffix.utf8.count
            return end >= 0 && suffix.withBytes(bytes.part(from: end).equals) ? bytes.part(0..<end).string : nil
        }
    }

    /// The stretches between each `separator`, empty ones too.
    package func pieces(between separator: String) -> [String] { withBytes { $0.pieces(between: separator) } }

    package func replacingEach(_ old: String, with new: String) -> String {
        holds(old) ? pieces(between: old).joined(separator: new) : self
    }

    package var words: [String] { utf8.split(whereSeparator: \.isSpace).map { String(decoding: $0, as: UTF8.self) } }
    package var nonEmpty: String? { isEmpty ? nil : self }
    package var withCapital: String { prefix(1).uppercased() + dropFirst() }

    /// The text without the quotes around it, if it has them.
    package var unquoted: String {
        ["\"", "'"].lazy.compactMap { self.after(prefix: $0)?.before(suffix: $0) }.first ?? self
    }
}

extension ByteView {
    private static let lineFeeds = ByteSet("\n")

    package func pieces(between separator: String) -> [String] {
        var (pieces, start) = ([String](), 0)
        while let end = find(separator, from: start) {
            pieces.append(part(start..<end).string)
            start = end + separator.utf8.count
        }
        pieces.append(part(from: start).string)
        return pieces
    }

    package var lineCount: Int { Self.lineFeeds.count(in: self) }
    /// The line that starts at `start`, without its end.
    package func line(from start: Int = 0) -> ByteView { part(start..<offset(of: "\n", from: start)) }
}
