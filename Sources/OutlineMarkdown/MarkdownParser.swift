import OutlineBytes
import OutlineCmark
import OutlineData
import OutlinePlatform
import OutlineSymbols

/// Something about a file that its author should know.
package struct Notice: Sendable {
    package enum Subject: Sendable, Hashable {
        /// A construct that is not rendered, such as "the component <Chart>". A site reports each once.
        case unrendered(String)
        /// A formula as its page has it, which a later stage renders.
        case formula(String)
        case diagram(isMindMap: Bool)
        /// One of mkdocstrings's.
        case unfollowedOption(String)
        case fault(String, kind: String)
    }

    package let subject: Subject
    package let place: Place

    package init(subject: Subject, place: Place) { (self.subject, self.place) = (subject, place) }
}

/// One file on its way through a dialect: the source passes, the parser with its rules, and the tree passes.
final class MarkdownParser: SyntaxRules {
    let dialect: Dialect
    let path: String
    let resolver: (any ReferenceResolver)?
    /// Whether the tree is for other pages to embed, and not for the file's own.
    var isForEmbedding = false
    var options = Cmark.Options()
    var highlightsCode = false
    /// The start of every trail of includes.
    lazy var trail = [Path.tidied(path)]
    /// The block that each `^name` names.
    var namedBlocks: [String: Node] = [:]
    var embedCount = 0
    var innerEmbedCount = 0
    /// The faults of includes that have been noted.
    var brokenIncludes = Set<String>()
    /// What each name that MDX imports stands for.
    var imports: [String: String] = [:]
    /// The title that the text asks for, as mdBook's `{{#title}}` does.
    var title: String?
    /// Properties of the whole page, as Logseq writes them in place of front matter.
    var metadata: [(name: String, value: String)] = []
    var frontMatter: DataValue?
    /// Set by a pass after which nothing may be published.
    var fault: MarkdownFault?
    var includedPaths: [String] = []
    var symbolPages: SymbolPages?
    var symbols: [DrawnSymbol] = []
    private(set) var notices: [Notice] = []
    private(set) var source: SourceText

    private var active: [Extension] = []
    /// How many lines of the source come before the text being parsed.
    private var lineOffset = 0
    /// How many parses are under way, one inside another.
    private var depth = 0
    /// What is left for included text and for text parsed again, either of which a hostile file could multiply.
    private var bytesLeft: Int

    init(_ source: SourceText, path: String, dialect: Dialect, resolver: (any ReferenceResolver)?) {
        (self.source, self.path, self.dialect, self.resolver) = (source, path, dialect, resolver)
        options.curlsPunctuation = dialect.curlsPunctuation
        bytesLeft = MarkdownLimits.addedBytes + source.text.utf8.count * 4
    }

    func run() throws(MarkdownFault) -> Node {
        for step in dialect.extensions {
            guard let change = step.source, source.text.withBytes(step.applies) else { continue }
            var changed = source
            change(&changed, self)
            source = changed
            if let fault { throw fault }
        }
        if let (offset, message) = source.text.withBytes(MarkdownLimits.fault) {
            let line = source.text.withBytes { $0.part(0..<offset).lineCount } + 1
            throw MarkdownFault(message: message, line: source.place(ofLine: line).line)
        }
        active = source.text.withBytes { text in dialect.extensions.filter { $0.applies(to: text) } }
        if active.contains(where: \.addsText) { active = dialect.extensions }
        let root = parse(source.text, firstLine: 1)
        for step in active { step.tree?(root, self) }
        if let fault { throw fault }
        return root
    }

    /// Parses with the dialect's rules, but runs no passes.
    func parse(_ text: String, firstLine: Int) -> Node {
        let outerOffset = lineOffset
        lineOffset = firstLine - 1
        defer { lineOffset = outerOffset }
        let root = flagged(text).withBytes { Cmark.parse($0, options: options, rules: self) }
        if firstLine > 1 { root.forEachNode { $0.line += firstLine - 1 } }
        return root
    }

    /// The blocks of text that was held back from the parser, such as the body of a fence.
    func parseBlocks(_ text: String, line: Int) -> [Node] {
        depth += 1
        defer { depth -= 1 }
        let text = text.replacingEach(InlinePlace.flagText, with: "")
        guard depth <= MarkdownLimits.includeDepth, spend(text.utf8.count), text.withBytes(MarkdownLimits.fault) == nil
        else { return [CodeBlock.make(text, info: "")] }
        return parse(text, firstLine: line).children
    }

    /// The nodes of one line of text, such as an admonition's title.
    func parseInline(_ text: String, line: Int) -> [Node] {
        // A word in front keeps "1. Intro" from becoming a list.
        guard case let blocks = parseBlocks("x " + text, line: line), let nodes = blocks.first?.children,
            nodes.first?.kind == .text
        else { return [.text(text)] }
        nodes[0].text = String(nodes[0].text.unicodeScalars.dropFirst(2))
        return nodes
    }

    private func flagged(_ text: String) -> String {
        text.withBytes { bytes in
            let offsets = active.flatMap { $0.flags?(bytes) ?? [] }.sorted()
            guard !offsets.isEmpty else { return text }
            return String.build { output in
                for (start, end) in zip([0] + offsets, offsets) where end > start || output.isEmpty {
                    output.append(bytes.part(start..<end))
                    output.append(InlinePlace.flag)
                }
                output.append(bytes.part(from: offsets[offsets.count - 1]))
            }
        }
    }

    /// The line of the source that a rule is being asked about.
    func number(of line: BlockLine) -> Int { line.number + lineOffset }

    var hasBlocks: Bool { active.contains { $0.block != nil } }

    func block(at line: BlockLine) -> BlockMatch? {
        for step in active { if let match = step.block?(line, self) { return match } }
        return nil
    }

    func inline(at place: InlinePlace) -> (node: Node, end: Int)? {
        for step in active { if let match = step.inline?(place, self) { return match } }
        return nil
    }

    /// - Returns: false once the file has grown past its limit.
    func spend(_ bytes: Int) -> Bool {
        // Even an empty include costs a look at the disk.
        bytesLeft -= bytes + 200
        return bytesLeft >= 0
    }

    func note(_ subject: Notice.Subject, at place: Place) { notices.append(Notice(subject: subject, place: place)) }
    func note(_ subject: Notice.Subject, at node: Node) { note(subject, at: source.place(of: node)) }
}

package struct MarkdownFault: Error {
    package let message: String
    package let line: Int
}
