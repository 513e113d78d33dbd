import OutlineBytes

/// A value of a JSON, YAML or TOML text. It keeps alive all that it needs, and the text may go.
package struct DataValue: Sendable {
    package enum Syntax: Sendable { case json, yaml, toml }

    let store: DataStore
    let index: Int

    init(store: DataStore, index: Int) { (self.store, self.index) = (store, index) }

    /// - Parameters:
    ///   - bytes: UTF-8.
    ///   - syntax: What it is written in.
    ///   - allowingRepeatedKeys: Whether a key's last value takes the place of its first. TOML never allows it.
    /// - Throws: The first fault in the text.
    package init(parsing bytes: ByteView, as syntax: Syntax, allowingRepeatedKeys: Bool = false) throws(DataError) {
        let text = bytes.withoutByteOrderMark
        let builder = DataBuilder(
            size: text.count, origin: bytes.count - text.count, allowsRepeatedKeys: allowingRepeatedKeys)
        do throws(DataError) {
            guard text.count <= DataLimits.bytes(of: syntax) else { throw DataError.tooLarge(syntax) }
            switch syntax {
            case .json: try JSONParser(text, into: builder).parse()
            case .yaml: try YAMLParser(text, into: builder).parse()
            case .toml: try TOMLParser(text, into: builder).parse()
            }
        } catch {
            throw DataError(error.message, offset: min(error.offset + builder.origin, bytes.count), error.kind)
        }
        self = builder.finish()
    }

    private var node: DataStore.Node { store.nodes[index] }

    package var isNull: Bool { node.kind == .null }
    package var isObject: Bool { node.kind == .object }
    package var isArray: Bool { node.kind == .array }
    /// Whether it is text, and not a number, a date of TOML's, a boolean or null.
    package var isString: Bool { node.kind == .string }
    package var isContainer: Bool { node.isContainer }
    package var bool: Bool? { node.kind == .true ? true : node.kind == .false ? false : nil }

    /// Where the value starts in the bytes. For an alias, that is where its anchor is.
    package var offset: Int { Int(node.offset) }

    /// A YAML tag as it is usually written, such as `!ENV` or `!!python/name:x`.
    package var tag: String? { store.tags[index] }

    /// How many elements or members it has.
    package var count: Int { isArray ? node.range.count : isObject ? node.range.count / 2 : 0 }

    /// The elements of an array. Anything else has none.
    package var elements: [DataValue] { isArray ? node.range.map(linked) : [] }

    /// The members of an object, in source order. Anything else has none.
    package var pairs: [(key: String, value: DataValue)] { members.map { ($0.key.string, $0.value) } }

    /// A key's bytes are valid while any value of the same text is alive.
    package typealias Member = (key: ByteView, value: DataValue)

    /// `pairs` without the cost of a string for each key.
    package var members: [Member] {
        guard isObject else { return [] }
        let first = node.range.lowerBound
        return (0..<count).map { (store.text(of: store.link(first + 2 * $0)), linked(first + 2 * $0 + 1)) }
    }

    /// Whether an element of an array, or the value of an object's member, passes a test.
    package func holds(where test: (DataValue) -> Bool) -> Bool {
        guard isContainer else { return false }
        let (range, step) = (node.range, isObject ? 2 : 1)
        return stride(from: range.lowerBound + step - 1, to: range.upperBound, by: step).contains { test(linked($0)) }
    }

    package subscript(key: String) -> DataValue? { link(of: key).map { linked($0 + 1) } }

    /// Where a member's key starts in the bytes.
    package func offset(ofKey key: String) -> Int? { link(of: key).map { linked($0).offset } }

    /// A string's own text, a number, date or boolean as written, nothing for null, and a container as JSON.
    package var text: String { isContainer ? json : withExtendedLifetime(store) { bytes.string } }

    /// A scalar's `text` without a copy, valid while any value of the same text is alive. A container has none.
    package var bytes: ByteView { isContainer || isNull ? .empty : store.text(of: index) }

    private func linked(_ link: Int) -> DataValue { DataValue(store: store, index: store.link(link)) }

    private func link(of key: String) -> Int? {
        guard isObject else { return nil }
        return key.withBytes { key in
            stride(from: node.range.lowerBound, to: node.range.upperBound, by: 2)
                .first { store.text(of: store.link($0)).equals(key) }
        }
    }

    private var json: String {
        var (written, pending) = ("", [(before: "", value: Optional(self))])
        while let (before, value) = pending.popLast() {
            written += before
            guard let value else { continue }
            guard value.isContainer else {
                written += value.isNull ? "null" : value.isString ? Escaping.json.quoted(value.text) : value.text
                continue
            }
            written += value.isArray ? "[" : "{"
            pending.append((value.isArray ? "]" : "}", nil))
            let inner = value.elements.map { ("", $0) } + value.pairs.map { (Escaping.json.quoted($0) + ": ", $1) }
            pending += inner.enumerated().reversed().map { (($0 == 0 ? "" : ", ") + $1.0, $1.1) }
        }
        return written
    }
}
