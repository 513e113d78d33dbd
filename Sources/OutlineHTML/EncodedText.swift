import OutlineBytes

/// Cuts things out of a text however they are spelled there: as they are, percent-encoded, with HTML's entities, with
/// JSON's backslashes, or in several of these over one another.
package struct EncodedText {
    package typealias Finder = (ByteView) -> [Range<Int>]

    private enum Encoding: CaseIterable { case backslashes, entities, percent }

    /// How many times over each encoding is undone.
    private static let depth = 4

    private var bytes: [UInt8]
    /// Where each of the bytes starts in the original, and then where that ends.
    private var origins: [Int]

    /// The text without what `find` finds in it or in any decoding of it, or nil if that is nothing.
    package static func cutting(_ text: ByteView, find: Finder) -> String? {
        var cuts = find(text)
        if signs.appears(in: text) {
            var decoded = EncodedText(bytes: Array(text), origins: Array(0...text.count))
            // One encoding at a time: an address in entities may hold a `%20` of its own.
            for encoding in repeatElement(Encoding.allCases, count: depth).joined() where decoded.undo(encoding) {
                cuts += decoded.bytes.withBytes(find).map {
                    decoded.origins[$0.lowerBound]..<decoded.origins[$0.upperBound]
                }
            }
        }
        guard !cuts.isEmpty else { return nil }
        var (kept, copied) = ("", 0)
        for cut in cuts.sorted(by: { $0.lowerBound < $1.lowerBound }) {
            if cut.lowerBound > copied { kept += text.part(copied..<cut.lowerBound).string }
            copied = max(copied, cut.upperBound)
        }
        return kept + text.part(from: copied).string
    }

    /// As `cutting`, and also without each stretch of base64 in which `find` finds something.
    package static func cuttingWithBase64(_ text: ByteView, find: Finder) -> String? {
        cutting(text) { text in
            find(text) + Base64.stretches(in: text) { cutting($0, find: find) != nil }
        }
    }

    private static let signs = ByteSet("%&\\")

    /// Returns whether anything was so encoded.
    private mutating func undo(_ encoding: Encoding) -> Bool {
        var next = EncodedText(bytes: [], origins: [])
        bytes.withBytes { text in
            var index = 0
            while index < text.count {
                let (byte, end) = Self.escape(in: text, at: index, encoding) ?? (text[index], index + 1)
                next.bytes.append(byte)
                next.origins.append(origins[index])
                index = end
            }
        }
        guard next.bytes.count < bytes.count else { return false }
        (bytes, origins) = (next.bytes, next.origins + [origins[bytes.count]])
        return true
    }

    /// Only ASCII is decoded, since it alone gives an address its shape. So no cut can part a character.
    private static func escape(in text: ByteView, at index: Int, _ encoding: Encoding) -> (byte: UInt8, end: Int)? {
        func hexadecimal(at start: Int) -> (byte: UInt8, end: Int)? {
            guard text.at(start).isDigit, text.at(start + 1).isLetterOrDigit,
                let byte = UInt8(text.part(start..<start + 2).string, radix: 16), byte < 0x80
            else { return nil }
            return (byte, start + 2)
        }
        switch encoding {
        case .percent where text[index] == "%": return hexadecimal(at: index + 1)
        case .backslashes where text[index] == "\\":
            if text.has("u00", at: index + 1) { return hexadecimal(at: index + 4) }
            return "/\\\":@".utf8.contains(text.at(index + 1)) ? (text[index + 1], index + 2) : nil
        case .entities where text[index] == "&":
            guard let (characters, end) = Entities.reference(in: text, at: index), characters.utf8.count == 1 else {
                return nil
            }
            return characters.utf8.first.map { ($0, end) }
        default: return nil
        }
    }
}
