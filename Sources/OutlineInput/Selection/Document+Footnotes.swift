import OutlineBytes
import OutlineHTML

extension Document {
    private static let footnotes = "<div class=\"footnotes\">"

    /// Markdown's footnotes end the last note, whichever rows they belong to.
    var footnoteSection: String? {
        guard allText.find(Self.footnotes) != nil else { return nil }
        return ([intro] + details.map(\.note)).lazy.compactMap { string($0.html).cut(at: Self.footnotes)?.after }.first
    }

    /// A row's title as it is named away from its footnotes.
    func name(of row: Int) -> String {
        let title = rows[row].title
        return CleanHTML.withoutFootnoteMarks(self[title.html])?.withBytes(CleanHTML.plainText) ?? string(title.plain)
    }

    /// Keeps those that the rows here cite, and those that they cite in turn.
    /// - Parameter section: that of the document which the rows are from.
    mutating func keepFootnotesInUse(of section: String?) {
        guard !rows.isEmpty, let section else { return }
        var cited: [String] = []
        func collect(_ html: String) {
            cited += html.pieces(between: "href=\"#fn-").dropFirst().map { $0.before("\"") }
        }
        rewriteTexts { html in
            let own = html.string.before(Self.footnotes)
            collect(own)
            return own.utf8.count < html.count ? own : nil
        }
        guard !cited.isEmpty else { return }
        let opening = "<li><span data-anchor=\"fn-"
        let all = (section.before(suffix: "</ol></div>") ?? section).pieces(between: opening).dropFirst()
        var (used, texts) = (Set<String>(), Dictionary(all.map { ($0.before("\""), $0) }) { first, _ in first })
        while let name = cited.popLast() {
            used.insert(name)
            texts.removeValue(forKey: name).map(collect)
        }
        // Each keeps its number.
        let items = all.enumerated().filter { used.contains($1.before("\"")) }.map {
            opening.replacingEach("<li>", with: "<li value=\"\($0 + 1)\">") + $1
        }
        endText(with: Self.footnotes + "<ol>" + items.joined() + "</ol></div>")
    }

    private mutating func endText(with html: String) {
        let last = rows.count - 1
        let trailing = (hierarchy.ancestors(of: last) + [last]).first { !details(of: $0).after.isEmpty }
        if let trailing {
            let after = richText(html: string(details(of: trailing).after.html) + html)
            details[Int(rows[trailing].details)].after = after
        }
        // What follows a row is also part of its parent's whole note.
        let owner = trailing.flatMap(hierarchy.parent) ?? last
        if !rows[owner].hasDetails {
            rows[owner].details = Int32(details.count)
            details.append(RowDetails())
        }
        let note = richText(html: string(details(of: owner).note.html) + html)
        details[Int(rows[owner].details)].note = note
    }

    /// Replaces each title and note that has markup, and for which `change` has other HTML.
    mutating func rewriteTexts(_ change: (ByteView) -> String?) {
        func rewritten(_ text: RichText) -> RichText {
            guard text.html != text.plain, let html = change(self[text.html]) else { return text }
            return richText(html: html)
        }
        intro = rewritten(intro)
        for row in rows.indices {
            let title = rewritten(rows[row].title)
            rows[row].title = title
        }
        for index in details.indices {
            var extra = details[index]
            (extra.note, extra.lead, extra.after) = (
                rewritten(extra.note), extra.lead.map(rewritten), rewritten(extra.after)
            )
            details[index] = extra
        }
    }

    mutating func richText(html: String) -> RichText {
        let span = append(html)
        return RichText(plain: append(html.withBytes(CleanHTML.plainText)), html: span, source: span)
    }
}
