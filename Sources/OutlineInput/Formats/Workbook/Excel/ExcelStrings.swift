import OutlineBytes

/// Joins the runs of Excel's strings: those of the shared table, and those that stand in a cell.
final class ExcelStrings: XMLHandler {
    private(set) var shared: [Span] = []
    private let storage: ByteBuffer
    private let pending = ByteBuffer()
    private var depth = 0
    private var isInText = false
    /// The depth of the phonetic run that is open, if one is.
    private var phoneticDepth: Int?
    private var isInSharedItem = false

    init(storage: ByteBuffer) { self.storage = storage }

    func start(_ tag: inout XMLStartTag) {
        depth += 1
        if depth == 2, tag.name.spells("si") { isInSharedItem = true }
        if phoneticDepth == nil, tag.name.spells("rph") { phoneticDepth = depth }
        isInText = phoneticDepth == nil && tag.name.spells("t")
    }

    func end() {
        if depth == phoneticDepth { phoneticDepth = nil }
        if depth == 2, isInSharedItem {
            shared.append(takeText())
            isInSharedItem = false
        }
        depth -= 1
        isInText = false
    }

    func text(_ bytes: ByteView) { if isInText { pending.append(bytes) } }

    /// Stores the runs that were read since the last call.
    func takeText() -> Span {
        defer { pending.removeAll() }
        return store(pending.view)
    }

    /// Excel writes a control character as `_x000D_`, and the start of text that looks like one as `_x005F_`.
    func store(_ text: ByteView) -> Span {
        guard text.firstOffset(of: UInt8(ascii: "_")) != nil else { return storage.store(text) }
        let start = storage.count
        var index = 0
        while index < text.count {
            guard text[index] == "_", text.at(index + 1) == "x", text.at(index + 6) == "_",
                let scalar = UInt32(text.part(index + 2..<index + 6).string, radix: 16).flatMap(Unicode.Scalar.init)
            else {
                storage.append(text[index])
                index += 1
                continue
            }
            if scalar.value >= 32 || scalar == "\n" || scalar == "\t" { storage.append(scalar: scalar) }
            index += 7
        }
        return storage.span(from: start)
    }
}
