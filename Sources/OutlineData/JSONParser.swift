import OutlineBytes

/// Reads JSON. Jansson judges it and decodes its escapes, but keeps neither places nor the spelling of numbers, so
/// the values are taken from the text's own tokens.
struct JSONParser {
    private let text: ByteView
    private let builder: DataBuilder

    init(_ text: ByteView, into builder: DataBuilder) { (self.text, self.builder) = (text, builder) }

    func parse() throws(DataError) {
        try JSONCheck(text).run()
        var tokens = JSONTokens(text)
        let decoded = ByteBuffer()
        while let token = tokens.next() {
            let (offset, written) = (token.range.lowerBound, text.part(token.range))
            switch written[0] {
            case "{": try builder.begin(.object, at: offset)
            case "[": try builder.begin(.array, at: offset)
            case "}", "]": try builder.end()
            case ",", ":": break
            case "\"" where token.hasEscapes:
                decoded.removeAll()
                JSONTokens.appendMendingEscapes(written, to: decoded)
                Jansson.decodeString(in: decoded)
                try builder.add(.string, decoded.view, at: offset)
            case "\"": try builder.add(.string, written.part(1..<written.count - 1), at: offset)
            case "t": try builder.add(.true, written, at: offset)
            case "f": try builder.add(.false, written, at: offset)
            case "n": try builder.add(.null, written, at: offset)
            default: try builder.add(.literal, written, at: offset)
            }
        }
    }
}
