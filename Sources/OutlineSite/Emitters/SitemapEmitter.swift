import OutlineBytes
import OutlineOutput
import OutlinePlan

extension Emitter {
    /// Where the site's address is known, and unless the project has its own.
    static let sitemap = Emitter { site, output in
        let (linked, addresses) = (site.linked, site.linked.addresses)
        guard let top = linked.metadata.siteAddress else { return }
        let indexed = linked.ownPages.map { linked.pages[$0] }.filter(\.isIndexed)
        let urls = (linked.hasOutline ? [addresses.outline] : []) + indexed.map(\.url)
        let pages = urls.filter { $0 != SiteURL.notFound }.compactMap(addresses.full)
        output.add(Sitemap.files(listing: pages, siteAddress: top).filter { linked.copies[$0.path] == nil })
    }
}

enum Sitemap {
    /// The protocol's limit for one file.
    private static let mostAddresses = 50_000

    /// `sitemap.xml`, which lists the pages or, past the limit, the files that do.
    static func files(listing pages: [String], siteAddress: String) -> [OutputFile] {
        guard pages.count > mostAddresses else { return [file("sitemap.xml", list: "urlset", item: "url", pages)] }
        let parts = stride(from: 0, to: pages.count, by: mostAddresses).enumerated().map { number, start in
            file("sitemap-\(number + 1).xml", list: "urlset", item: "url", pages[start...].prefix(mostAddresses))
        }
        return parts + [file("sitemap.xml", list: "sitemapindex", item: "sitemap", parts.map { siteAddress + $0.path })]
    }

    private static func file(_ path: String, list: String, item: String, _ addresses: some Sequence<String>)
        -> OutputFile
    {
        let entries = addresses.map { "  <\(item)><loc>\(Escaping.xml($0))</loc></\(item)>\n" }
        let text = """
            <?xml version="1.0" encoding="UTF-8"?>
            <\(list) xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
            \(entries.joined())</\(list)>

            """
        return OutputFile(path: path, text: text)
    }
}
