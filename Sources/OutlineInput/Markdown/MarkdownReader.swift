import OutlineBytes
import OutlineCmark

/// Headings and list items become rows, and the prose under each becomes its note.
final class MarkdownReader {
    private struct Piece {
        let follows: Int?
        var html = ""
        var markdown = ""
    }

    /// A row, or the top of the file, whose note is still growing.
    private struct Section {
        let row: Int?
        /// 1 to 6 for a heading, 7 and up for list items, 0 for the top.
        let rank: Int
        /// Prose in pieces, cut by lists. Each piece but the first follows the row named.
        var pieces = [Piece(follows: nil)]
        var lastChild: Int?
    }

    private static let itemRank = 7
    private let builder: DocumentBuilder
    private var open = [Section(row: nil, rank: 0)]

    init(_ builder: DocumentBuilder) { self.builder = builder }

    func read() throws(Diagnostic) {
        let text = builder.source.bytes
        if let offset = text.firstOffset(of: 0) ?? Self.firstInvalidOffset(in: text) {
            throw builder.source.diagnostic(
                .error, "the file is not UTF-8 text; \(Source.encodingAdvice)", offset: offset)
        }
        if let (offset, message) = MarkdownLimits.fault(in: text) {
            throw builder.source.diagnostic(.error, message, offset: offset)
        }
        let front = FrontMatter(text)
        for (name, value) in front.values where !value.isEmpty {
            if name.lowercased() == "title" {
                builder.document.title = value
            } else {
                builder.document.metadata.append((name, value))
            }
        }
        builder.document.isProse = true
        for block in Cmark.blocks(of: text.part(from: front.length), keepingMarkdown: builder.options.keepsMarkdown) {
            let line = block.line + front.lineCount
            try block.html.withBytes { html throws(Diagnostic) in try builder.check(html, line: line) }
            switch block.kind {
            case .heading(let level): try addRow(block, rank: level, line: line)
            case .item: try addRow(block, rank: Self.itemRank + block.depth, line: line)
            case .prose: try addProse(block, line: line)
            }
        }
        close(from: 0)
        // A file of prose alone is one row, so that the filter and exports have something to hold.
        guard builder.rowCount == 0, !builder.document.intro.isEmpty else { return }
        try builder.add(Row(line: 1), details: RowDetails(note: builder.document.intro), level: 0)
        builder.document.intro = RichText()
    }

    /// cmark does not check. Decoding replaces what is invalid, so the first difference is the fault.
    private static func firstInvalidOffset(in text: ByteView) -> Int? {
        text.string.withBytes { decoded in
            decoded.equals(text) ? nil : text.indices.first { decoded[$0] != text[$0] } ?? text.count
        }
    }

    private func addRow(_ block: Cmark.Block, rank: Int, line: Int) throws(Diagnostic) {
        close(from: rank)
        var (row, html) = (Row(line: Int32(line)), block.html)
        var details: RowDetails?
        if case .item(let number, let isChecked) = block.kind {
            row.isChecked = isChecked
            details = number.map { RowDetails(number: Int32(clamping: $0)) }
        } else {
            row.heading = UInt8(rank)
            if let (id, rest) = html.withBytes(Self.customID) { (row.sourceID, html) = (builder.store(id), rest) }
        }
        row.title = html.withBytes { builder.read($0, as: .flowingHTML, place: .title) }
        open[open.count - 1].lastChild = builder.rowCount
        open.append(Section(row: builder.rowCount, rank: rank))
        try builder.add(row, details: details, level: open.count - 2)
    }

    /// Splits `<h2>Setup {#install}</h2>` into its id and the rest.
    private static func customID(in html: ByteView) -> (id: String, rest: String)? {
        guard let start = html.find(" {#") else { return nil }
        let end = html.skip(from: start + 3) { $0.isLetterOrDigit || $0 == "-" || $0 == "_" || $0 >= 0x80 }
        guard end > start + 3, html.has("}</h", at: end) else { return nil }
        return (html.part(start + 3..<end).string, html.part(0..<start).string + html.part(from: end + 1).string)
    }

    private func addProse(_ block: Cmark.Block, line: Int) throws(Diagnostic) {
        close(from: Self.itemRank + block.depth)
        if open.count == 1, builder.rowCount > 0 {
            // Prose after a list with no heading above it has no row to belong to, so it gets an untitled one.
            open.append(Section(row: builder.rowCount, rank: Self.itemRank - 1))
            try builder.add(Row(line: Int32(line)), level: 0)
        }
        let last = open.count - 1
        if open[last].lastChild != open[last].pieces.last!.follows {
            open[last].pieces.append(Piece(follows: open[last].lastChild))
        }
        open[last].pieces[open[last].pieces.count - 1].html += Self.namingAlert(in: block.html)
        open[last].pieces[open[last].pieces.count - 1].markdown += block.markdown + "\n"
    }

    /// GitHub's `> [!NOTE]` becomes a quotation under that word.
    private static func namingAlert(in html: String) -> String {
        let opening = "<blockquote>\n<p>[!"
        guard html.utf8.starts(with: opening.utf8), case let rest = html.dropFirst(opening.count),
            let name = ["Note", "Tip", "Important", "Warning", "Caution"].first(where: {
                rest.hasPrefix($0.uppercased() + "]")
            })
        else { return html }
        return "<blockquote><h6>\(name)</h6><p>" + rest.dropFirst(name.count + 1)
    }

    private func note(of pieces: some Collection<Piece>) -> RichText {
        var note = pieces.map(\.html).joined().withBytes { builder.read($0, as: .flowingHTML, place: .note) }
        if builder.options.keepsMarkdown {
            (note.source, note.isMarkdown) = (builder.store(pieces.map(\.markdown).joined().trimmed), true)
        }
        return note
    }

    private func close(from rank: Int) {
        while let section = open.last, section.rank >= rank {
            open.removeLast()
            guard section.pieces.contains(where: { !$0.html.isEmpty }) else { continue }
            let whole = note(of: section.pieces)
            guard let row = section.row else {
                builder.document.intro = whole
                return
            }
            let lead = section.pieces.count > 1 ? note(of: section.pieces.prefix(1)) : nil
            builder.setDetails(of: row) { ($0.note, $0.lead) = (whole, lead) }
            for piece in section.pieces.dropFirst() {
                let after = note(of: [piece])
                builder.setDetails(of: piece.follows!) { $0.after = after }
            }
        }
    }
}
