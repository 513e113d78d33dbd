import OutlineBytes

extension Node {
    /// The node as HTML, which holds the author's own and so must go through the sanitizer.
    package var html: String { String.build { writeHTML(to: $0) } }

    package var startTag: String { String.build(writeStartTag) }

    /// - Parameter forID: whether to write what the row's id is made from.
    package func writeHTML(to output: ByteBuffer, forID: Bool = false) { write(to: output, forID: forID, depth: 0) }

    /// As in `walk`, a stack of our own takes over from calls.
    private func write(to output: ByteBuffer, forID: Bool, depth: Int) {
        guard depth == Self.deepestCall else {
            guard writeOpening(to: output, forID: forID) else { return }
            if let words {
                Self.textEscaping.write(words.text, to: output)
            } else {
                for child in nodes { child.write(to: output, forID: forID, depth: depth + 1) }
            }
            return writeEndTag(to: output)
        }
        var pending = [(node: self, isEnd: false)]
        while let (node, isEnd) = pending.popLast() {
            if isEnd {
                node.writeEndTag(to: output)
            } else if node.writeOpening(to: output, forID: forID) {
                pending += [(node, true)] + node.children.reversed().map { ($0, false) }
            }
        }
    }

    /// - Returns: whether its children and its end tag are still to come.
    private func writeOpening(to output: ByteBuffer, forID: Bool) -> Bool {
        if forID, let stableIDText {
            output.append(stableIDText)
            return false
        }
        guard kind == .element else {
            kind == .html ? output.append(text) : Self.textEscaping.write(text, to: output)
            if isBlock { output.append("\n") }
            return false
        }
        if isBlock, !output.isEmpty, output.last != 10 { output.append("\n") }
        writeStartTag(to: output)
        return words != nil || !nodes.isEmpty || !Self.voidElements.contains(name)
    }

    private func writeEndTag(to output: ByteBuffer) {
        guard !name.isEmpty else { return }
        output.append("</")
        output.append(name)
        isBlock ? output.append(">\n") : output.append(">")
    }

    private func writeStartTag(to output: ByteBuffer) {
        guard !name.isEmpty else { return }
        output.append("<")
        output.append(name)
        if attributes.isEmpty { return output.append(">") }
        for (name, value) in attributes where name.utf8.first != UInt8(ascii: "_") {
            output.append(" ")
            output.append(name)
            output.append("=")
            value.withBytes { Escaping.html.writeQuoted($0, to: output) }
        }
        output.append(">")
    }

    private static let voidElements = ["br", "hr", "img", "input", "source"]
    private static let textEscaping = Escaping(["&": "&amp;", "<": "&lt;", ">": "&gt;"])
}
