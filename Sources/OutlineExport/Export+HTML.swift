import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlineInput

extension Export {
    /// Nested lists whose parents are `details`, for another site's page. It holds only what a page would show.
    ///
    /// It has no blank or indented line, which would end it in Markdown, and no brace for Liquid or Hugo to read.
    func writeHTML() {
        let fragment = HTMLFragment(document)
        let opensAll = document.isProse || rows.count < document.rows.count || rows.count <= HTMLFragment.shortOutline
        // An author's fold must not hide what was asked for.
        let keepsFolds = rows.count == document.rows.count
        var ends: [String] = []
        output.append("<div class=\"treepress\" dir=\"auto\">\n")
        if !document.intro.isEmpty { output.append("<div>\(fragment.html(document.intro))</div>\n") }
        output.append("<ul>\n")
        walk { row, hasChildren in
            let folds = hasChildren && level(of: row) < HTMLFragment.deepestLevel
            let isLoneRoot = row == 0 && document.hierarchy.end(of: 0) == document.rows.count
            let isOpen = isLoneRoot || (keepsFolds ? document.rows[row].isExpanded : nil) ?? opensAll
            let (start, end) = fragment.markup(of: row, isOpen: folds ? isOpen : nil, weaves: keepsFolds)
            output.append(start + (folds ? "\n" : end + "\n"))
            if hasChildren { ends.append(folds ? end + "\n" : "") }
        } close: { _ in
            output.append(ends.removeLast())
        }
        output.append("</ul>\n</div>\n")
    }
}

private struct HTMLFragment {
    static let shortOutline = 150
    /// Deeper rows follow their parents in one list, since browsers cannot nest elements without limit.
    static let deepestLevel = 48
    private static let inert = Escaping(["{": "&#123;", "\n": "&#10;", "\r": ""])

    private let document: Document
    /// Starts each id, so that neither the host page nor another fragment has the same.
    private let prefix: String
    /// For the rows that a link in the text leads to, the names that it uses.
    private var names: [Int: [String]] = [:]

    init(_ document: Document) {
        self.document = document
        prefix = "tp-\(hexadecimal(stableHash(document.allText), digits: 6))-"
        var wanted = Set<String>()
        var copy = document
        guard document.allText.find("#") != nil else { return }
        copy.rewriteLocalAddresses { reference in
            if let name = reference.address.after(prefix: "#") { wanted.insert(name.percentDecoded) }
            return nil
        }
        guard !wanted.isEmpty else { return }
        let ids = document.makeRowIDs()
        for (name, row) in document.prose.anchors + document.rows.indices.map({ (ids[$0].string, $0) })
        where wanted.remove(name) != nil {
            names[row, default: []].append(name)
        }
    }

    /// - Parameters:
    ///   - isOpen: nil for a row that does not fold.
    ///   - weaves: whether a note stays in its pieces between the row's children, which must then all be there.
    /// - Returns: the markup on either side of the row's children.
    func markup(of row: Int, isOpen: Bool?, weaves: Bool) -> (start: String, end: String) {
        let (record, details) = (document.rows[row], document.details(of: row))
        var (title, links) = (html(record.title), [String]())
        // A link inside a summary cannot be reached by everyone, so a parent's links follow it.
        if isOpen != nil { (title, links) = Self.takingLinks(from: title) }
        for address in [details.link, details.feed].map(document.string) where !address.isEmpty {
            let start = "<a href=\(Self.inert(Escaping.html.quoted(target(of: address))))>"
            if isOpen == nil, address == document.string(details.link), !title.holds("<a "), !record.title.plain.isEmpty
            {
                title = start + title + "</a>"
            } else {
                links.append(start + text(address) + "</a>")
            }
        }
        if record.heading > 0, !title.isEmpty { title = "<strong>\(title)</strong>" }
        let marks =
            names[row, default: []].map { "<span id=\"\(text(prefix + $0))\"></span>" }.joined()
            + (details.number.map { "\($0). " } ?? "") + (record.isChecked.map { $0 ? "☑ " : "☐ " } ?? "")
        let fields = document.fields(of: row).map { "\(text(document.string($0.name))): \(html($0.value))" }
        let note = html(weaves ? details.lead ?? details.note : details.note)
        let body = ([links.joined(separator: " ")] + fields + [note]).filter { !$0.isEmpty }.map { "<div>\($0)</div>" }
        let after = weaves && !details.after.isEmpty ? "<div>\(html(details.after))</div>" : ""
        let hasOwnMarker = isOpen != nil || details.number != nil || record.isChecked != nil || record.title.isEmpty
        let item = hasOwnMarker ? "<li style=\"list-style:none\">" : "<li>"
        guard let isOpen else { return (item + marks + title + body.joined(), after + "</li>") }
        let summary = "<summary style=\"list-style-position:outside\">\(marks)\(title.nonEmpty ?? "…")</summary>"
        return (
            "\(item)<details\(isOpen ? " open" : "")>\(summary)\(body.joined())<ul>", "</ul></details>\(after)</li>"
        )
    }

    func html(_ text: RichText) -> String {
        let html = document[text.html]
        let linked = CleanHTML.rewritingLocalAddresses(in: html) { address, _ in
            address.hasPrefix("#") ? target(of: address) : nil
        }
        return Self.inert((linked ?? html.string).replacingEach("<span data-anchor=\"", with: "<span id=\"" + prefix))
    }

    private func text(_ words: String) -> String { Self.inert(Escaping.html(words)) }

    private func target(of address: String) -> String {
        address.after(prefix: "#")?.nonEmpty.map { "#" + prefix + $0 } ?? address
    }

    private static func takingLinks(from title: String) -> (title: String, links: [String]) {
        let pieces = title.pieces(between: "<a ")
        let cuts = pieces.dropFirst().map { $0.cut(at: "</a>") ?? ($0, "") }
        return (
            pieces[0] + cuts.map { ($0.before.cut(at: ">")?.after ?? "") + $0.after }.joined(),
            cuts.map { "<a \($0.before)</a>" }
        )
    }
}
