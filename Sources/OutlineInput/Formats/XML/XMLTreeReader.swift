import OutlineBytes

/// Makes rows of XML that is not OPML.
struct XMLTreeReader {
    private let tree: XMLTree
    private let builder: DocumentBuilder
    private let fields = FieldList()
    private let vocabulary = Vocabulary(FieldMeaning.opml)

    static let titleNames = ["title", "name", "text", "label", "caption", "heading"]

    init(_ tree: XMLTree, builder: DocumentBuilder) { (self.tree, self.builder) = (tree, builder) }

    func read() throws(Diagnostic) {
        // XML has its own means of markup, so its text is plain unless the user says otherwise.
        builder.assumePlainText()
        if let language = tree.attribute("xml:lang", of: 0) { builder.document.metadata.append(("language", language)) }
        if ["urlset", "sitemapindex"].contains(tree.name(of: 0)) {
            try checkCount { $0 == "loc" }
            try SitemapReader(tree, builder: builder).read()
        } else if let reader = OmniOutlinerReader(tree, builder: builder) {
            try checkCount { $0 == "item" }
            try reader.read()
        } else if let dialect = XMLDialect.matching(tree) {
            try checkCount(where: dialect.rows.contains)
            try read(dialect)
        } else {
            try checkCount { !Self.titleNames.contains($0) }
            builder.document.hasOutlineShape = builder.options.namesKeys || XMLShape(tree).isOutline
            try readAnyXML()
        }
    }

    /// Refuses a file that is past the limit now, and not after making millions of rows.
    private func checkCount(where isRow: (String) -> Bool) throws(Diagnostic) {
        guard tree.count(where: isRow) <= Limits.rows else { throw builder.failure(Limits.tooManyRows, line: 1) }
    }

    /// Visits elements in order. `visit` says whether one is a row, and whether to go inside it.
    private func walk(_ visit: (Int) -> (isRow: Bool, enters: Bool)) throws(Diagnostic) {
        var openEnds: [Int] = []
        var node = 0
        while node < tree.hierarchy.count {
            while let end = openEnds.last, end <= node { openEnds.removeLast() }
            let (isRow, enters) = tree.isElement(node) ? visit(node) : (false, false)
            if isRow {
                try fields.addRow(to: builder, level: openEnds.count, line: tree.line(of: node))
                openEnds.append(tree.hierarchy.end(of: node))
            }
            node = enters ? node + 1 : tree.hierarchy.end(of: node)
        }
    }

    private func read(_ dialect: XMLDialect) throws(Diagnostic) {
        let first = { (paths: [String], node: Int) in paths.lazy.compactMap { tree.value(at: $0, from: node) }.first }
        builder.document.title = first(dialect.documentTitle, 0) ?? ""
        let omission = dialect.omissions?(tree)
        lazy var originals = Dictionary(
            tree.hierarchy.rows.filter(tree.isElement).compactMap { node in
                tree.attribute("id", of: node).map { ($0, node) }
            }
        ) { first, _ in first }
        try walk { node in
            guard dialect.rows.contains(tree.name(of: node)) else {
                return (false, !dialect.skipped.contains(tree.name(of: node)))
            }
            switch omission?(node) {
            case .tree:
                if tree.element(at: ["children"], from: node) != nil { builder.document.withholdsText = true }
                return (false, false)
            case .row where !builder.options.keepsComments:
                builder.document.withholdsText = true
                return (false, true)
            default: break
            }
            let original = dialect.cloneAttributes.lazy.compactMap { tree.attribute($0, of: node) }.first
            let contents = original.flatMap { originals[$0] } ?? node
            fields.add("text", first(dialect.title, contents), .title(rank: 0))
            fields.add("note", first(dialect.note, contents), .note(rank: 0))
            fields.add("url", first(dialect.link, contents), .link(rank: 0))
            fields.add("folded", dialect.startsOpen ? "false" : nil, .collapsed)
            for (name, path) in dialect.fields {
                fields.add(name, tree.value(at: path, from: node), name == "uuid" ? .id(rank: 1) : .inOPML(name))
            }
            dialect.extras(tree, contents, fields)
            return (true, true)
        }
    }

    private func readAnyXML() throws(Diagnostic) {
        var consumed = Set<Int>()
        try walk { node in
            if consumed.remove(node) != nil { return (false, false) }
            let children = tree.elements(in: node)
            let hasText = { (element: Int) in !tree.ownText(of: element).trimmed.isEmpty }
            let isShallow = { (element: Int) in tree.elements(in: element).isEmpty }
            let filled = tree.attributes(of: node).filter { !$0.value.trimmed.isEmpty }.map {
                $0.name.string.lowercased()
            }
            let titleAttribute = Self.titleNames.first(where: filled.contains)
            let titleElement =
                titleAttribute != nil || children.isEmpty
                ? nil
                : Self.titleNames.lazy.compactMap { name in
                    children.first {
                        tree.name(of: $0) == name && hasText($0) && tree.elements(in: $0).allSatisfy(isShallow)
                    }
                }.first
            // In running text, an element that holds only words is formatting and not a row.
            let inline = Set(
                hasText(node) ? children.filter { $0 != titleElement && isShallow($0) && hasText($0) } : [])
            let pieces = tree.hierarchy.children(of: node).map {
                !tree.isElement($0) || inline.contains($0) ? tree.allText(in: $0) : " "
            }
            var text = pieces.joined().squeezed
            if tree.writtenName(of: node).withBytes({ name in text.withBytes { builder.withholds($0, under: name) } }) {
                text = ""
            }
            let title =
                titleAttribute.flatMap { tree.attribute($0, of: node) }
                ?? titleElement.map { tree.allText(in: $0).squeezed }
            fields.add(
                "text", title ?? tree.writtenName(of: node) + (text.isEmpty ? "" : ": " + text), .title(rank: -1))
            if title != nil { fields.add("note", text, .note(rank: -1)) }
            for owner in [node] + (titleElement.map { [$0] } ?? []) {
                for (name, value) in tree.attributes(of: owner) where name.string.lowercased() != titleAttribute {
                    fields.add(name, value, vocabulary.meaning(of: name))
                }
            }
            if let titleElement { consumed.insert(titleElement) }
            consumed.formUnion(inline)
            return (true, true)
        }
    }
}
