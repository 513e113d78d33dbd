import OutlineBytes
import OutlineCmark

/// A block of code, with what its fence and the dialect's passes say about it.
struct CodeBlock {
    let node: Node

    init(_ node: Node) { self.node = node }

    /// The first word of the fence: `rust,ignore`, `{.python}` and `js{1,3}` all name a language.
    var language: String? {
        (node["_language"]
            ?? node["_info"]?.withBytes { info in
                let start = info.skip(from: 0) { $0 == "{" || $0 == "." || $0 == " " }
                let end = info.skip(from: start) { !$0.isSpace && !",{}=:".utf8.contains($0) }
                return info.at(end) == "=" ? "" : info.part(start..<end).string
            })?.nonEmpty
    }

    var element: Node {
        .block("pre", [:], [.inline("code", ["class": language.map { "language-" + $0 }], [.text(node.text)])])
    }
}
