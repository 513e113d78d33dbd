import OutlineBytes
import OutlineCmark

/// HTML's character references.
package enum Entities {
    package static func decode(_ text: ByteView, into output: ByteBuffer) {
        var index = 0
        while index < text.count {
            let stop = text.offset(of: "&", from: index)
            output.append(text.part(index..<stop))
            guard stop < text.count else { return }
            if let (byte, length) = basic(in: text, at: stop) {
                output.append(byte)
                index = stop + length
                continue
            }
            let (characters, end) = reference(in: text, at: stop) ?? ("&", stop + 1)
            output.append(characters)
            index = end
        }
    }

    /// The references that treepress writes itself, which are nearly all that it meets.
    static func basic(in text: ByteView, at start: Int) -> (byte: UInt8, length: Int)? {
        func spells(_ name: StaticString) -> Bool {
            name.withUTF8Buffer { name in name.indices.allSatisfy { text.at(start + 1 + $0) == name[$0] } }
        }
        if spells("lt;") { return (UInt8(ascii: "<"), 4) }
        if spells("gt;") { return (UInt8(ascii: ">"), 4) }
        if spells("amp;") { return (UInt8(ascii: "&"), 5) }
        if spells("quot;") { return (UInt8(ascii: "\""), 6) }
        if spells("#10;") { return (UInt8(ascii: "\n"), 5) }
        return text.at(start + 1) == " " ? (UInt8(ascii: "&"), 1) : nil
    }

    /// What the reference at `start` stands for, and where it ends. It needs its semicolon: `?a=1&copy=2` is a URL.
    package static func reference(in text: ByteView, at start: Int) -> (characters: String, end: Int)? {
        if let (value, end) = number(in: text, at: start) {
            return Unicode.Scalar(value).map { (String($0), end) }
        }
        let end = text.skip(from: start + 1) { $0.isLetterOrDigit }
        guard text.at(end) == ";", (2...32).contains(end - start - 1) else { return nil }
        let name = text.part(start + 1..<end).string
        return (commonest[name] ?? Cmark.characters(forEntity: name)).map { ($0, end + 1) }
    }

    /// The value of a reference such as `&#233;` or `&#xE9;`.
    package static func number(in text: ByteView, at start: Int) -> (value: UInt32, end: Int)? {
        guard text.has("&#", at: start) else { return nil }
        let isHexadecimal = text.has("x", at: start + 2)
        let digits = start + (isHexadecimal ? 3 : 2)
        let end = text.skip(from: digits) { $0.isLetterOrDigit }
        guard text.at(end) == ";" else { return nil }
        return UInt32(text.part(digits..<end).string, radix: isHexadecimal ? 16 : 10).map { ($0, end + 1) }
    }

    private static let commonest = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}"]
}
