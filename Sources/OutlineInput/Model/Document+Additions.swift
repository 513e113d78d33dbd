import OutlineBytes
import OutlineHTML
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
        update(first, of: 0)
    }

    /// Puts HTML after the text of a document that is one row.
    package mutating func close(with html: String) {
        var first = details(of: 0)
        first.note.html = append(string(first.note.html) + html)
        first.note.plain = append(CleanHTML.plainText(of: self[first.note.html]))
        update(first, of: 0)
    }

    /// Gives it a fact about the whole, before any that it has of that name.
    package mutating func set(_ value: String, as name: String) { metadata.insert((name, value), at: 0) }

    package mutating func adopt(_ given: [PageField]) { metadata.adopt(given) }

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
        changeMarkedTexts { text, _, document in
            guard document[text.html].find(sign) != nil else { return }
            text.html = document.append(change(document.string(text.html)))
        }
    }

    /// Replaces stretches of clean HTML in all the text. A title keeps its plain form, and so its id.
    package mutating func replaceInHTML(_ replacements: [(old: String, new: String)]) {
        let replacements = replacements.filter { $0.old != $0.new && allText.find($0.old) != nil }
        guard !replacements.isEmpty else { return }
        changeMarkedTexts { text, isTitle, document in
            guard replacements.contains(where: { document[text.html].find($0.old) != nil }) else { return }
            let html = replacements.reduce(document.string(text.html)) { $0.replacingEach($1.old, with: $1.new) }
            text.html = document.append(html)
            guard !isTitle else { return }
            text.plain = document.append(CleanHTML.plainText(of: document[text.html]))
        }
    }

    /// Visits the intro and each title and note that has any markup.
    private mutating func changeMarkedTexts(_ change: (inout RichText, _ isTitle: Bool, inout Document) -> Void) {
        func changed(_ text: RichText, isTitle: Bool = false) -> RichText {
            var text = text
            if text.html != text.plain { change(&text, isTitle, &self) }
            return text
        }
        intro = changed(intro)
        for row in rows.indices {
            let title = changed(rows[row].title, isTitle: true)
            rows[row].title = title
        }
        for (index, var extra) in details.enumerated() {
            (extra.note, extra.lead, extra.after) = (
                changed(extra.note), extra.lead.map { changed($0) }, changed(extra.after)
            )
            details[index] = extra
        }
    }

    package mutating func add(_ notice: Notice) { prose.notices.append(notice) }
}
