internal import CJSONShim
import OutlineBytes

/// Reads JSON with RapidJSON.
final class JSONParser {
    private let text: ByteView
    private let builder: DataBuilder
    private var failure: DataError?

    init(_ text: ByteView, into builder: DataBuilder) { (self.text, self.builder) = (text, builder) }

    func parse() throws(DataError) {
        // UTF-16 has a zero byte among its first few.
        if let offset = text.firstInvalidUTF8 ?? text.prefix(4).firstIndex(of: 0) { throw .notUTF8(at: offset) }
        let handler: JSONHandler = { context, event, words, length, offset in
            let parser = Unmanaged<JSONParser>.fromOpaque(context!).takeUnretainedValue()
            do throws(DataError) {
                try parser.take(event, ByteView(unchecked: .init(start: words, count: length)), at: offset)
            } catch { parser.failure = error }
            return parser.failure == nil
        }
        json_shim_read(text.unchecked.baseAddress, text.count, handler, Unmanaged.passUnretained(self).toOpaque())
        if let failure { throw failure }
    }

    private func take(_ event: JSONEvent, _ words: ByteView, at offset: Int) throws(DataError) {
        switch event {
        case .object: try builder.begin(.object, at: offset)
        case .array: try builder.begin(.array, at: offset)
        case .end: try builder.end()
        case .string: try builder.add(.string, words, at: offset)
        case .word: try builder.add(Self.kind(ofWord: words), words, at: offset)
        case .error where offset >= text.count:
            let message = "the file ends too soon; it may be cut off, so export it again"
            throw DataError(message, offset: max(text.count - 1, 0))
        case .error: throw DataError(explanation(of: words.string, at: offset), offset: offset)
        }
    }

    private static func kind(ofWord word: ByteView) -> DataStore.Kind {
        switch word[0] {
        case "t": .true
        case "f": .false
        case "n": .null
        default: .literal
        }
    }

    private func explanation(of reason: String, at offset: Int) -> String {
        if builder.isComplete, text[offset] == "{" {
            return "there is more than one top value, as in JSON Lines; put them in one array, with commas between"
        }
        let sentence = reason.before(suffix: ".") ?? reason
        let advice = slip(at: offset).map { "; " + $0 } ?? ""
        return "the JSON is not valid: " + sentence.prefix(1).lowercased() + sentence.dropFirst() + advice
    }

    /// The usual slips of JSON that was typed or pasted.
    private func slip(at offset: Int) -> String? {
        switch text.scalar(at: offset).value {
        case "]", "}": text.part(0..<offset).trimmed.last == UInt8(ascii: ",") ? "remove the comma before it" : nil
        case "/", "#": "JSON has no comments, so remove this one"
        case "`": "remove the Markdown fence around it"
        case "'", "“", "”": "use straight double quotes"
        case "\n", "\r", "\t": "close the string, or write its line break or tab as \\n or \\t"
        default: nil
        }
    }
}
