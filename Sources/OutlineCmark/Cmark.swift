internal import CCmark
internal import CMemory
import OutlineBytes

/// One parse by cmark-gfm, and the owner of its tree.
package final class Cmark {
    package struct Options: Sendable {
        package var hasFootnotes = true
        package var curlsPunctuation = false
        /// Whether each block can give its Markdown again.
        package var keepsMarkdown = false

        package init() {}
    }

    let options: Options
    let hooks: CmarkHooks
    private var root: OpaquePointer?

    /// cmark's only shared state is its table of inline signs, which it edits around each parse for every extension
    /// that lists some. So ours are entered once here, and no extension that lists any is attached to a parser.
    private static let isPrepared: Void = {
        cmark_gfm_core_extensions_ensure_registered()
        let signs = InlinePlace.signs.utf8.reduce(nil) {
            cmark_llist_append(cmark_get_default_mem_allocator(), $0, UnsafeMutableRawPointer(bitPattern: Int($1)))
        }
        let (parser, lister) = (cmark_parser_new(0), cmark_syntax_extension_new("signs"))
        cmark_syntax_extension_set_special_inline_chars(lister, signs)
        cmark_syntax_extension_set_match_inline_func(lister) { _, _, _, _, _ in nil }
        cmark_parser_attach_syntax_extension(parser, lister)
        // This one also tells emphasis to look past tildes.
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("strikethrough"))
        cmark_manage_extensions_special_characters(parser, 1)
        cmark_parser_free(parser)
        cmark_syntax_extension_free(cmark_get_default_mem_allocator(), lister)
    }()

    /// cmark allocates and frees several small things for every node.
    nonisolated(unsafe) private static let arena = UnsafeMutablePointer(
        mutating: lastingTable([cmark_mem(calloc: tp_arena_calloc, realloc: tp_arena_realloc, free: tp_arena_free)]))

    /// The tree of a text whose lines end in line feeds.
    package static func parse(_ text: ByteView, options: Options, rules: any SyntaxRules) -> Node {
        // To give its Markdown later, cmark's own tree must outlast this call, which nothing in an arena may.
        let isKept = options.keepsMarkdown
        if !isKept { tp_arena_open(min(4000 + 24 * text.count, 2_000_000)) }
        let parsed = Cmark(
            text, options: options, rules: rules, memory: isKept ? cmark_get_default_mem_allocator() : arena)
        let tree = parsed.convert(parsed.root!)
        parsed.hooks.releaseNodes()
        if !isKept {
            let root = parsed.root.take()
            if tp_arena_has_overflowed() { cmark_node_free(root) }
            tp_arena_close()
        }
        return tree
    }

    private init(_ text: ByteView, options: Options, rules: any SyntaxRules, memory: UnsafeMutablePointer<cmark_mem>) {
        _ = Self.isPrepared
        self.options = options
        hooks = CmarkHooks(text, rules: rules, keepsMarkdown: options.keepsMarkdown, memory: memory)
        // Looking for footnotes takes cmark two more walks over its tree.
        let hasFootnotes = options.hasFootnotes && text.find("^") != nil
        let flags =
            CMARK_OPT_SOURCEPOS | (hasFootnotes ? CMARK_OPT_FOOTNOTES : 0)
            | (options.curlsPunctuation ? CMARK_OPT_SMART : 0)
        let parser = cmark_parser_new_with_mem(flags, memory)
        defer { cmark_parser_free(parser) }
        // Ours comes first, because the table extension claims every line of a paragraph.
        for syntax in [hooks.syntax] + [cmark_find_syntax_extension("table"), cmark_find_syntax_extension("tasklist")] {
            cmark_parser_attach_syntax_extension(parser, syntax)
        }
        text.unchecked.withMemoryRebound(to: CChar.self) { cmark_parser_feed(parser, $0.baseAddress, $0.count) }
        root = cmark_parser_finish(parser)
    }

    deinit { if let root { cmark_node_free(root) } }

    func markdown(of block: OpaquePointer) -> String {
        let text = cmark_render_commonmark(block, 0, 0)
        defer { cmark_get_default_mem_allocator().pointee.free(text) }
        return Self.string(text)
    }

    static func string(_ text: UnsafePointer<CChar>?) -> String {
        let string = text.map { String(cString: $0) } ?? ""
        guard string.withBytes({ $0.firstOffset(of: InlinePlace.flag) }) != nil else { return string }
        return String(decoding: string.utf8.filter { $0 != InlinePlace.flag }, as: UTF8.self)
    }

    /// The characters that an HTML entity names. cmark has the whole table.
    package static func characters(forEntity name: String) -> String? {
        _ = isPrepared
        let reference = "&\(name);"
        guard let root = cmark_parse_document(reference, reference.utf8.count, 0) else { return nil }
        defer { cmark_node_free(root) }
        let characters = string(cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(root))))
        return characters == reference ? nil : characters
    }
}
