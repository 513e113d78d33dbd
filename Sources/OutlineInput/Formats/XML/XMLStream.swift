internal import CXMLShim
import OutlineBytes
import OutlinePlatform

/// A start tag. Its bytes last only for the call that it is passed to.
struct XMLStartTag {
    /// Without its prefix.
    var name = ByteView.empty
    var prefix = ByteView.empty
    var hasPrefix: Bool { !prefix.isEmpty }
    var line = 0
    /// Names, with their prefixes, and values. Meanings are not filled in yet.
    var attributes: [Field] = []
    var namespaces: [(name: String, value: String)] = []
}

protocol XMLHandler {
    func start(_ tag: inout XMLStartTag) throws(Diagnostic)
    func end() throws(Diagnostic)
    func text(_ bytes: ByteView) throws(Diagnostic)
}

/// One strict pass of libxml2 over some bytes. While the handler takes one piece, another core parses the next.
enum XMLStream {
    enum Fault: Error {
        /// The handler threw, or the fault is of a kind that no repair mends.
        case final(Diagnostic)
        case malformed(Diagnostic)
    }

    private static let isInitialized: Void = tp_xml_initialize()

    /// - Parameter bytes: the source's own bytes, or a repair of them with the same lines.
    static func parse(_ bytes: ByteView, of source: Source, handler: some XMLHandler) throws(Fault) {
        _ = isInitialized
        if let offset = CrowdedTag.offset(in: bytes) {
            let line = bytes[..<offset].count { $0 == "\n" } + 1
            throw .final(source.diagnostic(.error, Limits.tooManyAttributes, line: line))
        }
        let parser = tp_xml_open(bytes.unchecked.baseAddress, bytes.count)
        var (ready, next) = (tp_xml_batch(), tp_xml_batch())
        defer {
            tp_xml_free_batch(&ready)
            tp_xml_free_batch(&next)
            tp_xml_close(parser)
        }
        var hasMore = tp_xml_advance(parser, &ready)
        var thrown: Diagnostic?
        while hasMore, thrown == nil {
            sideBySide({ thrown = replay(ready, to: handler) }, { hasMore = tp_xml_advance(parser, &next) })
            swap(&ready, &next)
        }
        if let thrown = thrown ?? replay(ready, to: handler) { throw .final(thrown) }
        if let fault = fault(of: tp_xml_outcome(parser), in: source) { throw fault }
    }

    /// - Returns: what the handler threw.
    private static func replay(_ batch: tp_xml_batch, to handler: some XMLHandler) -> Diagnostic? {
        let bytes = ByteView(unchecked: UnsafeBufferPointer(start: batch.bytes, count: batch.byte_count))
        var tag = XMLStartTag()
        do {
            for event in UnsafeBufferPointer(start: batch.events, count: batch.event_count) {
                let nameEnd = Int(event.offset) + Int(event.name_count)
                let (name, value) = (
                    bytes.part(Int(event.offset)..<nameEnd), bytes.part(nameEnd..<nameEnd + Int(event.value_count))
                )
                switch event.kind {
                case TP_XML_NAMESPACE: tag.namespaces.append((name.string, value.string))
                case TP_XML_ATTRIBUTE: tag.attributes.append(Field(name: name, value: value, meaning: .other))
                case TP_XML_START:
                    (tag.name, tag.prefix, tag.line) = (name, value, Int(event.line))
                    try handler.start(&tag)
                    tag.attributes.removeAll(keepingCapacity: true)
                    if !tag.namespaces.isEmpty { tag.namespaces = [] }
                case TP_XML_END: try handler.end()
                default: try handler.text(value)
                }
            }
        } catch {
            return error
        }
        return nil
    }

    private static func fault(of result: tp_xml_result, in source: Source) -> Fault? {
        let words = result.message.map { String(String(cString: $0).prefix { $0 != "\n" }) } ?? ""
        func error(_ message: String) -> Diagnostic {
            source.diagnostic(.error, message, line: max(Int(result.line), 1), column: Int(result.column))
        }
        guard result.status != TP_XML_OK else { return nil }
        // Each version of libxml2 reports a bad byte in its own way. A file may also be cut inside a character.
        if let offset = source.bytes.prefix(2).contains(0) ? 0 : source.bytes.firstInvalidUTF8,
            source.bytes.part(from: offset).contains(where: { $0 < 0x80 })
        {
            let message = "the file is not in the encoding that it declares, or UTF-8 by default"
            return .final(source.diagnostic(.error, "\(message); \(Source.encodingAdvice)", offset: offset))
        }
        switch result.status {
        case TP_XML_DECLARES_ENTITY:
            return .final(error("the DOCTYPE is not well-formed, so its entities are not read"))
        case TP_XML_TOO_LARGE: return .final(error(Limits.valueTooLarge))
        case TP_XML_CUT_OFF:
            let message = "the file ends before its elements are closed; it may be cut off, so export it again"
            let end = source.bytes.lastIndex { !$0.isSpace }.map { $0 + 1 } ?? 0
            return .malformed(source.diagnostic(.error, message, offset: end))
        default:
            let near = error("").excerpt.map { $0.before.suffix(12) + $0.after.prefix(2) } ?? ""
            let advice = near.contains("\u{A0}") ? "; replace the no-break space here with an ordinary one" : ""
            return .malformed(error("the XML is not well-formed: \(words)\(advice)"))
        }
    }
}
