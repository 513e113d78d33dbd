internal import CYAML
import OutlineBytes

/// Reads one YAML document with libyaml, which leaves aliases, merges and the types of scalars to its caller.
final class YAMLParser {
    /// How much a value holds, with its aliases written out.
    private struct Size {
        var values = 0
        var bytes = 0
    }

    private struct Open {
        let node: Int
        let anchor: String?
        let before: Size
        var mergeKeys: Set<UInt32> = []
    }

    private let text: ByteView
    private let builder: DataBuilder
    private var open: [Open] = []
    private var anchors: [String: (node: Int, size: Size)] = [:]
    private var (total, repeated) = (Size(), Size())
    /// The last place looked up. libyaml counts characters, not bytes.
    private var cursor = (character: 0, offset: 0)

    init(_ text: ByteView, into builder: DataBuilder) { (self.text, self.builder) = (text, builder) }

    func parse() throws(DataError) {
        // libyaml keeps a pointer to the parser inside it.
        let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
        yaml_parser_initialize(parser)
        defer {
            yaml_parser_delete(parser)
            parser.deallocate()
        }
        yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING)
        if !text.isEmpty { yaml_parser_set_input_string(parser, text.unchecked.baseAddress, text.count) }
        while !text.isEmpty {
            var event = yaml_event_t()
            guard yaml_parser_parse(parser, &event) != 0 else { throw failure(of: parser.pointee) }
            defer { yaml_event_delete(&event) }
            if event.type == YAML_STREAM_END_EVENT { break }
            try take(event, at: offset(of: event.start_mark))
        }
        if total.values == 0 { try builder.add(.null, .empty, at: 0) }
    }

    private func take(_ event: yaml_event_t, at offset: Int) throws(DataError) {
        if open.isEmpty, [YAML_SCALAR_EVENT, YAML_SEQUENCE_START_EVENT, YAML_MAPPING_START_EVENT].contains(event.type) {
            // A stray `---` before or after the document makes an empty one, which holds nothing to lose.
            if event.type == YAML_SCALAR_EVENT, event.start_mark.index == event.end_mark.index { return }
            guard total.values == 0 else {
                throw DataError("there is more than one YAML document; remove the '---' before this", offset: offset)
            }
        }
        switch event.type {
        case YAML_SCALAR_EVENT: try addScalar(event, at: offset)
        case YAML_ALIAS_EVENT: try addAlias(String(cString: event.data.alias.anchor), at: offset)
        case YAML_SEQUENCE_START_EVENT:
            try begin(.array, anchor: event.data.sequence_start.anchor, tag: event.data.sequence_start.tag, at: offset)
        case YAML_MAPPING_START_EVENT:
            try begin(.object, anchor: event.data.mapping_start.anchor, tag: event.data.mapping_start.tag, at: offset)
        case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: try end()
        default: break
        }
    }

    private func addScalar(_ event: yaml_event_t, at offset: Int) throws(DataError) {
        let scalar = event.data.scalar
        let words = ByteView(unchecked: .init(start: scalar.value, count: scalar.length))
        if scalar.style == YAML_PLAIN_SCALAR_STYLE, opensLine(offset), let colon = lookalikeKey(onLineFrom: offset) {
            throw DataError(Self.lookalikeAdvice, offset: colon)
        }
        let tag = Self.name(ofTag: scalar.tag)
        let isTyped = tag.map(["!!bool", "!!null", "!!int", "!!float"].contains)
        let isPlain = isTyped ?? (scalar.style == YAML_PLAIN_SCALAR_STYLE)
        let isMerge = builder.expectsKey && (isPlain || tag == "!!merge") && words.spells("<<")
        let node = try builder.add(isPlain ? YAMLScalar.kind(of: words) : .string, words, at: offset)
        if let tag { builder.store.tags[node] = tag }
        if isMerge { open[open.count - 1].mergeKeys.insert(UInt32(node)) }
        if let anchor = scalar.anchor { anchors[String(cString: anchor)] = (node, Size(values: 1, bytes: words.count)) }
        total = Size(values: total.values + 1, bytes: total.bytes + words.count)
    }

    private static let lookalikeAdvice =
        "a no-break space after ':' does not end a key; use an ordinary space, or put the text in quotes"

    /// Whether only indentation and list markers stand before this on its line.
    private func opensLine(_ offset: Int) -> Bool {
        text.part(0..<offset).lastIndex { $0 != " " && $0 != "-" }.map { text[$0] == "\n" || text[$0] == "\r" } ?? true
    }

    /// The line's first colon, if a no-break space follows it, as in text pasted from a web page.
    private func lookalikeKey(onLineFrom offset: Int) -> Int? {
        let colon = text.skip(from: offset) { $0 != ":" && $0 != "#" && $0 != "\n" && $0 != "\r" }
        return text.has(":\u{A0}", at: colon) ? colon : nil
    }

    private func addAlias(_ name: String, at offset: Int) throws(DataError) {
        guard let (node, size) = anchors[name] else {
            let message =
                open.contains { $0.anchor == name }
                ? "the alias '*\(name)' is inside the value that it repeats"
                : "the alias '*\(name)' has no anchor '&\(name)' before it; put text that starts with '*' in quotes"
            throw DataError(message, offset: offset)
        }
        total = Size(values: total.values + size.values, bytes: total.bytes + size.bytes)
        repeated = Size(values: repeated.values + size.values, bytes: repeated.bytes + size.bytes)
        guard repeated.values <= DataLimits.repeatedValues, repeated.bytes <= DataLimits.repeatedBytes else {
            throw DataError(
                "aliases repeat more than the limit of \(DataLimits.repeatedValues.grouped) values "
                    + "or \(DataLimits.repeatedBytes / 1_000_000) MB", offset: offset)
        }
        try builder.hold(node, at: offset)
    }

    private func begin(
        _ kind: DataStore.Kind, anchor: UnsafePointer<UInt8>?, tag: UnsafePointer<UInt8>?, at offset: Int
    ) throws(DataError) {
        let node = try builder.begin(kind, at: offset)
        if let tag = Self.name(ofTag: tag) { builder.store.tags[node] = tag }
        let anchor = anchor.map { String(cString: $0) }
        if let anchor { anchors[anchor] = nil }
        open.append(Open(node: node, anchor: anchor, before: total))
        total.values += 1
    }

    private func end() throws(DataError) {
        let container = open.removeLast()
        if container.mergeKeys.isEmpty {
            try builder.end()
        } else {
            try builder.end { members throws(DataError) in members = try self.merged(members, at: container.mergeKeys) }
        }
        guard let anchor = container.anchor else { return }
        let size = Size(values: total.values - container.before.values, bytes: total.bytes - container.before.bytes)
        anchors[anchor] = (container.node, size)
    }

    /// Puts in the place of `<<` the members of its maps. A map's own keys win, then those of earlier maps.
    private func merged(_ members: [UInt32], at mergeKeys: Set<UInt32>) throws(DataError) -> [UInt32] {
        let store = builder.store
        let pairs = stride(from: 0, to: members.count, by: 2).map { (key: members[$0], value: members[$0 + 1]) }
        var taken = Set(pairs.map { builder.key($0.key) })
        var result: [UInt32] = []
        for (key, value) in pairs {
            guard mergeKeys.contains(key) else {
                result += [key, value]
                continue
            }
            let node = store.nodes[Int(value)]
            for map in node.kind == .array ? node.range.map({ store.nodes[store.link($0)] }) : [node] {
                guard map.kind == .object else {
                    let offset = Int(store.nodes[Int(key)].offset) - builder.origin
                    throw DataError("'<<' merges only a map, or a list of maps", offset: offset)
                }
                for link in stride(from: map.range.lowerBound, to: map.range.upperBound, by: 2)
                where taken.insert(builder.key(store.links[link])).inserted {
                    result += store.links[link...link + 1]
                }
            }
        }
        return result
    }

    private static func name(ofTag tag: UnsafePointer<UInt8>?) -> String? {
        guard let name = tag.map({ String(cString: $0) }) else { return nil }
        let standard = "tag:yaml.org,2002:"
        return name.hasPrefix(standard) ? "!!" + name.dropFirst(standard.count) : name
    }

    private func offset(of mark: yaml_mark_t) -> Int {
        while cursor.character > mark.index {
            repeat { cursor.offset -= 1 } while UTF8.isContinuation(text[cursor.offset])
            cursor.character -= 1
        }
        while cursor.character < mark.index, cursor.offset < text.count {
            cursor = (cursor.character + 1, text.skip(from: cursor.offset + 1, while: UTF8.isContinuation))
        }
        return cursor.offset
    }

    private func failure(of parser: yaml_parser_t) -> DataError {
        let isReading = parser.error == YAML_READER_ERROR
        if isReading, let offset = text.firstInvalidUTF8 { return .notUTF8(at: offset) }
        let offset = isReading ? parser.problem_offset : offset(of: parser.problem_mark)
        if !isReading, parser.context != nil, case let start = self.offset(of: parser.context_mark), opensLine(start),
            let colon = lookalikeKey(onLineFrom: start)
        {
            return DataError(Self.lookalikeAdvice, offset: colon)
        }
        let words = [parser.problem, parser.context].compactMap { $0.map { String(cString: $0) } }
        let advice =
            switch text.at(offset) {
            case "\t": "; indent with spaces, not tabs"
            case ":": "; put text that holds ': ' in quotes"
            case "@", "`", "%": "; put the text in quotes"
            default: ""
            }
        return DataError("the YAML is not valid: \(words.joined(separator: " "))\(advice)", offset: offset)
    }
}
