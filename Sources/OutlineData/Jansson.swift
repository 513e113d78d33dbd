internal import CJansson
import OutlineBytes

/// All that is asked of Jansson.
enum Jansson {
    struct Fault {
        fileprivate let code: json_error_code
        fileprivate let words: String
        let offset: Int

        var isCutOff: Bool { code == json_error_premature_end_of_input }

        /// The fault in the user's terms, given its place in the whole text.
        func explained(at offset: Int, in text: ByteView) -> DataError {
            if code == json_error_invalid_utf8 || text.prefix(4).contains(0) { return .notUTF8(at: offset) }
            let message =
                if isCutOff {
                    "the file ends too soon (\(words)); it may be cut off, so export it again"
                } else if code == json_error_end_of_input_expected, text.at(offset) == "{" {
                    "there is more than one top value, as in JSON Lines; put them in one array, with commas between"
                } else {
                    "the JSON is not valid: \(words)" + (Self.slip(at: offset, in: text).map { "; " + $0 } ?? "")
                }
            return DataError(message, offset: offset)
        }

        /// The usual slips of JSON that was typed or pasted.
        private static func slip(at offset: Int, in text: ByteView) -> String? {
            switch text.at(offset) {
            case "]", "}": text.part(0..<offset).trimmed.last == UInt8(ascii: ",") ? "remove the comma before it" : nil
            case "/", "#": "JSON has no comments, so remove this one"
            case "`": "remove the Markdown fence around it"
            case "'", 0x9C, 0x9D: "use straight double quotes"
            default: nil
            }
        }
    }

    static func fault(in text: ByteView) -> Fault? {
        var error = json_error_t()
        if let value = load(text, &error) {
            json_decref(value)
            return nil
        }
        let words = withUnsafeBytes(of: error.text) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
        return Fault(code: json_error_code(&error), words: words, offset: max(Int(error.position) - 1, 0))
    }

    /// Replaces a string, with its quotes and escapes, by its text, and returns whether it was valid.
    static func decodeString(in buffer: ByteBuffer) -> Bool {
        var error = json_error_t()
        guard let value = load(buffer.view, &error) else { return false }
        defer { json_decref(value) }
        let start = UnsafeRawPointer(json_string_value(value)).assumingMemoryBound(to: UInt8.self)
        buffer.removeAll()
        buffer.append(ByteView(unchecked: .init(start: start, count: json_string_length(value))))
        return true
    }

    private static func load(_ text: ByteView, _ error: inout json_error_t) -> UnsafeMutablePointer<json_t>? {
        text.unchecked.withMemoryRebound(to: CChar.self) {
            json_loadb($0.baseAddress, $0.count, Int(JSON_DECODE_ANY | JSON_ALLOW_NUL), &error)
        }
    }
}
