import Mustache
import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlinePlatform

extension PageFiles {
    /// The names that `page.mustache`, its partials and `404.mustache` may use.
    static let variableNames: Set = [
        "title", "siteTitle", "language", "direction", "root", "styles", "scripts", "assets", "rows", "allRows",
        "intro",
        "description", "author", "canonical", "download", "rowCount", "isTitledByRow", "isProse", "isSiteIndex",
        "inSite", "hasTitleRoot", "views", "name", "label", "icon",
        "hasCheckboxes", "breadcrumb", "previous", "next", "url", "part", "number", "count", "first", "before", "after",
        "site", "home", "outline", "isHome", "logo", "repository", "repositoryName", "navigation", "entries",
        "hasSchemeSwitch", "headScripts", "contents", "hasContents", "isInner", "backlinks", "hasBacklinks", "editUrl",
        "isArticle", "isHeadedByRow", "outlineUrl", "stringsDirection", "isSiteTitle", "isEmbedded", "hasPlainLists",
    ]

    private var offeredViews: [ViewKind] { site.theme.views.filter { $0.name != "table" || !columns.isEmpty } }

    private var views: TemplateValue {
        .list(
            offeredViews.map {
                .object(["name": .text($0.name), "label": .text(strings[$0.name + "View"]), "icon": .text($0.icon)])
            })
    }

    private static func direction(of language: String) -> String {
        ["ar", "he", "fa", "ur", "yi", "ps", "dv"].contains(StringTable.subtags(of: language).first ?? "")
            ? "rtl" : "ltr"
    }

    /// Whether the page is for reading, so that the outliner's controls keep out of sight.
    private var isArticle: Bool {
        guard site.theme.pageVariables.contains("isArticle") else { return false }
        return site.sidebar != nil ? page.document.isProse && !page.isSiteIndex : page.isMostlyText
    }

    /// Whether an article's lists are part of its text. A page of nested lists and little else is an outline.
    private var hasPlainLists: Bool {
        let (document, project) = (page.document, site.project)
        guard isArticle else { return false }
        return page.isMostlyText || !(project.prose.dialect.isDefault || project.showsBacklinks)
            || !document.rows.indices.contains { document.rows[$0].heading == 0 && !document.hierarchy.isLeaf($0) }
    }

    func sharedVariables(root: String) -> [String: TemplateValue] {
        let isGuessed = site.project.identity.language == nil && page.document.language == nil
        var addresses = assets.addresses(root: root)
        addresses["icon"] = site.project.identity.favicon.map { address(of: $0, root: root) } ?? addresses["icon"]
        return [
            "siteTitle": .text(site.title), "language": .text(page.language), "root": .text(root),
            "direction": .text(isGuessed && page.readsRightToLeft ? "rtl" : Self.direction(of: page.language)),
            "stringsDirection": .text(Self.direction(of: strings.locale)),
            "styles": .text(assets.styleTags(root: root) + projectStyleTags(root: root)),
            "headScripts": .text(assets.scriptTags(.first, root: root)),
            "outlineUrl": .text(root + site.project.outlineURL.percentEncoded),
            "assets": .object(addresses.mapValues { .text($0) }),
        ]
    }

    func pageVariables() -> [String: TemplateValue] {
        let (document, contents) = (page.document, contents)
        let description = page.summary.nonEmpty ?? site.project.identity.description
        let own: [String: TemplateValue] = [
            "title": .text(document.title), "intro": .text(document.string(document.intro.html)),
            "description": .optional(description), "canonical": .optional(site.address(of: page)),
            "author": .optional(document.metadata(named: "ownername") ?? document.metadata(named: "author")),
            "rowCount": .text(strings("rowCount", count: document.rows.count)), "isProse": .flag(document.isProse),
            "isTitledByRow": .flag(
                document.isProse && page.isTitledByRow && !document.rows[0].title.isEmpty && document.intro.isEmpty),
            "hasTitleRoot": .flag(!document.isProse && page.isTitledByRow && document.intro.isEmpty),
            "views": views, "isArticle": .flag(isArticle), "isHeadedByRow": .flag(titleEnd > 0),
            "hasPlainLists": .flag(hasPlainLists),
            "isSiteTitle": .flag(document.title == site.title),
            "site": site.options.isEmbedded ? .flag(false) : siteVariables,
            "isEmbedded": .flag(site.options.isEmbedded),
            "contents": .list(contents), "hasContents": .flag(!contents.isEmpty),
            "backlinks": .list(page.backlinks.map(value)), "hasBacklinks": .flag(!page.backlinks.isEmpty),
            "editUrl": .optional(page.editAddress.flatMap { $0.withBytes(Address.isUsable) ? $0 : nil }),
            "isSiteIndex": .flag(page.isSiteIndex), "inSite": .flag(!page.breadcrumb.isEmpty),
            "hasCheckboxes": .flag(hasCheckboxes), "breadcrumb": .list(page.breadcrumb.map(value)),
            "previous": page.previous.map(value) ?? .flag(false), "next": page.next.map(value) ?? .flag(false),
        ]
        return own.merging(sharedVariables(root: root)) { first, _ in first }
    }

    private func value(of link: Page.Link) -> TemplateValue {
        let path = site.project.address(of: link.path, from: page.path)
        return .object([
            "title": .text(link.title), "url": .text(path + (link.id.map { "#" + $0.percentEncoded } ?? "")),
        ])
    }

    /// What the page's script needs, as JSON in an element that is never run, which a strict policy allows.
    func configuration(
        of index: FilterIndex, inline parts: [(String, ByteBuffer)], addresses: [(String, String)] = [],
        lookup: String? = nil
    ) -> String {
        let quoted = Escaping.scriptJSON.quoted
        let first = page.document.rows.prefix(2)
        let asked = site.options.view.flatMap { view in offeredViews.contains { $0.name == view.name } ? view : nil }
        let view = asked ?? (first.contains(where: \.isChained) ? .chain : .outline)
        return String.build { output in
            output.append(
                "<script type=\"application/json\" id=\"tp:config\">{\"title\":\(quoted(page.document.title))")
            output.append(
                ",\"view\":\"\(view.name)\",\"rowCount\":\(page.document.rows.count),\"isComplete\":\(layout.isComplete)"
            )
            output.append(",\"views\":[\(offeredViews.map { quoted($0.name) }.joined(separator: ","))]")
            output.append(",\"rowsPerPart\":\(index.rowsPerPart),\"nestingLimit\":\(PageLayout.nestingLimit)")
            if let lookup { output.append(",\"lookup\":\(quoted(root + lookup))") }
            if !site.project.isSinglePage { output.append(",\"search\":\(quoted(root + RankedIndex.cataloguePath))") }
            output.append(",\"isProse\":\(page.document.isProse),\"template\":\(templates.rowProgram)")
            if site.options.isEmbedded { output.append(",\"isEmbedded\":true") }
            if !columns.isEmpty { output.append(",\"columns\":\(columns.json)") }
            if titleEnd > 0 { output.append(",\"titleEnd\":\(titleEnd)") }
            if page.document.isProse, !site.project.prose.dialect.isDefault {
                output.append(",\"tagSigns\":\"\(site.project.showsBacklinks ? "#" : "")\"")
            }
            // The outline was once the front page, and readers' folds for it are stored under that address.
            if site.project.outlineURL != Project.frontURL, isHome || page.isSiteIndex {
                output.append(",\"foldsAt\":\"\(isHome ? Project.frontURL : "./")\"")
            }
            output.append(
                ",\"addresses\":{\(addresses.map { "\"\($0)\":\(quoted($1))" }.joined(separator: ","))},\"parts\":{")
            for (position, (name, text)) in parts.enumerated() {
                output.append((position == 0 ? "" : ",") + "\"\(name)\":")
                Escaping.scriptJSON.writeQuoted(text.view, to: output)
            }
            output.append("}}</script>\n")
        }
    }
}
