internal import CCmark
import OutlineBytes

/// The cmark extension through which `SyntaxRules` are asked.
final class CmarkHooks {
    private struct Made {
        let node: Node
        /// The last line that the rule took for itself, and how much of it.
        var lastLine = 0
        var lastLength = 0
        /// How far the opening line was indented, for a block that holds indented lines.
        var indent: Int?
        /// How much indentation its lines lose, once the first has shown that.
        var width: Int?
    }

    let syntax = cmark_syntax_extension_new("rules")
    private let text: ByteView
    private let rules: any SyntaxRules
    private let keepsMarkdown: Bool
    private let memory: UnsafeMutablePointer<cmark_mem>
    private var made: [Made] = []
    /// The line last asked about, and where it starts.
    private var cursor = (line: 1, start: 0)

    init(_ text: ByteView, rules: any SyntaxRules, keepsMarkdown: Bool, memory: UnsafeMutablePointer<cmark_mem>) {
        (self.text, self.rules, self.keepsMarkdown, self.memory) = (text, rules, keepsMarkdown, memory)
        cmark_syntax_extension_set_private(syntax, Unmanaged.passUnretained(self).toOpaque(), nil)
        cmark_syntax_extension_set_match_inline_func(syntax) { syntax, _, _, sign, parser in
            CmarkHooks.signs.contains(sign) ? CmarkHooks.of(syntax).match(parser) : nil
        }
        guard rules.hasBlocks else { return }
        cmark_syntax_extension_set_open_block_func(syntax) { syntax, isIndented, parser, parent, line, length in
            isIndented != 0 ? nil : CmarkHooks.of(syntax).open(in: parent, parser: parser, line: line, length: length)
        }
        cmark_syntax_extension_set_match_block_func(syntax) { syntax, parser, line, length, block in
            CmarkHooks.of(syntax).continues(block, parser: parser, line: line, length: length) ? 1 : 0
        }
    }

    deinit { cmark_syntax_extension_free(cmark_get_default_mem_allocator(), syntax) }

    private static let signs = ByteSet(InlinePlace.signs)

    private static func of(_ syntax: OpaquePointer?) -> CmarkHooks {
        Unmanaged.fromOpaque(cmark_syntax_extension_get_private(syntax)).takeUnretainedValue()
    }

    func node(for custom: OpaquePointer?) -> Node { made[index(of: custom)].node }
    func releaseNodes() { made = [] }
    private func index(of custom: OpaquePointer?) -> Int { Int(bitPattern: cmark_node_get_user_data(custom)) - 1 }

    private func attach(_ record: Made, to custom: OpaquePointer?, source: ByteView) {
        made.append(record)
        cmark_node_set_user_data(custom, UnsafeMutableRawPointer(bitPattern: made.count))
        guard keepsMarkdown else { return }
        let isInline = cmark_node_get_type(custom) == CMARK_NODE_HTML_INLINE
        _ = isInline ? cmark_node_set_literal(custom, source.string) : cmark_node_set_on_enter(custom, source.string)
    }

    private func open(in parent: OpaquePointer?, parser: OpaquePointer?, line: UnsafePointer<UInt8>?, length: Int32)
        -> OpaquePointer?
    {
        guard cmark_parser_is_blank(parser) == 0 else { return nil }
        let (number, first) = (Int(cmark_parser_get_line_number(parser)), Int(cmark_parser_get_first_nonspace(parser)))
        while cursor.line < number { cursor = (cursor.line + 1, text.offset(of: "\n", from: cursor.start) + 1) }
        let isInParagraph = cmark_node_get_type(parent) == CMARK_NODE_PARAGRAPH
        let container = isInParagraph ? cmark_node_parent(parent) : parent
        let isInItem = cmark_node_get_type(container) == CMARK_NODE_ITEM
        let rest = text.part(from: min(cursor.start + first, text.count))
        let asked = BlockLine(
            rest: rest, text: rest.line().trimmed, number: number, isInParagraph: isInParagraph,
            isInItem: isInItem, startsItem: isInItem && cmark_node_first_child(container) == nil,
            isAtTop: cmark_node_get_type(container) == CMARK_NODE_DOCUMENT)
        guard let match = rules.block(at: asked) else { return nil }

        let taken = rest.part(0..<match.length)
        var record = Made(node: match.node, lastLine: number + taken.lineCount)
        record.lastLength = taken.lastIndex { $0 == "\n" }.map { taken.count - $0 - 1 } ?? 0
        record.indent = match.holdsIndented ? Int(cmark_parser_get_indent(parser)) : nil
        let block = cmark_parser_add_child(parser, parent, CMARK_NODE_CUSTOM_BLOCK, Int32(first + 1))
        cmark_node_set_syntax_extension(block, syntax)
        attach(record, to: block, source: taken)
        advance(parser, to: min(first + match.length, Int(length) - 1), in: line)
        return block
    }

    private func continues(_ block: OpaquePointer?, parser: OpaquePointer?, line: UnsafePointer<UInt8>?, length: Int32)
        -> Bool
    {
        let (index, number) = (index(of: block), Int(cmark_parser_get_line_number(parser)))
        if number <= made[index].lastLine {
            advance(parser, to: number < made[index].lastLine ? Int(length) - 1 : made[index].lastLength, in: line)
            return true
        }
        guard let opening = made[index].indent else { return false }
        let indent = Int(cmark_parser_get_indent(parser))
        if cmark_parser_is_blank(parser) == 0 {
            guard indent >= opening + 2 else { return false }
            made[index].width = made[index].width ?? min(indent, opening + 4)
        }
        let width = min(indent, made[index].width ?? indent)
        line?.withMemoryRebound(to: CChar.self, capacity: Int(length)) {
            cmark_parser_advance_offset(parser, $0, Int32(width), 1)
        }
        return true
    }

    private func advance(_ parser: OpaquePointer?, to offset: Int, in line: UnsafePointer<UInt8>?) {
        let count = max(Int32(offset) - cmark_parser_get_offset(parser), 0)
        cmark_parser_advance_offset(parser, UnsafeRawPointer(line)?.assumingMemoryBound(to: CChar.self), count, 0)
    }

    private func match(_ parser: OpaquePointer?) -> OpaquePointer? {
        let subject = tp_cmark_subject(parser)
        let place = InlinePlace(
            text: ByteView(unchecked: UnsafeBufferPointer(start: subject.bytes, count: subject.count)),
            offset: Int(cmark_inline_parser_get_offset(parser)),
            isInBrackets: cmark_inline_parser_in_bracket(parser, 0) + cmark_inline_parser_in_bracket(parser, 1) > 0)
        guard let (node, end) = rules.inline(at: place) else { return nil }
        // A table cell would drop a custom node, so ours passes for HTML.
        let custom = cmark_node_new_with_mem(CMARK_NODE_HTML_INLINE, memory)
        attach(Made(node: node), to: custom, source: place.text.part(place.offset..<end))
        cmark_inline_parser_set_offset(parser, Int32(end))
        return custom
    }
}
