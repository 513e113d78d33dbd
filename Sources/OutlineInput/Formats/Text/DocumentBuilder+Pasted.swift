import OutlineBytes

extension DocumentBuilder {
    /// The text without what copying it added: a terminal's colours, or a Markdown fence around the whole.
    func pastedText() throws(Diagnostic) -> ByteView {
        var text = try source.text()
        let whole = text.trimmed
        let isFenced =
            whole.has("```") && whole.has("\n```", at: whole.count - 4) && whole.find("\n```") == whole.count - 4
        guard isFenced || text.find("\u{1B}[") != nil else { return text }
        // The first line's end stays, so that lines keep their numbers.
        if isFenced { text = whole.part(whole.offset(of: "\n", from: 0)..<whole.count - 3) }
        let (clean, escape) = (ByteBuffer(capacity: text.count), "\u{1B}[")
        var index = 0
        while let start = text.find(escape, from: index) {
            clean.append(text.part(index..<start))
            index = min(text.skip(from: start + 2) { $0.isDigit || $0 == ";" } + 1, text.count)
        }
        clean.append(text.part(from: index))
        source = Source(name: source.name, text: clean)
        return source.bytes
    }
}
