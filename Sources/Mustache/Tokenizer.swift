import OutlineBytes

struct Tag {
    /// One of `# ^ / > & { ! =`, or nil for an escaped variable.
    let sigil: Unicode.Scalar?
    let name: String
    let place: Template.Place
    /// The space before a tag that stands alone on its line.
    var indentation = ""
}

enum Token {
    case text([UInt8])
    case tag(Tag)
}

/// Cuts a template into text and tags. Comments, changes of delimiter and the lines of standalone tags go here.
struct Tokenizer {
    private let source: ByteView
    private let name: String
    /// Added to each line, for a partial that was indented.
    private let indentation: String
    private var delimiters = (open: "{{", close: "}}")
    private var tokens: [Token] = []
    private var position = (offset: 0, line: 1, lineStart: 0)

    static func tokens(of source: String, name: String, indentation: String) throws(TemplateError) -> [Token] {
        try source.withBytes { bytes throws(TemplateError) in
            var tokenizer = Tokenizer(source: bytes, name: name, indentation: indentation)
            try tokenizer.run()
            return tokenizer.tokens
        }
    }

    private mutating func run() throws(TemplateError) {
        var index = 0
        while let start = source.find(delimiters.open, from: index) {
            var (tag, end) = try readTag(at: start)
            var textEnd = start
            let isVariable = tag.sigil == nil || tag.sigil == "&" || tag.sigil == "{"
            if !isVariable, let line = standaloneLine(around: start..<end, after: index) {
                tag.indentation = indentation + source.part(line.lowerBound..<start).string
                (textEnd, end) = (line.lowerBound, line.upperBound)
                addText(index..<textEnd, isLineContinued: false)
            } else {
                addText(index..<textEnd, isLineContinued: true)
            }
            if tag.sigil == "=" { try setDelimiters(tag) } else if tag.sigil != "!" { tokens.append(.tag(tag)) }
            index = end
        }
        addText(index..<source.count, isLineContinued: false)
    }

    private mutating func readTag(at start: Int) throws(TemplateError) -> (Tag, end: Int) {
        let place = place(of: start)
        let inside = start + delimiters.open.utf8.count
        let sigil = source.at(inside).isLetter ? nil : "#^/>&{!=".unicodeScalars.first { source.at(inside) == $0 }
        let closer = (sigil == "{" ? "}" : sigil == "=" ? "=" : "") + delimiters.close
        let nameStart = inside + (sigil == nil ? 0 : 1)
        guard let nameEnd = source.find(closer, from: nameStart) else {
            throw TemplateError(message: "this tag is never closed; add \(closer)", place: place)
        }
        let name = source.part(nameStart..<nameEnd).trimmed
        if sigil != "!", sigil != "=", name.isEmpty || name.contains(where: \.isSpace) {
            throw TemplateError(
                message: "a tag needs one name, with no space in it; is a \(closer) missing?", place: place)
        }
        return (Tag(sigil: sigil, name: name.string, place: place), nameEnd + closer.utf8.count)
    }

    private mutating func setDelimiters(_ tag: Tag) throws(TemplateError) {
        let parts = tag.name.split(whereSeparator: \.isWhitespace)
        guard parts.count == 2 else {
            throw TemplateError(message: "give two delimiters, as in {{=<% %>=}}", place: tag.place)
        }
        delimiters = (String(parts[0]), String(parts[1]))
    }

    /// The whole line, with its line break, if only space stands beside the tag.
    private func standaloneLine(around tag: Range<Int>, after previousEnd: Int) -> Range<Int>? {
        let isBlank = { (byte: UInt8) in byte == " " || byte == "\t" }
        var start = tag.lowerBound
        while start > previousEnd, isBlank(source[start - 1]) { start -= 1 }
        guard start == 0 || source[start - 1] == "\n" else { return nil }
        let end = source.skip(from: tag.upperBound, while: isBlank)
        if end == source.count { return start..<end }
        return source[end] == "\n" ? start..<end + 1 : source.has("\r\n", at: end) ? start..<end + 2 : nil
    }

    private mutating func addText(_ range: Range<Int>, isLineContinued: Bool) {
        guard !indentation.isEmpty else {
            if !range.isEmpty { tokens.append(.text(Array(source.part(range)))) }
            return
        }
        var bytes: [UInt8] = []
        let startsLine = { [source] (offset: Int) in offset == 0 || source[offset - 1] == "\n" }
        for offset in range {
            if startsLine(offset) { bytes += indentation.utf8 }
            bytes.append(source[offset])
        }
        if isLineContinued, startsLine(range.upperBound) { bytes += indentation.utf8 }
        if !bytes.isEmpty { tokens.append(.text(bytes)) }
    }

    private mutating func place(of offset: Int) -> Template.Place {
        for index in position.offset..<offset where source[index] == "\n" {
            (position.line, position.lineStart) = (position.line + 1, index + 1)
        }
        position.offset = offset
        return Template.Place(template: name, line: position.line, column: offset - position.lineStart + 1)
    }
}
