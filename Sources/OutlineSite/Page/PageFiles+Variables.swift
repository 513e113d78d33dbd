import Mustache
import OutlineBytes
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
    ]

    private static let views = TemplateValue.list(
        ViewKind.all.map { .object(["name": .text($0.name), "label": .text($0.label), "icon": .text($0.icon)]) })

    func sharedVariables(root: String) -> [String: TemplateValue] {
        let language =
            site.project.identity.language ?? page.document.metadata(named: "lang")
            ?? page.document.metadata(named: "language")
        let isRightToLeft = language.map {
            ["ar", "he", "fa", "ur", "yi", "ps", "dv"].contains($0.prefix { $0 != "-" }.lowercased())
        }
        return [
            "siteTitle": .text(site.pages[0].document.title), "language": .text(language ?? "en"), "root": .text(root),
            "direction": .text(isRightToLeft ?? page.readsRightToLeft ? "rtl" : "ltr"),
            "styles": .text(assets.styleTags(root: root)),
            "assets": .object(assets.addresses(root: root).mapValues { .text($0) }),
        ]
    }

    func pageVariables() -> [String: TemplateValue] {
        let document = page.document
        let own: [String: TemplateValue] = [
            "title": .text(document.title), "intro": .text(document.string(document.intro.html)),
            "description": .text(page.summary), "canonical": .optional(site.address(of: page)),
            "author": .optional(document.metadata(named: "ownername") ?? document.metadata(named: "author")),
            "rowCount": .text(document.rows.count.counting("row")), "isProse": .flag(document.isProse),
            "isTitledByRow": .flag(
                document.isProse && page.isTitledByRow && !document.rows[0].title.isEmpty && document.intro.isEmpty),
            "hasTitleRoot": .flag(!document.isProse && page.isTitledByRow && document.intro.isEmpty),
            "views": Self.views,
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
    func configuration(inline parts: [(String, ByteBuffer)], addresses: [(String, String)]) -> String {
        let quoted = Escaping.scriptJSON.quoted
        let first = page.document.rows.prefix(2)
        let view = site.options.view ?? (first.contains(where: \.isChained) ? .chain : .outline)
        return String.build { output in
            output.append(
                "<script type=\"application/json\" id=\"tp:config\">{\"title\":\(quoted(page.document.title))")
            output.append(
                ",\"view\":\"\(view.name)\",\"rowCount\":\(page.document.rows.count),\"isComplete\":\(layout.isComplete)"
            )
            output.append(",\"views\":[\(ViewKind.all.map { quoted($0.name) }.joined(separator: ","))]")
            output.append(",\"rowsPerPart\":\(FilterIndex.rowsPerPart),\"nestingLimit\":\(PageLayout.nestingLimit)")
            output.append(",\"isProse\":\(page.document.isProse),\"template\":\(site.theme.rowProgram)")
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
