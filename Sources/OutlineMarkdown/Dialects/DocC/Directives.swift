import OutlineBytes
import OutlineCmark

/// `@Name(arguments) {`, as DocC writes it.
package struct Directive {
    package let name: String
    private let arguments: String
    let isOpen: Bool
    let length: Int

    package init?(_ whole: ByteView) {
        let text = whole.upTo(4000)
        guard text.at(0) == "@", (65...90).contains(text.at(1)) else { return nil }
        var end = text.skip(from: 1, while: \.isLetter)
        name = text.part(1..<end).string
        let start = end
        if text.at(end) == "(" {
            var isQuoted = false
            end =
                text.skip(from: end) {
                    if $0 == "\"" { isQuoted.toggle() }
                    return isQuoted || $0 != ")"
                } + 1
            guard end <= text.count else { return nil }
        }
        arguments = end > start ? text.part(start + 1..<end - 1).unflagged : ""
        let brace = text.skip(from: end) { $0 == " " }
        isOpen = text.at(brace) == "{"
        length = isOpen ? brace + 1 : end
        // A line of prose may start with `@MainActor`.
        guard isOpen || (end > start && text.line(from: end).trimmed.isEmpty) else { return nil }
    }

    /// An argument by its label, or the first for an empty one.
    package subscript(label: String) -> String? {
        guard let rest = (label.isEmpty ? arguments : arguments.cut(at: label + ":")?.after)?.trimmed else {
            return nil
        }
        return rest.hasPrefix("\"") ? rest.quotedStrings.first : rest.before(",").trimmed
    }
}

extension Extension {
    static let directives = Extension(
        signs: ["@"],
        block: { line, _ in
            if line.text.spells("}") { return BlockMatch(.closer("@", text: "}"), length: 1) }
            if let comment = comment(startingAt: line.rest) { return comment }
            guard let directive = Directive(line.rest) else { return nil }
            let opener = Node.opener("@", text: line.rest.upTo(directive.length).unflagged)
            var (end, depth) = (directive.length, directive.isOpen ? 1 : 0)
            if ["Metadata", "Options"].contains(directive.name) { (end, depth) = (DirectiveExtent(line.rest).end, 0) }
            while depth > 0, end < line.rest.count, line.rest[end] != "\n" {
                depth += line.rest[end] == "{" ? 1 : line.rest[end] == "}" ? -1 : 0
                end += 1
            }
            guard depth == 0 else { return BlockMatch(opener, length: directive.length, holdsIndented: true) }
            opener["_body"] =
                directive.isOpen ? line.rest.part(directive.length..<max(end - 1, directive.length)).unflagged : ""
            opener.name = "directive"
            return BlockMatch(opener, length: end)
        },
        tree: { root, parser in
            root.forEachBlock { parent in
                guard parent.children.contains(where: { $0.isMarker("directive") }) else { return }
                parent.children = parent.children.flatMap { $0.isMarker("directive") ? parser.draw($0, nil) : [$0] }
            }
            root.pairBlocks(prefix: "@", make: parser.draw)
        })

    private static func comment(startingAt text: ByteView) -> BlockMatch? {
        guard DirectiveExtent.isComment(text) else { return nil }
        let (extent, node) = (DirectiveExtent(text), Node.opener("@", text: "@Comment {"))
        (node.name, node["_unclosed"]) = ("directive", extent.isClosed ? nil : "")
        return BlockMatch(node, length: extent.end)
    }
}

extension MarkdownParser {
    /// - Parameter blocks: what it holds, or nil if that stood on its own line.
    fileprivate func draw(_ opener: Node, _ blocks: [Node]?) -> [Node] {
        guard let directive = opener.text.withBytes(Directive.init) else { return blocks ?? [] }
        var body: [Node] { blocks ?? parseBlocks(opener["_body"]?.trimmed ?? "", line: opener.line) }
        let nodes: [Node]
        switch directive.name {
        case "Comment" where opener["_unclosed"] != nil:
            let message =
                "this comment never ends, so all that follows is left out; end it with '}' on a line of its own"
            note(.fault(message, kind: "open comment"), at: opener)
            nodes = []
        case "Comment", "Options", "Redirected": nodes = []
        case "Metadata":
            for name in ["CallToAction", "PageImage", "Available"] where opener["_body"]?.holds("@" + name) == true {
                note(.unrendered("the directive @\(name)"), at: opener)
            }
            nodes = []
        case "Row": nodes = [.block("div", ["class": "grid"], body)]
        case "Column": nodes = [.block("div", ["class": "grid-column"], body)]
        case "TabNavigator": nodes = [.block("div", ["class": "tabs"], body)]
        case "Tab": nodes = [.tab([.text(directive[""] ?? "")], body)]
        case "Links", "Small": nodes = body
        case "Image":
            let image = Node.inline("img", ["src": directive["source"]?.asAddress, "alt": directive["alt"]])
            let caption = body
            image.line = opener.line
            nodes = [.block("figure", [:], [image] + (caption.isEmpty ? [] : [.block("figcaption", [:], caption)]))]
        default:
            note(.unrendered("the directive @\(directive.name)"), at: opener)
            nodes = directive.isOpen ? body : [CodeBlock.make(opener.text, info: "text")]
        }
        for node in nodes where node.line == 0 { node.line = opener.line }
        return nodes
    }
}
