import OutlineBytes

/// Where one XML format keeps its rows. Paths are as in `XMLTree.value(at:from:)`, and the first with a value wins.
struct XMLDialect: Sendable {
    /// What the application keeps back at an element that would be a row.
    enum Omission {
        /// Its children move up, and `--keep-comments` keeps it.
        case row
        case tree
    }

    let roots: Set<String>
    var rows: Set<String>
    /// Elements that hold no rows, whatever is in them.
    var skipped: Set<String> = []
    var documentTitle: [String] = []
    var title: [String] = []
    var note: [String] = []
    var link: [String] = []
    /// Other values, by the name that OPML would give them.
    var fields: KeyValuePairs<String, String> = ["id": "@id"]
    /// Whether a row is open where the file does not say.
    var startsOpen = false
    /// Attributes by which a clone names the `id` of the element that has its contents.
    var cloneAttributes: [String] = []
    /// Adds what a path cannot say.
    var extras: @Sendable (XMLTree, Int, FieldList) -> Void = { _, _, _ in }
    /// Makes the judge of one file's rows.
    var omissions: (@Sendable (XMLTree) -> (Int) -> Omission?)?

    static func matching(_ tree: XMLTree) -> XMLDialect? {
        var found = all.first { dialect in
            dialect.roots.contains(tree.name(of: 0))
                && tree.count(where: dialect.rows.contains) > 0
                && (dialect.rows != freeMind.rows || isMindMap(tree))
        }
        // XMind shows no sheet's name while there is only one.
        if tree.count(where: { $0 == "sheet" }) == 1 { found?.rows.remove("sheet") }
        return found
    }

    /// Bike's files are XHTML whose body is one list, with a paragraph in each item.
    static func isBike(_ tree: XMLTree) -> Bool {
        guard let body = tree.element(at: ["body"], from: 0), tree.elements(in: body).map(tree.name) == ["ul"] else {
            return false
        }
        return tree.element(at: ["ul", "li", "p"], from: body) != nil
    }

    private static func isMindMap(_ tree: XMLTree) -> Bool {
        tree.element(at: ["node"], from: 0).map { tree.attribute("text", of: $0) != nil } == true
            || tree.attribute("version", of: 0) != nil
    }

    private static let all = [ncx, freeMind, xbel, dita, bike, scrivener, fileTree, xmind]

    private static let ncx = XMLDialect(
        roots: ["ncx"], rows: ["navpoint"], documentTitle: ["doctitle/text"], title: ["navlabel/text"],
        link: ["content@src"])

    private static let freeMind = XMLDialect(
        roots: ["map"], rows: ["node"], skipped: ["hook", "richcontent"], title: ["@text", "@localized_text"],
        link: ["@link"], fields: ["id": "@id", "folded": "@folded"], startsOpen: true,
        cloneAttributes: ["tree_id", "content_id"]
    ) { tree, node, fields in
        var notes: [String] = []
        for child in tree.elements(in: node) {
            if tree.name(of: child) == "attribute", let name = tree.value(at: "@name", from: child) {
                fields.add(name, tree.attribute("value", of: child), .other)
            }
            guard tree.name(of: child) == "richcontent" else { continue }
            if tree.attribute("type", of: child)?.lowercased() ?? "node" == "node" {
                fields.add("text", tree.html(in: child), .title(rank: -1), syntax: .flowingHTML)
            } else {
                notes.append("<p>\(tree.html(in: child))</p>")
            }
        }
        fields.add("note", notes.joined(), .note(rank: 0), syntax: .flowingHTML)
    }

    private static let xbel = XMLDialect(
        roots: ["xbel"], rows: ["folder", "bookmark"], skipped: ["info"], documentTitle: ["title"],
        title: ["title", "@href"], note: ["desc"], link: ["@href"], fields: ["id": "@id", "folded": "@folded"])

    private static let dita = XMLDialect(
        roots: ["map", "bookmap"],
        rows: [
            "topicref", "topichead", "topicset", "mapref", "glossref", "anchorref", "part", "chapter", "appendix",
            "appendices", "preface", "notices", "dedication", "colophon", "amendments", "bookabstract", "draftintro",
        ],
        skipped: ["reltable"], documentTitle: ["title", "booktitle/mainbooktitle", "@title"],
        title: ["topicmeta/navtitle", "@navtitle", "topicmeta/linktext", "@keyref", "@href"],
        note: ["topicmeta/shortdesc"], link: ["@href"])

    private static let bike = XMLDialect(roots: ["html"], rows: ["li"], skipped: ["p"], documentTitle: ["head/title"]) {
        tree, node, fields in
        fields.add("text", tree.element(at: ["p"], from: node).map(tree.html), .title(rank: 0), syntax: .flowingHTML)
        let type = tree.attribute("data-type", of: node)
        fields.add("done", tree.attribute("data-done", of: node), .completedAt)
        fields.add("checkbox", type == "task" ? "true" : nil, .checkbox)
        fields.add("heading", type == "heading" ? "2" : nil, .heading)
    }

    private static let scrivener = XMLDialect(
        roots: ["scrivenerproject"], rows: ["binderitem"], title: ["title"], note: ["synopsis"],
        fields: ["id": "@id", "uuid": "@uuid", "created": "@created", "modified": "@modified"],
        omissions: { ScrivenerBinder($0).omission })

    private static let xmind = XMLDialect(
        roots: ["xmap-content"], rows: ["sheet", "topic"], skipped: ["notes", "extensions"], title: ["title"]
    ) { tree, node, fields in
        func list(_ name: String, _ path: String) -> String? {
            let items = tree.element(at: [name], from: node).map(tree.elements) ?? []
            return items.compactMap { tree.value(at: path, from: $0) }.joined(separator: ", ").nonEmpty
        }
        let note = tree.element(at: ["notes", "plain"], from: node).map(tree.allText)
        fields.add("note", note?.replacingEach("\r\n", with: "\n"), .note(rank: 0))
        XMindReader.add(
            link: tree.attribute("xlink:href", of: node), branch: tree.attribute("branch", of: node), to: fields)
        fields.add("labels", list("labels", ""), .other)
        fields.add("markers", list("marker-refs", "@marker-id"), .other)
        for name in ["boundaries", "relationships"] { fields.add(name, list(name, "title"), .other) }
    }

    private static let fileTree = XMLDialect(
        roots: ["tree"], rows: ["directory", "file", "link"], skipped: ["report"], title: ["@name"],
        fields: ["size": "@size", "time": "@time", "target": "@target"])
}
