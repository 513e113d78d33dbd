import OutlineBytes
import OutlineMarkdown

/// What later stages add to a document that has been read. The HTML that they give is trusted.
extension Document {
    /// Puts HTML before the document's text, but not into its words.
    package mutating func open(with html: String, underFirstRow: Bool) {
        func opened(_ text: RichText) -> RichText {
            var text = text
            text.html = append(html + string(text.html))
            return text
        }
        guard underFirstRow else {
            intro = opened(intro)
            return
        }
        var first = details(of: 0)
        (first.note, first.lead) = (opened(first.note), first.lead.map(opened))
        if rows[0].hasDetails {
            details[Int(rows[0].details)] = first
            return
        }
        rows[0].details = .init(details.count)
        details.append(first)
    }

    package mutating func setDate(_ days: Double, author: String) {
        metadata.removeAll { ["date", "author"].contains($0.name.lowercased()) }
        metadata += [("date", CalendarDay.text(ofDays: days))] + (author.isEmpty ? [] : [("author", author)])
    }

    /// For a document that takes another's place.
    package mutating func adoptFields(of other: Document) {
        (metadata, includedPaths) = (other.metadata, other.includedPaths)
    }

    /// Changes the HTML of each text that holds a sign. Its words stay as they were.
    package mutating func changeHTML(holding sign: String, by change: (String) -> String) {
        func changed(_ text: RichText) -> RichText {
            guard text.html != text.plain, self[text.html].find(sign) != nil else { return text }
            var text = text
            text.html = append(change(string(text.html)))
            return text
        }
        intro = changed(intro)
        for row in rows.indices {
            let title = changed(rows[row].title)
            rows[row].title = title
        }
        for (index, var extra) in details.enumerated() {
            (extra.note, extra.lead, extra.after) = (changed(extra.note), extra.lead.map(changed), changed(extra.after))
            details[index] = extra
        }
    }

    package mutating func add(_ notice: Notice) { prose.notices.append(notice) }
}
