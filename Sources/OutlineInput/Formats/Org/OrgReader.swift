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
        file = try OrgFile(builder.source, options: builder.options)
        inline = OrgInline(export: file.export, targets: file.targets, links: file.keywords["link"])
    }

    private var export: OrgExport { file.export }

    func read() throws(Diagnostic) {
        builder.document.includedPaths = file.keywords.paths
        readHead()
        lookAhead()
        inline.highlightsCode = builder.options.prose.highlightsCode
        // A manual is mostly text under headings, and a list of tasks mostly headings.
        let isProse =
            file.sections.dropFirst().reduce(0) { $0 + $1.body.count { !$0.isBlank } } > file.sections.count * 4
        builder.document.isProse = isProse
        var nesting = Nesting()
        for section in file.sections {
            export.begin(section)
            let level = section.stars == 0 ? -1 : nesting.level(of: section.stars)
            if level >= 0 {
                gather(section)
                fields.add("heading", isProse ? String(min(level + 2, 6)) : nil, .heading)
                let isChecked = section.task.flatMap { export.allows(.todoKeywords) ? $0.isDone : nil }
                try add(section.title, isChecked: isChecked, level: level, line: section.line)
            }
            try read(OrgBody(section.body, inline: inline), level: level + 1)
        }
        try close(to: 0)
        builder.document.prose.hasProseMarkup = inline.hasProseMarkup
        if let line = export.lineOfUnreadExports {
            throw builder.failure(
                "cannot tell whether this code is exported; give its :exports as code, results, both or none",
                line: line)
        }
        let hasOwnProperties = file.sections[0].properties.contains { !Self.isSetting($0.name) }
        if export.withholdsText || hasOwnProperties { builder.document.withholdsText = true }
        guard builder.rowCount == 0, !builder.document.intro.isEmpty else { return }
        try builder.add(Row(line: 1), details: RowDetails(note: builder.document.intro), level: 0)
        builder.document.intro = RichText()
    }

    private func readHead() {
        if case let title = file.keywords["title"].joined(separator: " "), !title.isEmpty, export.allows(.title) {
            builder.document.title = inline.html(title).withBytes(HTMLTag.text)
        }
        for (keyword, name) in [("author", "ownerName"), ("language", "language"), ("description", "description")] {
            guard let value = file.keywords[keyword].first?.nonEmpty, keyword != "author" || export.allows(.author)
            else { continue }
            builder.document.metadata.append((name, export.text(of: value)))
        }
    }

    /// A footnote may stand before the text that cites it, and named results before their code.
    private func lookAhead() {
        let isNeeded = file.sections.contains { section in
            section.body.contains { OrgBody.footnote(definedIn: $0) != nil || $0.content.has("#+results") }
        }
        // Each round finds the footnotes that those of the round before cite.
        for _ in 0..<(isNeeded ? Self.footnoteDepth : 0) {
            let known = export.citedFootnotes.count
            let withheld = export.withholdsText
            for section in file.sections {
                export.begin(section)
                _ = (inline.html(section.title), OrgBody(section.body, inline: inline).html)
            }
            export.withholdsText = withheld
            if export.citedFootnotes.count == known { return }
        }
    }

    private static let footnoteDepth = 8

    private func gather(_ section: OrgSection) {
        fields.add("id", section.id, .id(rank: 0))
        fields.add("isComment", section.isComment ? "true" : nil, .comment)
        if !section.tags.isEmpty, export.allows(.tags) {
            fields.add("Tags", section.tags.map { $0.hasPrefix("@") ? $0 : "#" + $0 }.joined(separator: " "), .column)
        }
        if let keyword = section.task?.keyword, !["TODO", "DONE"].contains(keyword), export.allows(.todoKeywords) {
            fields.add("State", keyword, .column)
        }
        if let priority = section.priority, export.allows(.priority) { fields.add("Priority", priority, .column) }
        for (name, value) in section.planning where export.allows(.planning) { fields.add(name, value, .column) }
        for (name, value) in section.properties {
            switch name.uppercased() {
            case "CUSTOM_ID", "ID": break
            case "VISIBILITY": fields.add("folded", String(value == "folded"), .collapsed)
            // The underscore keeps it off the page of a backup too.
            case _ where Self.isSetting(name) || !export.allows(export.options.shows(.properties, named: name)):
                fields.add("_" + name, value, .other)
            case "URL": fields.add(name, value, .link(rank: 1))
            case "FEED": fields.add(name, value, .feed(rank: 0))
            default: fields.add(name, value, .column)
            }
        }
    }

    /// Whether a property is Emacs's own.
    private static func isSetting(_ name: String) -> Bool {
        let prefixes = ["EXPORT_", "ARCHIVE", "HEADER-ARGS", "LAST_REPEAT", "ORDERED", "COLUMNS", "UNNUMBERED"]
        return name.uppercased() == "ID" || prefixes.contains(where: name.uppercased().hasPrefix)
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
