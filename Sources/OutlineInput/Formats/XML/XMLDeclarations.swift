import OutlineBytes
import OutlineHTML

/// The entities that a file declares between the brackets of its DOCTYPE.
struct XMLDeclarations {
    enum Entity {
        case text([UInt8])
        /// Names a file or an address, which is never read.
        case external
    }

    /// What lies between the brackets.
    private(set) var range = 0..<0
    private(set) var entities: [String: Entity] = [:]
    /// Where `%name;` brings in further declarations, which are not read.
    private(set) var parameterOffsets: [Int] = []

    /// Fails if there are no such brackets, or what they hold is not well-formed, which libxml2 will then report.
    init?(_ text: ByteView) {
        guard let start = Self.startOfSubset(in: text) else { return nil }
        var index = text.skipSpaces(from: start)
        while text.at(index) != "]" {
            var end = Self.endOfAside(in: text, at: index)
            if text.at(index) == "%" {
                parameterOffsets.append(index)
                end = text.find(";", from: index).map { $0 + 1 }
            } else if end == nil, text.has("<!", at: index), let close = Self.unquoted(">", in: text, from: index) {
                if text.has("<!entity", at: index) { declare(text.part(index + "<!entity".utf8.count..<close).trimmed) }
                end = close + 1
            }
            guard let end else { return nil }
            index = text.skipSpaces(from: end)
        }
        range = start..<index
    }

    private mutating func declare(_ declaration: ByteView) {
        let nameEnd = declaration.skip(from: 0) { !$0.isSpace }
        let (name, rest) = (declaration.part(0..<nameEnd).string, declaration.part(from: nameEnd).trimmed)
        guard entities[name] == nil, !["%", "amp", "lt", "gt", "quot", "apos"].contains(name) else { return }
        guard rest.count >= 2, rest[0] == "\"" || rest[0] == "'" else {
            entities[name] = .external
            return
        }
        // References to characters are replaced now, and those to entities on use.
        let written = rest.part(1..<rest.skip(from: 1) { $0 != rest[0] })
        var (value, index) = ([UInt8](), 0)
        while index < written.count {
            if written.has("&#", at: index), let (number, end) = Entities.number(in: written, at: index),
                let scalar = Unicode.Scalar(number)
            {
                value += scalar.utf8
                index = end
            } else {
                value.append(written[index])
                index += 1
            }
        }
        entities[name] = .text(value)
    }

    private static func startOfSubset(in text: ByteView) -> Int? {
        var index = text.skip(from: 0) { $0 <= 32 }
        while let end = endOfAside(in: text, at: index) { index = text.skip(from: end) { $0 <= 32 } }
        guard text.has("<!doctype", at: index), let stop = unquoted("[>", in: text, from: index) else { return nil }
        return text[stop] == "[" ? stop + 1 : nil
    }

    /// The end of the comment or processing instruction that starts at `index`.
    static func endOfAside(in text: ByteView, at index: Int) -> Int? {
        if text.has("<!--", at: index) { return text.find("-->", from: index + 4).map { $0 + 3 } ?? text.count }
        return text.has("<?", at: index) ? text.find("?>", from: index + 2).map { $0 + 2 } ?? text.count : nil
    }

    private static func unquoted(_ stops: String, in text: ByteView, from start: Int) -> Int? {
        var quote: UInt8?
        return text[start...].firstIndex { byte in
            if byte == quote { quote = nil } else if quote == nil, byte == "\"" || byte == "'" { quote = byte }
            return quote == nil && stops.utf8.contains(byte)
        }
    }
}
