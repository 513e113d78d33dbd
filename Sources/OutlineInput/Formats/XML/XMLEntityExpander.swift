import OutlineBytes

/// Writes out a file's own entities, keeping every line where it was.
///
/// libxml2 never sees a declaration, so nothing can make it open a file, and the limit is the same in every version.
final class XMLEntityExpander {
    private let builder: DocumentBuilder
    private let source: Source
    private let declarations: XMLDeclarations
    private let output: ByteBuffer
    /// The entities being written, outermost first, and where the file refers to the outermost.
    private var (chain, origin) = ([String](), 0)

    private static let stops = ByteSet("&<>\"'\r\n")

    /// Fails if the file declares nothing.
    init?(_ builder: DocumentBuilder) {
        guard let declarations = XMLDeclarations(builder.source.bytes) else { return nil }
        (self.builder, source, self.declarations) = (builder, builder.source, declarations)
        output = ByteBuffer(capacity: source.bytes.count)
    }

    func expanded() throws(Diagnostic) -> Source {
        let (text, subset) = (source.bytes, declarations.range)
        for offset in declarations.parameterOffsets {
            builder.warn(kind: "parameter entity") {
                source.diagnostic(.warning, "the declarations in this parameter entity are not read", offset: offset)
            }
        }
        builder.entityAllowance += min(text.count * Limits.entityGrowth, Limits.fileBytes)
        output.append(text.part(0..<subset.lowerBound))
        for byte in text[subset] where byte == "\n" { output.append(byte) }
        try write(text, from: subset.upperBound, isInValue: false)
        return Source(name: source.name, text: output)
    }

    private func write(_ text: ByteView, from start: Int, isInValue: Bool) throws(Diagnostic) {
        var (index, isInTag, quote) = (start, false, UInt8?.none)
        while index < text.count {
            let byte = text[index]
            var end = Self.stops.contains(byte) ? index + 1 : Self.stops.firstIndex(in: text, from: index)
            defer { index = end }
            switch byte {
            case "&":
                let nameEnd = text.skip(from: end) { $0.isLetterOrDigit || $0 >= 0x80 || "._-:".utf8.contains($0) }
                let name = text.part(end..<nameEnd).string
                guard text.at(nameEnd) == ";", let entity = declarations.entities[name] else { break }
                if chain.isEmpty { origin = index }
                try write(entity, named: name, isInValue: isInValue || quote != nil)
                end = nameEnd + 1
                continue
            case "\r" where !chain.isEmpty, "\n" where !chain.isEmpty:
                if !text.has("\r\n", at: index) { output.append(isInValue || isInTag ? " " : "&#10;") }
                continue
            case "\"" where isInValue, "'" where isInValue:
                output.append("&#\(byte);")
                continue
            case "\"", "'": if byte == quote { quote = nil } else if isInTag, quote == nil { quote = byte }
            case ">": isInTag = quote != nil
            case "<" where !isInValue && quote == nil:
                if text.has("<![cdata[", at: index) {
                    end = text.find("]]>", from: index).map { $0 + 3 } ?? text.count
                    guard !chain.isEmpty else { break }
                    for byte in text[index..<end] where byte != "\r" {
                        byte == "\n" ? output.append("]]>&#10;<![CDATA[") : output.append(byte)
                    }
                    continue
                } else if let aside = XMLDeclarations.endOfAside(in: text, at: index) {
                    end = aside
                    if !chain.isEmpty { continue }
                } else {
                    isInTag = true
                }
            default: break
            }
            output.append(text.part(index..<end))
        }
    }

    private func write(_ entity: XMLDeclarations.Entity, named name: String, isInValue: Bool) throws(Diagnostic) {
        func failure(_ message: String) -> Diagnostic { source.diagnostic(.error, message, offset: origin) }
        guard case .text(let value) = entity else {
            throw failure(
                "the entity &\(name); is another file, and treepress limits itself to this one; write its text out")
        }
        guard !chain.contains(name) else { throw failure("the entity &\(name); holds itself, so it has no limit") }
        builder.entityAllowance -= value.count
        guard builder.entityAllowance >= 0, chain.count < Limits.entityDepth else {
            throw failure(
                "entities multiply past the limit of \(Limits.entityDepth) deep, and \(Limits.entityBytes / 1_000_000) MB "
                    + "more than \(Limits.entityGrowth) times the file's size")
        }
        chain.append(name)
        try value.withBytes { bytes throws(Diagnostic) in try write(bytes, from: 0, isInValue: isInValue) }
        chain.removeLast()
    }
}
