import OutlineBytes
import OutlineHTML
import OutlinePlatform

extension Project {
    /// The protocol's limit for one file.
    static let addressesPerSitemap = 50_000

    /// `sitemap.xml`, which lists the pages or, past the limit, the files that do.
    func sitemaps(of urls: [String], limit: Int = addressesPerSitemap) -> [OutputFile] {
        func file(_ path: String, list: String, item: String, _ urls: some Sequence<String>) -> OutputFile {
            let entries = urls.compactMap(fullAddress).map { "  <\(item)><loc>\(Escaping.xml($0))</loc></\(item)>\n" }
            return OutputFile(
                path: path,
                text: """
                    <?xml version="1.0" encoding="UTF-8"?>
                    <\(list) xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
                    \(entries.joined())</\(list)>

                    """)
        }
        guard urls.count > limit else { return [file("sitemap.xml", list: "urlset", item: "url", urls)] }
        let parts = stride(from: 0, to: urls.count, by: limit).map {
            file("sitemap-\($0 / limit + 1).xml", list: "urlset", item: "url", urls.dropFirst($0).prefix(limit))
        }
        return parts + [file("sitemap.xml", list: "sitemapindex", item: "sitemap", parts.map(\.path))]
    }

    /// A page at each old URL that sends the reader on. Only a script can carry the query and the fragment along.
    func redirectFiles(strings: StringTable) -> [OutputFile] {
        guard !redirects.isEmpty else { return [] }
        let code = ByteBuffer()
        code.append(
            """
            const next = new URL(document.links[0].href);
            next.search ||= location.search;
            next.hash = location.hash || next.hash;
            location.replace(next);

            """)
        let (script, title) = (OutputFile(asset: "redirect.js", contents: code), Escaping.html(strings["moved"]))
        return [script]
            + redirects.sorted(by: <).map { url, target in
                let (path, fragment) = target.cut(at: "#") ?? (target, "")
                let isLocal = target.withBytes(Address.isLocal) && !Path.isAbsolute(target)
                let next =
                    isLocal ? address(of: path, from: url) + (fragment.isEmpty ? "" : "#" + fragment.asAddress) : target
                let (quoted, canonical) = (Escaping.html.quoted, (isLocal ? fullAddress(of: path) : nil) ?? next)
                return OutputFile(
                    path: url,
                    text: """
                        <!doctype html>
                        <html lang="\(strings.locale)"><head><meta charset="utf-8"><title>\(title)</title>
                        <link rel="canonical" href=\(quoted(canonical))>
                        <noscript><meta http-equiv="refresh" content=\(quoted("0; url=" + next))></noscript>
                        </head><body><a href=\(quoted(next))>\(Escaping.html(next))</a>
                        <script src=\(quoted(address(of: script.path, from: url)))></script></body></html>

                        """)
            }
    }
}
