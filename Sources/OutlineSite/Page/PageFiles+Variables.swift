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

    private static func direction(of language: String) -> String {
        guard language != StringTable.fallback else { return "ltr" }
        return ["ar", "he", "fa", "ur", "yi", "ps", "dv"].contains(StringTable.subtags(of: language).first ?? "")
            ? "rtl" : "ltr"
    }

    /// Whether the page is for reading, so that the outliner's controls keep out of sight.
    private var isArticle: Bool {
        guard site.theme.pageVariables.contains("isArticle") else { return false }
        return site.sidebar != nil ? page.document.isProse && !page.isSiteIndex : page.isMostlyText
    }

    /// Whether an article's lists are part of its text. A page of nested lists and little else is an outline.
    private var hasPlainLists: Bool {
        guard isArticle else { return false }
        return page.isMostlyText || !(site.project.prose.dialect.isDefault || site.project.showsBacklinks)
            || !page.document.rows.indices.contains {
                page.document.rows[$0].heading == 0 && !page.document.hierarchy.isLeaf($0)
            }
    }

    var languageVariables: TemplateObject {
        let isGuessed = site.project.identity.language == nil && page.document.language == nil
        return [
            "language": .text(page.language), "stringsDirection": .text(Self.direction(of: strings.locale)),
            "direction": .text(isGuessed && page.readsRightToLeft ? "rtl" : Self.direction(of: page.language)),
        ]
    }

    func pageVariables() -> TemplateObject {
        let (document, contents) = (page.document, contents)
        let description = page.summary.nonEmpty ?? site.project.identity.description
        let opensWithTitle = page.isTitledByRow && document.intro.isEmpty
        var variables: TemplateObject = [
            "title": .text(document.title), "intro": .text(document.string(document.intro.html)),
            "description": .optional(description), "canonical": .optional(site.address(of: page)),
            "author": .optional(document.metadata(named: "ownername") ?? document.metadata(named: "author")),
            "rowCount": .text(strings("rowCount", count: document.rows.count)), "isProse": .flag(document.isProse),
            "isTitledByRow": .flag(document.isProse && opensWithTitle && !document.rows[0].title.isEmpty),
            "hasTitleRoot": .flag(!document.isProse && opensWithTitle),
            "views": columns.isEmpty ? translation.viewsWithoutTable : translation.views, "isArticle": .flag(isArticle),
            "isHeadedByRow": .flag(titleEnd > 0),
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
        variables += frame.variables
        variables += languageVariables
        return variables
    }

    private func value(of link: Page.Link) -> TemplateValue {
        let path = frame.site.project.address(of: link.path, from: page.path)
        return .object([
            "title": .text(link.title), "url": .text(path + (link.id.map { "#" + $0.percentEncoded } ?? "")),
        ])
    }
}
