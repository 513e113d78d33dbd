import OutlineBytes
import OutlineContent
import OutlineHTML
import OutlineInput
import OutlineOutput
import OutlinePlan
import OutlinePlatform
import OutlineTheme

/// The ways in for a site's pages and for its outline.
extension PageEmitter {
    static func emit(_ pages: [(page: Page, place: PagePlace?)], of site: Site, to output: Output) throws(BuildError) {
        if site.assets.areInline {
            for (page, place) in pages { try emitSelfContained(page, place: place, of: site, to: output) }
            return
        }
        var byRoot: [String: SharedPageValues] = [:]
        let shared = pages.map { item in
            let root = site.linked.addresses.root(from: item.page.url)
            let values = byRoot[root] ?? SharedPageValues(site, root: root)
            byRoot[root] = values
            return values
        }
        let files = parallelMap(count: pages.count) {
            PageEmitter(pages[$0].page, place: pages[$0].place, shared: shared[$0]).files(sendingDataTo: output)
        }
        output.add(Array(files.joined()))
    }

    /// Where the outline has left the front, the addresses that its continuation pages had there lead to the new ones.
    static func redirectFormerContinuations(of outline: Page, in site: Site, to output: Output) {
        let linked = site.linked
        guard outline.url != SiteURL.front, linked.plan.prose.dialect.isDefault,
            linked.sources.contains(where: { $0.url == SiteURL.front })
        else { return }
        var redirects: [String: String] = [:]
        for number in 0..<PageLayout(outline, openLevels: site.settings.openLevels).continuationCount {
            let former = continuationURL(number, of: SiteURL.front)
            // A split outline has its branches in their place, and its front page sends a row's id on to those.
            let target = linked.isOneOutline ? SiteURL.front : continuationURL(number, of: outline.url)
            if !output.has(former) { redirects[former] = target }
        }
        output.add(RedirectPages(site: site).files(for: redirects))
    }

    private static func emitSelfContained(_ page: consuming Page, place: PagePlace?, of site: Site, to output: Output)
        throws(BuildError)
    {
        var dataURLs: [String: String] = [:]
        for (url, path) in site.linked.copies.sorted(by: <) {
            dataURLs[url] = try OutputFile(path: url, copying: path).contents().withView {
                Assets.dataURL($0, name: url)
            }
        }
        page.document.rewriteLocalAddresses { reference in
            let address = LocalAddress(reference.address)
            return dataURLs[address.path].map { $0 + address.hash(address.fragment?.percentEncoded) }
        }
        output.add(PageEmitter(page, place: place, shared: SharedPageValues(site, root: "")).selfContainedFile)
    }
}
