import OutlineBytes
import OutlineContent
import OutlineInput
import OutlineOutput
import OutlinePlatform

extension Emitter {
    static let feeds = Emitter { site, output in
        output.add(
            site.linked.feeds.map { feed in
                OutputFile(path: feed.path) { AtomWriter(feed: feed, site: site, output: $0).write() }
            })
    }
}

private struct AtomWriter {
    /// An entry holds no more of the rows under it.
    private static let mostRows = 200

    let feed: Feed
    let site: Site
    let output: ByteBuffer

    private var linked: LinkedSite { site.linked }
    private func address(of url: String) -> String { linked.addresses.full(url) ?? url }
    private func element(_ name: String, _ text: String) { output.append("<\(name)>\(Escaping.xml(text))</\(name)>\n") }

    private static func moment(_ days: Double) -> String {
        let text = CalendarDay.text(ofDays: days)
        return text + (text.holds("T") ? "Z" : "T00:00:00Z")
    }

    private static func author(of document: Document) -> String? {
        document.metadata(named: "ownername") ?? document.metadata(named: "author")
    }

    private func updated(_ entry: Feed.Entry) -> Double {
        max(entry.date, entry.row == nil ? linked.pages[entry.page].document.updateDate ?? entry.date : entry.date)
    }

    func write() {
        let (own, quoted) = (address(of: feed.path), Escaping.xml.quoted)
        let language = linked.language.map { " xml:lang=" + quoted($0) } ?? ""
        output.append(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<feed xmlns=\"http://www.w3.org/2005/Atom\"\(language)>\n")
        element("title", feed.title ?? site.title)
        element("id", own)
        element("updated", Self.moment(feed.entries.map(updated).max() ?? 0))
        output.append(
            "<link rel=\"self\" href=\(quoted(own))/>\n<link href=\(quoted(address(of: linked.addresses.home)))/>\n")
        output.append(
            "<author><name>\(Escaping.xml(Self.author(of: linked.pages[0].document) ?? site.title))</name></author>\n")
        feed.entries.forEach(write)
        output.append("</feed>\n")
    }

    private func write(_ entry: Feed.Entry) {
        let page = linked.pages[entry.page]
        let (document, top) = (
            page.document, linked.linkTargets.pageBySource[linked.sources[entry.page].absolutePath] ?? entry.page
        )
        let title = entry.row.map { document.string(document.rows[$0].title.plain).squeezed } ?? document.title
        output.append("<entry>\n")
        element("title", title.shortened(to: 100))
        element("id", address(of: linked.pages[top].url) + (entry.name.isEmpty ? "" : "#" + entry.name.percentEncoded))
        let link = address(of: page.url) + (entry.row.map { "#" + page.ids[$0].string.percentEncoded } ?? "")
        output.append("<link href=\(Escaping.xml.quoted(link))/>\n")
        element("published", Self.moment(entry.date))
        element("updated", Self.moment(updated(entry)))
        if entry.row == nil, let author = Self.author(of: document) {
            output.append("<author><name>\(Escaping.xml(author))</name></author>\n")
        }
        if entry.row == nil, !page.summary.isEmpty { element("summary", page.summary) }
        let html =
            entry.row.map { document.html(of: $0, mostRows: Self.mostRows) } ?? page.html(mostRows: Self.mostRows)
        output.append(
            "<content type=\"html\">\(Escaping.xml(linked.addresses.makingFull(in: html, on: page.url)))</content>\n</entry>\n"
        )
    }
}
