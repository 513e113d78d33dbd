import OutlineBytes
import OutlinePlatform
import Synchronization

/// Reads JSON. Jansson judges it and decodes its escapes, but keeps neither places nor the spelling of numbers, so
/// the values are taken from the text's own tokens.
struct JSONParser {
    private let text: ByteView
    private let builder: DataBuilder
    private let decoded = ByteBuffer()

    init(_ text: ByteView, into builder: DataBuilder) { (self.text, self.builder) = (text, builder) }

    /// The values are taken while another core checks the text.
    func parse() throws(DataError) {
        var (stop, fault): ((error: DataError, end: Int)?, DataError?) = (nil, nil)
        let isStopped = Atomic(false)
        func build() {
            var tokens = JSONTokens(text)
            while stop == nil, let token = tokens.next() {
                do throws(DataError) { try take(token) } catch { stop = (error, token.range.upperBound) }
            }
            isStopped.store(stop != nil, ordering: .relaxed)
        }
        func check() { fault = JSONCheck(text).firstFault { isStopped.load(ordering: .relaxed) } }
        if text.count > 100_000 {
            sideBySide(build, check)
        } else {
            build()
            check()
        }
        // An earlier fault in the grammar may be what stopped the building.
        if let stop { throw JSONCheck(text).firstFault(before: stop.end) ?? stop.error }
        if let fault { throw fault }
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
