import OutlineBytes
import OutlineHTML
import OutlineOutput
import OutlinePlatform

extension Emitter {
    static let redirects = Emitter { site, output in
        // A page of another edition wins, and so does a redirect that the project has written.
        let (prefix, members) = (site.linked.plan.edition.prefix, site.linked.editions.members)
        let free = site.linked.addresses.redirects.filter { url, _ in
            members.isEmpty
                || !(output.has(url)
                    || members.contains { $0.edition.prefix != prefix && $0.pages.contains(Path.join(prefix, url)) })
        }
        output.add(RedirectPages(site: site).files(for: free))
    }
}

/// A page at each old URL that sends the reader on.
struct RedirectPages {
    /// Only a script can carry the query and the fragment along. Some hosts answer at `old` for `old/`, and some send
    /// `guide/` back to the page at `guide.html` that leads there, which must then stop.
    private static let code = """
        const lacksSlash = document.currentScript.dataset.page === "folder" && !/\\/(index(\\.html)?)?$/.test(location.pathname);
        const here = location.href.replace(/[?#].*/, "");
        const next = new URL(document.links[0].getAttribute("href"), lacksSlash ? here + "/" : here);
        next.search ||= location.search;
        next.hash = location.hash || next.hash;
        document.links[0].href = next;
        if (document.referrer.replace(/\\?.*/, "") !== here) location.replace(next);

        """

    let site: Site

    /// - Parameter redirects: where each old URL leads.
    func files(for redirects: [String: String]) -> [OutputFile] {
        guard !redirects.isEmpty else { return [] }
        let code = ByteBuffer()
        code.append(Self.code)
        let script = OutputFile(asset: "redirect.js", contents: code)
        return [script] + redirects.sorted(by: <).map { page(at: $0.key, leadingTo: $0.value, script: script.path) }
    }

    private func page(at url: String, leadingTo target: String, script: String) -> OutputFile {
        let addresses = site.linked.addresses
        var (next, canonical) = (target, target)
        if target.withBytes(Address.isLocal), !Path.isAbsolute(target) {
            let (path, fragment) = target.cut(at: "#") ?? (target, "")
            next = addresses.link(to: path, from: url) + (fragment.isEmpty ? "" : "#" + fragment.asAddress)
            canonical = addresses.full(path) ?? next
        }
        let strings = site.theme.translation(for: site.linked.language).strings
        let quoted = Escaping.html.quoted
        let ownAddress = OwnAddress.isFolder(url) ? OwnAddress.ofFolder(in: site.linked.metadata) : ""
        let html = """
            <!doctype html>
            <html lang="\(strings.locale)"><head><meta charset="utf-8"><title>\(Escaping.html(strings["moved"]))</title>
            <link rel="canonical" href=\(quoted(canonical))>
            <noscript><meta http-equiv="refresh" content=\(quoted("0; url=" + next))></noscript>
            </head><body><a href=\(quoted(next))>\(Escaping.html(next))</a>
            <script src=\(quoted(addresses.link(to: script, from: url)))\(ownAddress)></script></body></html>

            """
        return OutputFile(path: url, text: html)
    }
}
