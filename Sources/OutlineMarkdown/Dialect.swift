import OutlineBytes
import OutlineCmark

/// One addition to Markdown. It may act at any of these steps, which come in this order.
package struct Extension: Sendable {
    /// It is skipped for a text that holds none of these. With none listed, it always runs.
    var signs: [String] = []
    /// Whether its pass over the tree brings in Markdown, for which all the others must then be ready.
    var addsText = false
    /// Changes the source, as an include does.
    var source: (@Sendable (inout SourceText, MarkdownParser) -> Void)?
    /// The offsets, in order, of signs that the rules below must see before the parser takes them.
    var flags: (@Sendable (ByteView) -> [Int])?
    var block: (@Sendable (BlockLine, MarkdownParser) -> BlockMatch?)?
    var inline: (@Sendable (InlinePlace, MarkdownParser) -> (node: Node, end: Int)?)?
    var tree: (@Sendable (Node, MarkdownParser) -> Void)?

    func applies(to text: ByteView) -> Bool { signs.isEmpty || signs.contains { text.find($0) != nil } }
}

/// A kind of Markdown: a list of extensions, and a way to name headings.
package struct Dialect: Sendable {
    package let name: String
    var extensions: [Extension]
    var anchors = AnchorStyle.gitHub
    var curlsPunctuation = false
    /// Names each pass that was added to hide text. Pages share a parsed note only if they hide the same.
    var hidings: [String] = []

    /// The first is the default. The others are opt-in, because they can change titles and so row ids.
    package static let all: [Dialect] = [.gitHub, .mkDocs(), .mdBook(), .docC(), .docusaurus, .vault()]

    package var isDefault: Bool { name == Self.gitHub.name }

    package static let gitHub = Dialect(
        name: "github",
        extensions: [
            .bareAddresses, .strikethrough(allowsSingle: true), .headingIDs, .properties, .alerts, .styleBlocks,
            .maths(brackets: false), .drawnFences,
            .wrappedCJK, .emailAddresses,
        ])

    /// A title or note in an outline, where a line break is meant and a lone tilde is "about".
    static let outliner = Dialect(
        name: "outliner", extensions: [.bareAddresses, .strikethrough(allowsSingle: false), .hardBreaks])
}
