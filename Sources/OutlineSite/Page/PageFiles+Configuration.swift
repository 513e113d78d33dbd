import OutlineBytes

extension PageFiles {
    /// The files of a page's index. With none, its parts go inside the page.
    struct IndexFiles: Sendable {
        var parts: [(name: String, path: String)] = []
        var lookup: String?
    }

    /// What the page's script needs, as JSON in an element that is never run, which a strict policy allows.
    func writeConfiguration(with files: IndexFiles, to output: ByteBuffer) {
        func add(_ key: StaticString, json: String) {
            output.append(",\"")
            output.append(key)
            output.append("\":")
            output.append(json)
        }
        let (quoted, index) = (Escaping.scriptJSON.quoted, FilterIndex(page: page, layout: layout))
        let asked = site.options.view.flatMap { view in offeredViews.contains { $0.name == view.name } ? view : nil }
        let view = asked ?? (page.document.rows.prefix(2).contains(where: \.isChained) ? .chain : .outline)
        output.append("<script type=\"application/json\" id=\"tp:config\">{\"title\":")
        output.append(quoted(page.document.title))
        add("view", json: quoted(view.name))
        add("rowCount", json: String(page.document.rows.count))
        add("isComplete", json: String(layout.isComplete))
        add("views", json: Shard.list(offeredViews.map { quoted($0.name) }))
        add("rowsPerPart", json: String(index.rowsPerPart))
        add("nestingLimit", json: String(PageLayout.nestingLimit))
        if let lookup = files.lookup { add("lookup", json: quoted(root + lookup)) }
        if !site.project.isSinglePage { add("search", json: quoted(root + RankedIndex.cataloguePath)) }
        add("isProse", json: String(page.document.isProse))
        add("template", json: templates.rowProgram)
        if site.options.isEmbedded { add("isEmbedded", json: "true") }
        if !columns.isEmpty { add("columns", json: columns.json) }
        if titleEnd > 0 { add("titleEnd", json: String(titleEnd)) }
        if page.document.isProse, !site.project.prose.dialect.isDefault {
            add("tagSigns", json: quoted(site.project.showsBacklinks ? "#" : ""))
        }
        // The outline was once the front page, and readers' folds for it are stored under that address.
        if site.project.outlineURL != Project.frontURL, isHome || page.isSiteIndex {
            add("foldsAt", json: quoted(isHome ? Project.frontURL : "./"))
        }
        add("addresses", json: "{\(files.parts.map { "\"\($0)\":\(quoted(root + $1))" }.joined(separator: ","))}")
        add("parts", json: "{")
        for (position, name) in index.partNames.enumerated() where files.parts.isEmpty {
            output.append((position == 0 ? "\"" : ",\"") + name + "\":")
            index.part(named: name).withView { Escaping.scriptJSON.writeQuoted($0, to: output) }
        }
        output.append("}}</script>\n")
    }
}
