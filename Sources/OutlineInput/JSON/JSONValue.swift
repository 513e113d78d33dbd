internal import CJansson
import OutlineBytes
import OutlinePlatform

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A parsed JSON file. It owns the values, which must not outlive it.
package final class JSONFile {
    package let root: JSONValue
    package let source: Source

    package init(_ source: Source) throws(Diagnostic) {
        self.source = source
        let text = source.bytes
        // Jansson needs several hundred bytes for an object, so a runaway file is refused before it is parsed.
        if let offset = JSONScan.offset(ofListEntry: Limits.rows + 1, in: text) {
            throw source.diagnostic(.error, Limits.tooManyRows, offset: offset)
        }
        var error = json_error_t()
        let flags = Int(JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_ALLOW_NUL)
        guard
            let parsed = text.unchecked.withMemoryRebound(to: CChar.self, { json_loadb($0.baseAddress, $0.count, flags, &error) })
        else {
            let offset = max(Int(error.position) - 1, 0)
            throw source.diagnostic(.error, Self.explain(&error, at: offset, in: text), offset: offset)
        }
        root = JSONValue(pointer: parsed)
    }

    deinit {
        // Freeing a large file takes a fifth as long as parsing it, and nothing needs to wait for that.
        let address = UInt(bitPattern: root.pointer)
        let release: @Sendable () -> Void = { json_decref(UnsafeMutablePointer(bitPattern: address)) }
        source.bytes.count > 1_000_000 ? inBackground(release) : release()
    }

    private static func explain(_ error: inout json_error_t, at offset: Int, in text: ByteView) -> String {
        let words = withUnsafeBytes(of: error.text) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
        switch json_error_code(&error) {
        case let code where code == json_error_invalid_utf8 || text.prefix(4).contains(0):
            return "the file is not UTF-8 text; \(Source.encodingAdvice)"
        case json_error_stack_overflow:
            return "nested past the limit of 2,048 arrays and objects; write it as a table of ids and parents"
        case json_error_duplicate_key: return "\(words); one of the two would be lost, so rename or merge them"
        case json_error_numeric_overflow: return "\(words); put the number in quotes"
        case json_error_premature_end_of_input:
            return "the file ends too soon (\(words)); it may be cut off, so export it again"
        case json_error_end_of_input_expected where text.at(offset) == "{":
            return "there is more than one top value, as in JSON Lines; put them in one array, with commas between"
        default: return "the JSON is not valid: \(words)" + (slip(at: offset, in: text).map { "; " + $0 } ?? "")
        }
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

    /// Where each object starts, which Jansson does not record. Worked out only when there is something to report.
    private lazy var objectOffsets: [UnsafeMutableRawPointer: Int] = {
        var objects: [UnsafeMutableRawPointer] = []
        var pending = [root]
        while let value = pending.popLast() {
            if value.isObject { objects.append(value.pointer) }
            pending += (value.isObject ? value.members.map(\.value) : value.elements).reversed()
        }
        return Dictionary(uniqueKeysWithValues: zip(objects, JSONScan.objectOffsets(in: source.bytes)))
    }()

    func diagnostic(_ severity: Diagnostic.Severity, _ message: String, at object: JSONValue) -> Diagnostic {
        source.diagnostic(severity, message, offset: objectOffsets[object.pointer] ?? 0)
    }
}

package struct JSONValue {
    fileprivate let pointer: UnsafeMutableRawPointer
    fileprivate var json: UnsafeMutablePointer<json_t> { pointer.assumingMemoryBound(to: json_t.self) }
    private var type: json_type { json.pointee.type }

    package var isObject: Bool { type == JSON_OBJECT }
    package var isArray: Bool { type == JSON_ARRAY }
    package var isString: Bool { type == JSON_STRING }
    var isNull: Bool { type == JSON_NULL }
    var isContainer: Bool { isObject || isArray }
    package var bool: Bool? { type == JSON_TRUE ? true : type == JSON_FALSE ? false : nil }

    /// The elements of an array. Anything else has none.
    package var elements: [JSONValue] {
        (0..<json_array_size(json)).map { JSONValue(pointer: json_array_get(json, $0)) }
    }

    /// The members of an object, in source order. Anything else has none.
    package var members: [(key: ByteView, value: JSONValue)] {
        var members: [(key: ByteView, value: JSONValue)] = []
        members.reserveCapacity(json_object_size(json))
        var iterator = json_object_iter(json)
        while iterator != nil {
            let key = json_object_iter_key(iterator)!
            members.append((Self.view(key, count: strlen(key)), JSONValue(pointer: json_object_iter_value(iterator))))
            iterator = json_object_iter_next(json, iterator)
        }
        return members
    }

    package subscript(key: String) -> JSONValue? { json_object_get(json, key).map { JSONValue(pointer: $0) } }

    /// A string's own text, nothing for null, and anything else as JSON.
    package var text: String { withText { $0.string } }

    func withText<Result>(_ body: (ByteView) -> Result) -> Result {
        switch type {
        case JSON_STRING: return body(Self.view(json_string_value(json), count: json_string_length(json)))
        case JSON_NULL: return body(.empty)
        case JSON_INTEGER: return String(json_integer_value(json)).withBytes(body)
        case JSON_REAL: return String(json_real_value(json)).withBytes(body)
        default:
            let dumped = json_dumps(json, Int(JSON_ENCODE_ANY))!
            defer { free(dumped) }
            return body(Self.view(dumped, count: strlen(dumped)))
        }
    }

    private static func view(_ text: UnsafePointer<CChar>, count: Int) -> ByteView {
        ByteView(unchecked: UnsafeBufferPointer(start: UnsafeRawPointer(text).assumingMemoryBound(to: UInt8.self), count: count))
    }
}
