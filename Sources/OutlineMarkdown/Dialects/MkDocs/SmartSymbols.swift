import OutlineBytes
import OutlineCmark

extension Extension {
    private static let symbols = [
        ("(tm)", "™"), ("(c)", "©"), ("(r)", "®"), ("+/-", "±"), ("<-->", "↔"), ("-->", "→"), ("<--", "←"),
        ("=/=", "≠"),
    ]

    /// `(tm)`, `-->` and the like.
    static let smartSymbols = Extension(
        signs: symbols.map(\.0),
        tree: { root, _ in
            root.walk { node in
                if node.kind == .text { node.text = symbols.reduce(node.text) { $0.replacingEach($1.0, with: $1.1) } }
                return !node.isElement("code") && node["class"] != "arithmatex" && node["class"] != "mermaid"
            }
        })
}
