import OutlineBytes
import OutlineContent
import OutlineHTML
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
        let html = entry.row.map { Self.html(of: $0, in: document) } ?? Self.html(of: page)
        output.append(
            "<content type=\"html\">\(Escaping.xml(withFullAddresses(html, on: page.url)))</content>\n</entry>\n")
    }

    private static func html(of page: Page) -> String {
        let document = page.document
        let rows = document.rows.indices.dropFirst(page.isTitledByRow ? 1 : 0)
        return document.string(document.intro.html) + (page.isTitledByRow ? note(of: 0, in: document) : "")
            + html(of: rows, in: document)
    }

    /// A row that has nothing under it is its own text, as a short post is.
    private static func html(of row: Int, in document: Document) -> String {
        let (record, below) = (document.rows[row], row + 1..<document.hierarchy.end(of: row))
        let rest = note(of: row, in: document) + html(of: below, in: document)
        let isOwnText = rest.isEmpty || record.title.html != record.title.plain || record.title.plain.count > 100
        return (isOwnText ? "<p>\(title(of: row, in: document))</p>" : "") + rest
    }

    private static func title(of row: Int, in document: Document) -> String {
        let (html, link) = (
            document.string(document.rows[row].title.html), document.string(document.details(of: row).link)
        )
        return link.isEmpty || html.holds("<a ") ? html : "<a href=\(Escaping.html.quoted(link))>\(html)</a>"
    }

    private static func note(of row: Int, in document: Document) -> String {
        let details = document.details(of: row)
        return document.string((details.lead ?? details.note).html).nonEmpty.map { "<div>\($0)</div>" } ?? ""
    }

    private static func html(of rows: Range<Int>, in document: Document) -> String {
        var (html, closings) = ("", [(end: Int, html: String)]())
        func close(before row: Int) {
            while let last = closings.last, last.end <= row { html += closings.removeLast().html }
        }
        for row in rows.prefix(mostRows) {
            close(before: row)
            let heading = document.rows[row].heading
            let (opening, closing) =
                heading > 0 ? ("<h\(max(heading, 2))>", "</h\(max(heading, 2))>") : ("<ul><li>", "")
            html += opening + title(of: row, in: document) + closing + note(of: row, in: document)
            closings.append(
                (
                    document.hierarchy.end(of: row),
                    (heading > 0 ? "" : "</li></ul>") + document.string(document.details(of: row).after.html)
                ))
        }
        close(before: .max)
        return html.replacingEach("</ul><ul>", with: "")
    }

    /// Many readers take no notice of a base address.
    private func withFullAddresses(_ html: String, on url: String) -> String {
        let changed = html.withBytes { html in
            CleanHTML.rewritingLocalAddresses(in: html) { written, _ in
                let path = written.before("#").before("?")
                guard
                    let target = path.isEmpty
                        ? url : Path.confined(Path.join(Path.folder(of: url), path.percentDecoded)),
                    !Path.isAbsolute(path)
                else { return nil }
                return address(of: target) + (written.after(prefix: path) ?? "")
            }
        }
        return changed ?? html
    }
}
