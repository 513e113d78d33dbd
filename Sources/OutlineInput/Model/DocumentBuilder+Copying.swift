import OutlineBytes
import OutlineCore

/// Takes rows and text from another document. They have been cleaned, and are within the limits.
extension DocumentBuilder {
    /// Copies a row of another document, with `change` applied to the copy.
    package func copy(_ row: Int, of other: Document, level: Int, change: (inout Row, inout RowDetails) -> Void) {
        var copy = self.copy(other.rows[row], from: other.allText)
        var details = copy.hasDetails ? copyDetails(of: row, in: other) : RowDetails()
        change(&copy, &details)
        append(copy, details: details == RowDetails() ? nil : details, level: level)
    }

    /// Copies some rows of another document as they are, but for their levels, which rise by `rise`.
    func copy(_ rows: Range<Int>, of other: Document, rise: Int) {
        let (records, levels, text) = (other.rows, other.hierarchy.levels, other.allText)
        for row in rows {
            let details = records[row].hasDetails ? copyDetails(of: row, in: other) : nil
            append(copy(records[row], from: text), details: details, level: Int(levels[row]) - rise)
        }
    }

    private func copy(_ row: Row, from other: ByteView) -> Row {
        var row = row
        (row.title, row.sourceID) = (copy(row.title, from: other), copy(row.sourceID, from: other))
        return row
    }

    private func copyDetails(of row: Int, in other: Document) -> RowDetails {
        var details = other.details(of: row)
        let text = other.allText
        (details.note, details.after) = (copy(details.note, from: text), copy(details.after, from: text))
        details.lead = details.lead.map { copy($0, from: text) }
        (details.link, details.feed) = (copy(details.link, from: text), copy(details.feed, from: text))
        details.page = copy(details.page, from: text)
        details.attributes = self.details(copyingFieldsOf: row, in: other).attributes
        return details
    }

    /// Details with only the attributes of a row of another document, for the row that is added next.
    package func details(copyingFieldsOf row: Int, in other: Document) -> RowDetails {
        var details = RowDetails()
        other.forEachAttribute(of: row) { attribute in
            let (name, value) = (text.store(other[attribute.name]), copy(attribute.value, from: other.allText))
            let saved = store(other.savedValue(at: attribute.saved))
            append(Attribute(name: name, value: value, visibility: attribute.visibility, saved: saved), to: &details)
        }
        return details
    }

    /// Takes over another document's metadata.
    /// - Returns: a copy of its intro, joined by the note of the row that titles it.
    package func adoptHead(of other: Document, titleRow: Int?) -> RichText {
        let note = titleRow.map { other.details(of: $0).lead ?? other.details(of: $0).note } ?? RichText()
        (document.metadata, document.isProse) = (other.metadata, other.isProse)
        let html = store(other.string(other.intro.html) + other.string(note.html))
        return RichText(
            plain: store(other.string(other.intro.plain) + "\n" + other.string(note.plain)), html: html, source: html)
    }

    private func copy(_ span: Span, from other: ByteView) -> Span { span.isEmpty ? .empty : text.store(other[span]) }

    /// - Parameter other: all the text of the document that it is in.
    func copy(_ original: RichText, from other: ByteView) -> RichText {
        let plain = copy(original.plain, from: other)
        let html = original.html == original.plain ? plain : copy(original.html, from: other)
        let source = original.source == original.html ? html : copy(original.source, from: other)
        return RichText(plain: plain, html: html, source: source, isMarkdown: original.isMarkdown)
    }
}
