import OutlineBytes
import OutlineContent
import OutlineExport
import OutlineHTML
import OutlineOutput
import OutlinePlatform

extension Emitter {
    /// Each page as Markdown beside it, and all as one text. They are made from the published rows, never from a source.
    static let markdownCopies = Emitter { site, output in
        let linked = site.linked
        guard let fullPath = linked.metadata.fullTextPath, !site.assets.areInline else { return }
        var seen = Set<Int>()
        let pages = linked.navigation.compactMap(\.page).filter {
            linked.pages[$0].isIndexed && linked.metadata.hasMarkdownCopy(linked.sources[$0])
                && seen.insert($0).inserted
        }.map { linked.pages[$0] }
        // In the one text, a link cannot start from its page. With the site's address, that form suits both.
        let texts = parallelMap(count: pages.count) { index in
            let (page, html) = (pages[index], pages[index].html())
            let full = page.markdown(of: linked.addresses.makingFull(in: html, on: page.url))
            return (own: linked.metadata.siteAddress == nil ? page.markdown(of: html) : full, full: full)
        }
        let copies = zip(pages, texts).map { OutputFile(path: $0.markdownURL, text: $1.own) }
        let whole = OutputFile(path: fullPath, text: texts.map { $0.full + "\n" }.joined())
        output.add((copies + [whole]).filter { linked.copies[$0.path] == nil })
    }
}

extension Page {
    var markdownURL: String { Path.droppingSuffix(url) + ".md" }

    fileprivate func markdown(of html: String) -> String {
        MarkdownWriter.markdown(of: "<h1>\(CleanHTML.text(document.title))</h1><div>\(html)</div>") + "\n"
    }
}
