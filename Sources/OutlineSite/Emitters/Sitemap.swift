import OutlineBytes
import OutlineContent
import OutlineOutput
import OutlinePlan
import OutlinePlatform

/// One sitemap lists the current version in all its languages, and so is written after them.
enum Sitemap {
    struct Entry: Sendable {
        let address: String
        var day: String?
        var translations: [(code: String, address: String)] = []
    }

    /// The protocol's limit for one file.
    private static let mostAddresses = 50_000

    /// Where the site's address is known, and unless the project has its own.
    static func files(listing entries: [Entry], of site: LinkedSite) -> [OutputFile] {
        site.metadata.siteAddress.map {
            files(listing: entries, siteAddress: $0).filter { site.copies[$0.path] == nil }
        } ?? []
    }

    /// `sitemap.xml`, which lists the pages or, past the limit, the files that do.
    static func files(listing pages: [Entry], siteAddress: String) -> [OutputFile] {
        guard pages.count > mostAddresses else { return [file("sitemap.xml", list: "urlset", item: "url", pages)] }
        let parts = stride(from: 0, to: pages.count, by: mostAddresses).enumerated().map { number, start in
            file("sitemap-\(number + 1).xml", list: "urlset", item: "url", pages[start...].prefix(mostAddresses))
        }
        return parts + [
            file(
                "sitemap.xml", list: "sitemapindex", item: "sitemap",
                parts.map { Entry(address: siteAddress + $0.path) })
        ]
    }

    private static func file(_ path: String, list: String, item: String, _ entries: some Sequence<Entry>) -> OutputFile
    {
        let quoted = Escaping.xml.quoted
        let lines = entries.map { entry in
            let links = entry.translations.map {
                "<xhtml:link rel=\"alternate\" hreflang=\(quoted($0)) href=\(quoted($1))/>"
            }
            let day = entry.day.map { "<lastmod>\(Escaping.xml($0))</lastmod>" } ?? ""
            return "  <\(item)><loc>\(Escaping.xml(entry.address))</loc>\(day)\(links.joined())</\(item)>\n"
        }
        let namespace =
            entries.contains { !$0.translations.isEmpty } ? " xmlns:xhtml=\"http://www.w3.org/1999/xhtml\"" : ""
        let text = """
            <?xml version="1.0" encoding="UTF-8"?>
            <\(list) xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"\(namespace)>
            \(lines.joined())</\(list)>

            """
        return OutputFile(path: path, text: text)
    }
}

extension Site {
    var sitemapEntries: [Sitemap.Entry] {
        guard let outline = linked.addresses.full(linked.addresses.outline) else { return [] }
        let (strings, isTranslated) = (
            theme.translation(for: linked.language).strings, linked.editions.languages.count > 1
        )
        let pages = linked.ownPages.map { linked.pages[$0] }.filter { $0.isIndexed && $0.url != SiteURL.notFound }
        return (linked.hasOutline ? [Sitemap.Entry(address: outline)] : [])
            + pages.map { page in
                let values = isTranslated ? EditionValues(page, of: self, root: "", strings: strings) : nil
                return Sitemap.Entry(
                    address: linked.addresses.full(page.url) ?? "", day: page.updatedDay,
                    translations: values?.translations.map { ($0, values?.full($1) ?? "") } ?? [])
            }
    }
}
