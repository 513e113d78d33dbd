import OutlineBytes

extension Node {
    /// The node as HTML, which holds the author's own and so must go through the sanitizer.
    package var html: String { String.build { writeHTML(to: $0) } }

    package var startTag: String { String.build(writeStartTag) }

    /// - Parameter forID: whether to write what the row's id is made from.
    package func writeHTML(to output: ByteBuffer, forID: Bool = false) {
        var pending: [(node: Node, isEnd: Bool)] = []
        pending.reserveCapacity(16)
        pending.append((self, false))
        while let (node, isEnd) = pending.popLast() {
            if isEnd {
                output.append("</")
                output.append(node.name)
                output.append(node.isBlock ? ">\n" : ">")
            } else if forID, let source = node.idSource {
                output.append(source)
            } else if node.kind == .element {
                if node.isBlock, !output.isEmpty, output.last != 10 { output.append("\n") }
                node.writeStartTag(to: output)
                if !node.name.isEmpty, !node.children.isEmpty || !Self.voidElements.contains(node.name) {
                    pending.append((node, true))
                }
                for child in node.children.reversed() { pending.append((child, false)) }
            } else {
                node.kind == .html ? output.append(node.text) : Self.textEscaping.write(node.text, to: output)
                if node.isBlock { output.append("\n") }
            }
        }
    }

    private func writeStartTag(to output: ByteBuffer) {
        guard !name.isEmpty else { return }
        output.append("<")
        output.append(name)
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
