import OutlineBytes
import OutlinePlan
import OutlineSearch
import OutlineTheme

extension PageEmitter {
    /// What the page's script needs, as JSON in an element that is never run, which a strict policy allows.
    func writeConfiguration(_ paths: DataPaths, to output: ByteBuffer) {
        func add(_ key: StaticString, json: String) {
            output.append(",\"")
            output.append(key)
            output.append("\":")
            output.append(json)
        }
        let quoted = Escaping.scriptJSON.quoted
        let index = index
        let views = ViewKind.offered(hasTable: !columns.isEmpty).map(\.name)
        output.append("<script type=\"application/json\" id=\"tp:config\">{\"title\":")
        output.append(quoted(page.document.title))
        add("view", json: quoted(firstView(among: views)))
        add("rowCount", json: String(page.document.rows.count))
        add("isComplete", json: String(layout.isComplete))
        add("views", json: "[\(views.map(quoted).joined(separator: ","))]")
        add("rowsPerPart", json: String(index.rowsPerPart))
        add("nestingLimit", json: String(PageLayout.nestingLimit))
        if let lookup = paths.index?.lookup { add("lookup", json: quoted(root + lookup)) }
        if site.linked.hasOutline { add("search", json: quoted(root + RankedIndex.cataloguePath)) }
        if let moved = paths.movedRows {
            add("movedRows", json: "[\(moved.map { quoted(root + $0) }.joined(separator: ","))]")
        }
        add("isProse", json: String(page.document.isProse))
        if !hasSharedScript { add("template", json: templates.rowProgram) }
        if holdsTextOnce { add("holdsTextOnce", json: "true") }
        if site.settings.isEmbedded || (page.isSiteOutline && !isHome) { add("filtersFirst", json: "true") }
        if site.settings.isEmbedded { add("isEmbedded", json: "true") }
        if !columns.isEmpty { add("columns", json: columns.json) }
        if titleEnd > 0 { add("titleEnd", json: String(titleEnd)) }
        if page.document.isProse, !site.linked.plan.prose.dialect.isDefault {
            add("tagSigns", json: quoted(site.linked.metadata.showsBacklinks ? "#" : ""))
        }
        // Readers' folds for the outline are stored under the site's own address, wherever the outline stands.
        if site.linked.addresses.outline != SiteURL.front, isHome || page.isSiteOutline {
            add("foldsAt", json: quoted(isHome ? SiteURL.front : "./"))
        }
        let addresses = (paths.index?.parts ?? []).map { "\"\($0.name)\":\(quoted(root + $0.path))" }
        add("addresses", json: "{\(addresses.joined(separator: ","))}")
        add("parts", json: "{")
        for (position, name) in index.partNames.enumerated() where paths.index == nil {
            output.append((position == 0 ? "\"" : ",\"") + name + "\":")
            index.part(named: name).withView { Escaping.scriptJSON.writeQuoted($0, to: output) }
        }
        output.append("}}</script>\n")
    }

    private func firstView(among offered: [String]) -> String {
        if let asked = site.settings.view, offered.contains(asked) { return asked }
        return page.document.rows.prefix(2).contains(where: \.isChained) ? "chain" : "outline"
    }
}
