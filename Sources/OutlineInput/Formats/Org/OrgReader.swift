import OutlineBytes
import OutlineHTML

/// Headings and list items become rows, and the text under each becomes its note.
final class OrgReader {
    /// A row, or the top of the file, whose note is still growing. Lists cut it in pieces, each after a row.
    private struct Open {
        let row: Int?
        var pieces: [(follows: Int?, html: String)] = []
        var lastChild: Int?
    }

    private let builder: DocumentBuilder
    private let file: OrgFile
    private let inline: OrgInline
    private let fields = FieldList()
    private var open = [Open(row: nil)]

    init(_ builder: DocumentBuilder) throws(Diagnostic) {
        self.builder = builder
        file = OrgFile(try builder.source.text(), keepsComments: builder.options.keepsComments)
        inline = OrgInline(targets: file.targets, links: file.keywords["link"] ?? [])
    }

    func read() throws(Diagnostic) {
        guard !file.sections.isEmpty else {
            throw builder.failure("#+FILETAGS keeps this whole file from export", line: 1)
        }
        builder.document.title = inline.html((file.keywords["title"] ?? []).joined(separator: " ")).withBytes(
            HTMLTag.text)
        for (keyword, name) in [("author", "ownerName"), ("language", "language"), ("description", "description")] {
            if let value = file.keywords[keyword]?.first?.nonEmpty { builder.document.metadata.append((name, value)) }
        }
        // A manual is mostly text under headings, and a list of tasks mostly headings.
        let isProse =
            file.sections.dropFirst().reduce(0) { $0 + $1.body.count { !$0.isBlank } } > file.sections.count * 4
        builder.document.isProse = isProse
        var nesting = Nesting()
        for section in file.sections {
            let level = section.stars == 0 ? -1 : nesting.level(of: section.stars)
            if level >= 0 {
                gather(section)
                fields.add("heading", isProse ? String(min(level + 2, 6)) : nil, .heading)
                try add(section.title, isChecked: section.isChecked, level: level, line: section.line)
            }
            try read(OrgBody(section.body, inline: inline), level: level + 1)
        }
        try close(to: 0)
        guard builder.rowCount == 0, !builder.document.intro.isEmpty else { return }
        try builder.add(Row(line: 1), details: RowDetails(note: builder.document.intro), level: 0)
        builder.document.intro = RichText()
    }

    private func gather(_ section: OrgFile.Section) {
        fields.add("id", section.id, .id(rank: 0))
        fields.add("isComment", section.isComment ? "true" : nil, .comment)
        fields.add(
            "Tags", section.tags.map { $0.hasPrefix("@") ? $0 : "#" + $0 }.joined(separator: " ").nonEmpty, .column)
        for (name, value) in section.fields {
            switch name.uppercased() {
            case "CUSTOM_ID", "ID": break
            case "VISIBILITY": fields.add("folded", String(value == "folded"), .collapsed)
            case "URL": fields.add(name, value, .link(rank: 1))
            case "FEED": fields.add(name, value, .feed(rank: 0))
            case let key
            where ["EXPORT_", "ARCHIVE", "HEADER-ARGS", "LAST_REPEAT", "ORDERED", "COLUMNS", "UNNUMBERED"].contains(
                where: key.hasPrefix):
                fields.add("_" + name, value, .other)
            default: fields.add(name, value, .column)
            }
        }
    }

    private func read(_ body: OrgBody, level: Int) throws(Diagnostic) {
        for (part, depth, line) in body.parts {
            switch part {
            case .item(let text, let number, let isChecked):
                fields.add("number", number.map(String.init), .number)
                let term = number == nil ? text.cut(at: " :: ") : nil
                try add(
                    term.map { "\($0.before): \($0.after)" } ?? text, isChecked: isChecked, level: level + depth,
                    line: line)
            case .prose(let html):
                try close(to: level + depth + 1)
                let last = open.count - 1
                if open[last].pieces.isEmpty || open[last].pieces.last!.follows != open[last].lastChild {
                    open[last].pieces.append((open[last].lastChild, ""))
                }
                open[last].pieces[open[last].pieces.count - 1].html += html
            case .unread(let message): builder.warn(message, line: line, kind: "Org that is not read")
            }
        }
    }

    private func add(_ title: String, isChecked: Bool?, level: Int, line: Int) throws(Diagnostic) {
        try close(to: level + 1)
        let link = inline.soleLink(in: title)
        fields.add("title", inline.html(link?.description ?? title), .title(rank: 0), syntax: .flowingHTML)
        fields.add("url", link?.address, .link(rank: 0))
        fields.add("checked", isChecked.map(String.init), .checked)
        open[open.count - 1].lastChild = builder.rowCount
        open.append(Open(row: builder.rowCount))
        try fields.addRow(to: builder, level: level, line: line)
    }

    private func close(to count: Int) throws(Diagnostic) {
        while open.count > count, let last = open.popLast() {
            guard !last.pieces.isEmpty else { continue }
            let line = last.row.map { Int(builder.document.rows[$0].line) } ?? 1
            let read = { [builder] (html: String) in html.withBytes { builder.read($0, as: .flowingHTML, place: .note) }
            }
            let html = last.pieces.map(\.html).joined()
            try html.withBytes { html throws(Diagnostic) in try builder.check(html, line: line) }
            let whole = read(html)
            defer { builder.reportFindings(at: .line(line)) }
            guard let row = last.row else {
                builder.document.intro = whole
                return
            }
            let lead =
                last.pieces.last!.follows == nil ? nil : read(last.pieces[0].follows == nil ? last.pieces[0].html : "")
            builder.setDetails(of: row) { ($0.note, $0.lead) = (whole, lead) }
            for case (let follows?, let html) in last.pieces {
                let after = read(html)
                builder.setDetails(of: follows) { $0.after = after }
            }
        }
    }
}
