internal import CCmark
import OutlineBytes
import Synchronization

/// All use of cmark-gfm. Its extensions keep global state, so it runs under one lock.
package enum Cmark {
    /// A block of a Markdown file, in document order.
    package struct Block {
        package enum Kind {
            case heading(level: Int)
            case item(number: Int?, isChecked: Bool?)
            case prose
        }

        package let kind: Kind
        /// The number of list items around it.
        package let depth: Int
        package let line: Int
        /// A row's title, or the prose.
        package var html = ""
        package var markdown = ""
    }

    private typealias Node = OpaquePointer

    private static let lock: Mutex<Void> = {
        cmark_gfm_core_extensions_ensure_registered()
        return Mutex(())
    }()

    /// Raw HTML is let through, because safe mode would drop `List<String>`. All output goes to `Sanitizer`.
    private static let options = CMARK_OPT_UNSAFE | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE

    /// A title or note as HTML. In an outliner a line break is meant.
    package static func html(of text: ByteView) -> String {
        parse(text, options: options) { root, extensions in
            take(cmark_render_html(root, options | CMARK_OPT_HARDBREAKS, extensions))
        }
    }

    /// The characters that an HTML entity names. cmark has the whole table.
    package static func characters(forEntity name: String) -> String? {
        let reference = "&\(name);"
        let characters = lock.withLock { _ -> String? in
            guard let root = cmark_parse_document(reference, reference.utf8.count, 0) else { return nil }
            defer { cmark_node_free(root) }
            return cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(root))).map {
                String(cString: $0)
            }
        }
        return characters == reference ? nil : characters
    }

    package static func blocks(of text: ByteView, keepingMarkdown: Bool) -> [Block] {
        parse(text, options: options | CMARK_OPT_FOOTNOTES) { root, extensions in
            flattenFootnotes(in: root)
            var blocks: [Block] = []
            func add(_ kind: Block.Kind, _ node: Node, content: Node?, depth: Int) {
                var block = Block(kind: kind, depth: depth, line: Int(cmark_node_get_start_line(node)))
                if let content { block.html = take(cmark_render_html(content, options, extensions)) }
                if keepingMarkdown, case .prose = kind {
                    block.markdown = take(cmark_render_commonmark(node, options, 0))
                }
                blocks.append(block)
            }
            var pending: [(node: Node?, depth: Int, number: Int?)] = [(cmark_node_first_child(root), 0, nil)]
            while let (next, depth, number) = pending.popLast() {
                guard let node = next else { continue }
                pending.append((cmark_node_next(node), depth, number.map { $0 + 1 }))
                let first = cmark_node_first_child(node)
                switch cmark_node_get_type(node) {
                case CMARK_NODE_LIST:
                    let isOrdered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST
                    pending.append((first, depth, isOrdered ? Int(cmark_node_get_list_start(node)) : nil))
                case CMARK_NODE_ITEM:
                    let isTitle = [CMARK_NODE_PARAGRAPH, CMARK_NODE_HEADING].contains(cmark_node_get_type(first))
                    let isTask = String(cString: cmark_node_get_type_string(node)) == "tasklist"
                    let isChecked = isTask ? cmark_gfm_extensions_get_tasklist_item_checked(node) : nil
                    add(.item(number: number, isChecked: isChecked), node, content: isTitle ? first : nil, depth: depth)
                    pending.append((isTitle ? cmark_node_next(first) : first, depth + 1, nil))
                case CMARK_NODE_FOOTNOTE_DEFINITION: pending.append((first, depth, nil))
                case CMARK_NODE_HTML_BLOCK where depth == 0:
                    add(headingLevel(ofHTML: node).map { .heading(level: $0) } ?? .prose, node, content: node, depth: 0)
                case CMARK_NODE_HEADING where depth == 0:
                    add(.heading(level: Int(cmark_node_get_heading_level(node))), node, content: node, depth: 0)
                default: add(.prose, node, content: node, depth: depth)
                }
            }
            return blocks
        }
    }

    /// The level of a block that is one HTML heading and nothing else, as a centred title often is.
    private static func headingLevel(ofHTML node: Node) -> Int? {
        String(cString: cmark_node_get_literal(node)).withBytes { html in
            let html = html.trimmed
            guard html.has("<h"), (49...54).contains(html.at(2)), html.find("</h") == html.count - 5 else { return nil }
            return Int(html[2]) - 48
        }
    }

    /// Makes each footnote a raised number, and its text, which cmark has moved to the end, prose that starts with it.
    private static func flattenFootnotes(in root: Node) {
        guard cmark_node_get_type(cmark_node_last_child(root)) == CMARK_NODE_FOOTNOTE_DEFINITION else { return }
        func raised(_ text: String) -> Node {
            let node = cmark_node_new(CMARK_NODE_HTML_INLINE)!
            cmark_node_set_literal(node, text)
            return node
        }
        var (references, definitions) = ([Node](), [Node]())
        let iterator = cmark_iter_new(root)
        while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
            guard event == CMARK_EVENT_ENTER, let node = cmark_iter_get_node(iterator) else { continue }
            if cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_REFERENCE { references.append(node) }
            if cmark_node_get_type(node) == CMARK_NODE_FOOTNOTE_DEFINITION { definitions.append(node) }
        }
        cmark_iter_free(iterator)
        for node in references
        where cmark_node_replace(node, raised("<sup>\(String(cString: cmark_node_get_literal(node)))</sup>")) == 1 {
            cmark_node_free(node)
        }
        for (index, node) in definitions.enumerated() {
            guard let paragraph = cmark_node_first_child(node), cmark_node_get_type(paragraph) == CMARK_NODE_PARAGRAPH
            else { continue }
            cmark_node_prepend_child(paragraph, raised("<sup>\(index + 1)</sup> "))
        }
    }

    private static func parse<Result>(
        _ text: ByteView, options: Int32, _ use: (Node, UnsafeMutablePointer<cmark_llist>?) -> Result
    )
        -> Result
    {
        var result: Result?
        lock.withLock { _ in
            let parser = cmark_parser_new(options)
            defer { cmark_parser_free(parser) }
            for name in ["table", "strikethrough", "tasklist"] {
                cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name))
            }
            text.unchecked.withMemoryRebound(to: CChar.self) { cmark_parser_feed(parser, $0.baseAddress, $0.count) }
            let root = cmark_parser_finish(parser)!
            defer { cmark_node_free(root) }
            result = use(root, cmark_parser_get_syntax_extensions(parser))
        }
        return result!
    }

    private static func take(_ text: UnsafeMutablePointer<CChar>?) -> String {
        defer { cmark_get_default_mem_allocator().pointee.free(text) }
        return text.map { String(cString: $0) } ?? ""
    }
}
