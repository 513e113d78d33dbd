internal import CCmark
import OutlineBytes

extension Cmark {
    /// Copies cmark's tree. Line breaks inside a paragraph stay in its text.
    func convert(_ root: OpaquePointer) -> Node {
        let top = Node.block("")
        // For each list of siblings on the way here: what holds them, and the one to go on with after it.
        var outer: [(next: OpaquePointer?, parent: Node)] = []
        var (next, parent) = (cmark_node_first_child(root), top)
        // cmark does not count a line that ends in a backslash, so its count is followed by steps.
        var (line, counted) = (1, 1)
        while next != nil || !outer.isEmpty {
            guard let source = next else {
                (next, parent) = outer.removeLast()
                continue
            }
            next = cmark_node_next(source)
            let node = node(for: source)
            let (type, start) = (cmark_node_get_type(source), Int(cmark_node_get_start_line(source)))
            (line, counted) = node.isBlock ? (start, start) : (line + max(start - counted, 0), max(start, counted))
            node.line = line
            if type == CMARK_NODE_LINEBREAK || type == CMARK_NODE_SOFTBREAK {
                let isCounted = cmark_node_get_start_line(next) != counted
                (line, counted) = (line + 1, counted + (isCounted ? 1 : 0))
            }
            if node.kind == .text, node.stableIDText == nil, let last = parent.nodes.last, last.kind == .text {
                last.text += node.text
            } else {
                parent.children.append(node)
            }
            if options.keepsMarkdown, node.isBlock { node.markdown = { self.markdown(of: source) } }
            guard let first = cmark_node_first_child(source) else { continue }
            if node.kind == .element, type != CMARK_NODE_CUSTOM_BLOCK, cmark_node_get_type(first) == CMARK_NODE_TEXT,
                cmark_node_next(first) == nil, cmark_node_get_start_line(first) <= counted
            {
                node.words = (Self.string(cmark_node_get_literal(first)), line)
                continue
            }
            if next != nil { outer.append((next, parent)) }
            // What follows a rule's leaf on its line stands beside it.
            if node.kind == .element || type != CMARK_NODE_CUSTOM_BLOCK { parent = node }
            next = first
        }
        return top
    }

    private func node(for source: OpaquePointer) -> Node {
        var literal: String { Self.string(cmark_node_get_literal(source)) }
        switch cmark_node_get_type(source) {
        case CMARK_NODE_TEXT: return .text(literal)
        case CMARK_NODE_SOFTBREAK: return .text("\n")
        case CMARK_NODE_PARAGRAPH:
            let paragraph = Node.block("p")
            paragraph.isTight = cmark_node_get_list_tight(cmark_node_parent(cmark_node_parent(source))) == 1
            return paragraph
        case CMARK_NODE_LINEBREAK: return .inline("br")
        case CMARK_NODE_CODE:
            let code = Node.inline("code")
            code.words = (literal, 0)
            return code
        case CMARK_NODE_EMPH: return .inline("em")
        case CMARK_NODE_STRONG: return .inline("strong")
        case CMARK_NODE_HTML_INLINE:
            return cmark_node_get_user_data(source) == nil ? .html(literal) : hooks.node(for: source)
        case CMARK_NODE_LINK, CMARK_NODE_IMAGE:
            let address = Self.string(cmark_node_get_url(source)).asAddress
            let title = Self.string(cmark_node_get_title(source)).nonEmpty
            return cmark_node_get_type(source) == CMARK_NODE_LINK
                ? .inline("a", ["href": address, "title": title]) : .inline("img", ["src": address, "title": title])
        case CMARK_NODE_FOOTNOTE_REFERENCE:
            let reference = Node.marker("footnote reference", text: literal)
            if options.keepsMarkdown { spellOut(source, as: "<sup>\(literal)</sup>") }
            return reference
        default:
            let node = block(for: source)
            node.isBlock = true
            return node
        }
    }

    private static let headings = ["h1", "h2", "h3", "h4", "h5", "h6"]

    private func block(for source: OpaquePointer) -> Node {
        switch cmark_node_get_type(source) {
        case CMARK_NODE_HEADING: return .block(Self.headings[Int(cmark_node_get_heading_level(source)) - 1])
        case CMARK_NODE_BLOCK_QUOTE: return .block("blockquote")
        case CMARK_NODE_THEMATIC_BREAK: return .block("hr")
        case CMARK_NODE_HTML_BLOCK: return .html(Self.string(cmark_node_get_literal(source)))
        case CMARK_NODE_CUSTOM_BLOCK: return hooks.node(for: source)
        case CMARK_NODE_FOOTNOTE_DEFINITION: return .block("", ["_footnote": ""])
        case CMARK_NODE_LIST:
            guard cmark_node_get_list_type(source) == CMARK_ORDERED_LIST else { return .block("ul") }
            let start = cmark_node_get_list_start(source)
            return .block("ol", ["start": start == 1 ? nil : String(start)])
        case CMARK_NODE_ITEM:
            guard cmark_node_get_syntax_extension(source) != nil else { return .block("li") }
            return .block("li", ["_checked": String(cmark_gfm_extensions_get_tasklist_item_checked(source))])
        case CMARK_NODE_CODE_BLOCK:
            let code = Node.marker("code", text: Self.string(cmark_node_get_literal(source)))
            var (length, offset, sign) = (Int32(0), Int32(0), CChar(0))
            let isFenced = cmark_node_get_fenced(source, &length, &offset, &sign) == 1
            code["_info"] = isFenced ? Self.string(cmark_node_get_fence_info(source)) : nil
            return code
        default:
            switch Self.string(cmark_node_get_type_string(source)) {
            case "table":
                let columns = 0..<Int(cmark_gfm_extensions_get_table_columns(source))
                let alignments = columns.map { max(cmark_gfm_extensions_get_table_alignments(source)[$0], 32) }
                return .block("table", ["_alignments": String(decoding: alignments, as: UTF8.self)])
            case "table_cell": return .block("td")
            default: return .block("tr")
            }
        }
    }

    /// cmark cannot write a footnote reference back as Markdown, so it is given text to write in its place.
    private func spellOut(_ reference: OpaquePointer, as html: String) {
        cmark_node_set_type(reference, CMARK_NODE_HTML_INLINE)
        cmark_node_set_literal(reference, html)
    }
}
