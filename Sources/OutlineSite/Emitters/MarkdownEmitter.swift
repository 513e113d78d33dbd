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
        let copies = pages.map { page in
            OutputFile(path: page.markdownURL) { $0.append(page.markdown(of: page.html())) }
        }
        let whole = OutputFile(path: fullPath) { text in
            for page in pages {
                text.append(page.markdown(of: linked.addresses.makingFull(in: page.html(), on: page.url)) + "\n")
            }
        }
        output.add((copies + [whole]).filter { linked.copies[$0.path] == nil })
    }
}

extension Page {
    var markdownURL: String { Path.droppingSuffix(url) + ".md" }

    fileprivate func markdown(of html: String) -> String {
        MarkdownWriter.markdown(of: "<h1>\(CleanHTML.text(document.title))</h1><div>\(html)</div>") + "\n"
    }
}
