import OutlineBytes

package enum MermaidSource {
    /// The signs around a node's words, which give it a shape.
    private static let shapes = [("((", "))"), ("))", "(("), ("{{", "}}"), ("(", ")"), (")", "("), ("[", "]")]

    /// A `mindmap` as indented words, or nil for any other diagram.
    package static func mindMapLines(in source: String) -> [String]? {
        var lines = source.pieces(between: "\n").filter { !$0.trimmed.isEmpty && !$0.trimmed.hasPrefix("%%") }[...]
        if lines.first?.trimmed == "---" { lines = lines.dropFirst().drop { $0.trimmed != "---" }.dropFirst() }
        guard lines.popFirst()?.trimmed == "mindmap" else { return nil }
        var nodes: [String] = []
        while var line = lines.popFirst() {
            // A string of Markdown may run over several lines.
            while line.holds("\"`"), !line.holds("`\""), let next = lines.popFirst() { line += " " + next.trimmed }
            if !line.trimmed.hasPrefix("::") {
                nodes.append(line.indentation + words(of: line.before("%%").before(":::").trimmed))
            }
        }
        return nodes.isEmpty ? nil : nodes
    }

    private static func words(of node: String) -> String {
        let inner =
            shapes.lazy.compactMap { open, close in node.before(suffix: close)?.cut(at: open)?.after }.first ?? node
        let unquoted = inner.trimmed.unquoted
        let plain = unquoted.after(prefix: "`")?.before(suffix: "`")?.filter { $0 != "*" } ?? unquoted
        return ["<br>", "<br/>", "<br />"].reduce(plain) { $0.replacingEach($1, with: " ") }.squeezed
    }
}
