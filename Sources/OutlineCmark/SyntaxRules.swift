import OutlineBytes

/// Syntax beyond GitHub's. The parser asks about each line and each sign that it has no use for itself, so a rule
/// never sees code, and need not know about the lists and quotations around it.
package protocol SyntaxRules: AnyObject {
    /// If not, `block(at:)` is never asked.
    var hasBlocks: Bool { get }
    func block(at line: BlockLine) -> BlockMatch?
    /// - Returns: the node that starts at the place, and the offset just past it.
    func inline(at place: InlinePlace) -> (node: Node, end: Int)?
}

package struct BlockLine {
    /// The text from the line's first word to the end of the file, for rules that take several lines.
    package let rest: ByteView
    /// The line without space around it.
    package let text: ByteView
    package let number: Int
    /// Whether the line would otherwise carry on a paragraph.
    package let isInParagraph: Bool
    /// Whether it stands directly in a list item, and whether it is the first thing there.
    package let isInItem: Bool
    package let startsItem: Bool
    package let isAtTop: Bool
}

package struct BlockMatch {
    package let node: Node
    /// How much of `rest` the rule has taken. What is left of its last line is parsed as the node's first child.
    package let length: Int
    /// Whether the indented lines that follow are the node's children.
    package let holdsIndented: Bool

    package init(_ node: Node, length: Int, holdsIndented: Bool = false) {
        (self.node, self.length, self.holdsIndented) = (node, length, holdsIndented)
    }
}

package struct InlinePlace {
    /// The whole paragraph, heading or cell.
    package let text: ByteView
    package let offset: Int
    package let isInBrackets: Bool

    package var rest: ByteView { text.part(from: offset) }

    /// The signs at which rules are asked.
    package static let signs = "~=^${%+:#" + flagText

    /// A pass over the source puts this before a sign that the parser would take itself, such as `[[` or `<`, to have
    /// the rules asked first. It is removed again wherever no rule uses it, as in code.
    package static let flag: UInt8 = 1
    package static let flagText = String(Unicode.Scalar(flag))
}
