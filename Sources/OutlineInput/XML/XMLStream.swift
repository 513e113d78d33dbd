internal import CXMLShim
import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A start tag. Its bytes last only for the call that it is passed to.
struct XMLStartTag {
    let name: ByteView
    let line: Int
    /// Names, with their prefixes, and values. Meanings are not filled in yet.
    var attributes: [Field]
    let namespaces: [(name: String, value: String)]
    /// A handler clears this to be spared the text up to the next start tag.
    var wantsText = true
}

protocol XMLHandler: AnyObject {
    func start(_ tag: inout XMLStartTag) throws(Diagnostic)
    func end() throws(Diagnostic)
    func text(_ bytes: ByteView) throws(Diagnostic)
}

/// One strict pass of libxml2 over some bytes.
final class XMLStream {
    enum Fault: Error {
        /// The handler threw, or the fault is of a kind that no repair mends.
        case final(Diagnostic)
        case malformed(Diagnostic)
    }

    private static let isInitialized: Void = tp_xml_initialize()
    private let handler: any XMLHandler
    private let scratch = ByteBuffer()
    @exclusivity(unchecked) private var spare: [Field] = []
    @exclusivity(unchecked) private var thrown: Diagnostic?

    private init(handler: any XMLHandler) { self.handler = handler }

    /// - Parameter bytes: the source's own bytes, or a repair of them with the same lines.
    static func parse(_ bytes: ByteView, of source: Source, handler: any XMLHandler) throws(Fault) {
        _ = isInitialized
        let stream = XMLStream(handler: handler)
        let callbacks = tp_xml_handler(
            context: Unmanaged.passUnretained(stream).toOpaque(),
            start: { context, element in
                XMLStream.call(context) { stream throws(Diagnostic) in try stream.start(element!.pointee) }
            },
            end: { context in XMLStream.call(context) { stream throws(Diagnostic) in try stream.handler.end() } },
            text: { context, bytes, count in
                XMLStream.call(context) { stream throws(Diagnostic) in
                    try stream.handler.text(ByteView(start: bytes, count: Int(count)))
                }
            })
        let result = tp_xml_parse(bytes.baseAddress, bytes.count, source.isConverted, callbacks)
        defer { free(result.message) }
        if let thrown = stream.thrown { throw .final(thrown) }
        let words = result.message.map { String(String(cString: $0).prefix { $0 != "\n" }) } ?? ""
        func error(_ message: String) -> Diagnostic {
            source.diagnostic(.error, message, line: max(Int(result.line), 1), column: Int(result.column))
        }
        switch result.status {
        case TP_XML_OK: return
        case TP_XML_BAD_ENCODING:
            throw .final(
                error("the file is not in the encoding that it declares, or UTF-8 by default; \(Source.encodingAdvice)")
            )
        case TP_XML_DECLARES_ENTITY:
            throw .final(
                error(
                    "entity declarations are refused (the limit is 0), since they can read files or multiply; write the text out"
                ))
        case TP_XML_TOO_LARGE: throw .final(error(Limits.valueTooLarge))
        case TP_XML_CUT_OFF:
            let message = "the file ends before its elements are closed; it may be cut off, so export it again"
            throw .malformed(
                source.diagnostic(.error, message, offset: source.bytes.lastIndex { !$0.isSpace }.map { $0 + 1 } ?? 0))
        case _ where words == "Document is empty":
            throw .malformed(error("this is not XML; for Markdown, pass --from markdown"))
        default: throw .malformed(error("the XML is not well-formed: \(words)"))
        }
    }

    private static func call(_ context: UnsafeMutableRawPointer?, _ body: (XMLStream) throws(Diagnostic) -> Void)
        -> Bool
    {
        let stream = Unmanaged<XMLStream>.fromOpaque(context!).takeUnretainedValue()
        do { try body(stream) } catch {
            stream.thrown = error
            return false
        }
        return true
    }

    private static func view(_ text: UnsafePointer<UInt8>?) -> ByteView {
        text.map { ByteView(start: $0, count: strlen(UnsafeRawPointer($0).assumingMemoryBound(to: CChar.self))) }
            ?? .empty
    }

    private func start(_ element: tp_xml_element) throws(Diagnostic) {
        let namespaces =
            element.namespace_count == 0
            ? []
            : (0..<Int(element.namespace_count)).map {
                (
                    name: "xmlns:" + Self.view(element.namespaces[$0 * 2]).string,
                    value: Self.view(element.namespaces[$0 * 2 + 1]).string
                )
            }
        var tag = XMLStartTag(
            name: Self.view(element.name), line: Int(element.line), attributes: [], namespaces: namespaces)
        // The array goes back and forth so that its storage serves every element.
        swap(&tag.attributes, &spare)
        defer { swap(&tag.attributes, &spare) }
        tag.attributes.removeAll(keepingCapacity: true)
        var room = 0
        for index in 0..<Int(element.attribute_count) {
            let parts = element.attributes + index * 5
            let value = ByteView(start: parts[3], count: parts[4]! - parts[3]!)
            tag.attributes.append(Field(name: Self.view(parts[0]), value: value, meaning: .other))
            room += tag.attributes[index].name.count + Self.view(parts[1]).count + 1 + value.count
        }
        // Reserving first keeps the views into `scratch` valid.
        scratch.removeAll()
        _ = scratch.reserve(room)
        for index in tag.attributes.indices {
            if let prefix = element.attributes[index * 5 + 1] {
                let start = scratch.count
                scratch.append(Self.view(prefix))
                scratch.append(UInt8(ascii: ":"))
                scratch.append(tag.attributes[index].name)
                tag.attributes[index].name = scratch.view(start..<scratch.count)
            }
            tag.attributes[index].value = restoringAmpersands(tag.attributes[index].value)
        }
        try handler.start(&tag)
        element.wants_text.pointee = tag.wantsText
    }

    /// Without entity substitution, libxml2 hands over each ampersand of an attribute as `&#38;`.
    private func restoringAmpersands(_ value: ByteView) -> ByteView {
        guard var ampersand = value.firstOffset(of: UInt8(ascii: "&")) else { return value }
        let start = scratch.count
        var index = 0
        while true {
            scratch.append(value.part(index..<ampersand + 1))
            index = ampersand + (value.has("&#38;", at: ampersand) ? 5 : 1)
            guard let next = value.find("&#38;", from: index) else { break }
            ampersand = next
        }
        scratch.append(value.part(from: index))
        return scratch.view(start..<scratch.count)
    }
}
