import OutlineBytes
import OutlineInput

/// Published rows as plain HTML, for a feed, an excerpt or a copy in Markdown.
extension Page {
    /// All but the title.
    package func html(mostRows: Int = .max) -> String {
        document.string(document.intro.html) + (isTitledByRow ? document.note(of: 0) : "")
            + document.html(of: document.rows.indices.dropFirst(isTitledByRow ? 1 : 0).prefix(mostRows))
            + (isTitledByRow ? document.string(document.details(of: 0).after.html) : "")
    }
}

extension Document {
    /// What stands under a row. One that has nothing there is its own text, as a short post is.
    package func html(of row: Int, mostRows: Int) -> String {
        let (record, below) = (rows[row], row + 1..<hierarchy.end(of: row))
        let rest = note(of: row) + html(of: below.prefix(mostRows))
        let isOwnText = rest.isEmpty || record.title.html != record.title.plain || record.title.plain.count > 100
        return (isOwnText ? "<p>\(title(of: row))</p>" : "") + rest
    }

    private func title(of row: Int) -> String {
        let (html, link) = (string(rows[row].title.html), string(details(of: row).link))
        let box = rows[row].isChecked.map { $0 ? "☑ " : "☐ " } ?? ""
        return box + (link.isEmpty || html.holds("<a ") ? html : "<a href=\(Escaping.html.quoted(link))>\(html)</a>")
    }

    fileprivate func note(of row: Int) -> String {
        var html = string((details(of: row).lead ?? details(of: row).note).html)
        forEachField(of: row) { html += "<p>\(Escaping.html(string($0.name))): \(string($0.value.html))</p>" }
        return html.isEmpty ? "" : "<div>\(html)</div>"
    }

    fileprivate func html(of chosen: Range<Int>) -> String {
        var (html, closings) = ("", [(end: Int, html: String)]())
        func close(before row: Int) {
            while let last = closings.last, last.end <= row { html += closings.removeLast().html }
        }
        for row in chosen {
            close(before: row)
            let (heading, list) = (rows[row].heading, details(of: row).number == nil ? "ul" : "ol")
            let (opening, closing) =
                heading > 0 ? ("<h\(max(heading, 2))>", "</h\(max(heading, 2))>") : ("<\(list)><li>", "")
            html += opening + title(of: row) + closing + note(of: row)
            closings.append(
                (hierarchy.end(of: row), (heading > 0 ? "" : "</li></\(list)>") + string(details(of: row).after.html)))
        }
        close(before: .max)
        return html.replacingEach("</ul><ul>", with: "").replacingEach("</ol><ol>", with: "")
    }
}
