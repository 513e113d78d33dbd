import OutlineBytes

/// Reads JSON. Jansson judges it and decodes its escapes, but keeps neither places nor the spelling of numbers, so
/// the values are taken from the text's own tokens.
struct JSONParser {
    private let text: ByteView
    private let builder: DataBuilder
    private let decoded = ByteBuffer()

    init(_ text: ByteView, into builder: DataBuilder) { (self.text, self.builder) = (text, builder) }

    func parse() throws(DataError) {
        let check = JSONCheck(text)
        var tokens = JSONTokens(text)
        while let token = tokens.next() {
            try check.take(token)
            // The check lags behind, so an earlier fault may be the cause of this one.
            do { try take(token) } catch { throw check.fault(upTo: token.range.upperBound) ?? error }
        }
        try check.finish()
    }

    private func take(_ token: JSONTokens.Token) throws(DataError) {
        let (offset, written) = (token.range.lowerBound, text.part(token.range))
        var invalid: DataError { DataError("the JSON is not valid", offset: offset) }
        guard !builder.isComplete else { throw invalid }
        switch written[0] {
        case "{": try builder.begin(.object, at: offset)
        case "[": try builder.begin(.array, at: offset)
        case "}", "]":
            guard builder.canEnd else { throw invalid }
            try builder.end()
        case ",", ":": break
        case "\"" where token.hasEscapes || written.count < 2:
            decoded.removeAll()
            JSONTokens.appendMendingEscapes(written, to: decoded)
            guard Jansson.decodeString(in: decoded) else { throw invalid }
            try builder.add(.string, decoded.view, at: offset)
        case "\"": try builder.add(.string, written.part(1..<written.count - 1), at: offset)
        case "t": try builder.add(.true, written, at: offset)
        case "f": try builder.add(.false, written, at: offset)
        case "n": try builder.add(.null, written, at: offset)
        default: try builder.add(.literal, written, at: offset)
        }
    }
}
