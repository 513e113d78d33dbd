import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlineMarkdown

/// Headings and list items become rows, and the prose under each becomes its note.
final class MarkdownReader {
    /// Prose up to the next list. The pieces of a section stand together, at the end of `html` and `markdown`.
    private struct Piece {
        /// The row that it comes after, unless it comes before all its section's children.
        let follows: Int?
        let htmlStart: Int
        let markdownStart: Int
    }

    /// A row, or the top of the file, whose note is still growing.
    private struct Section {
        let row: Int?
        /// 1 to 6 for a heading, 7 and up for list items, 0 for the top.
        let rank: Int
        let firstPiece: Int
        var lastChild: Int?
    }

    private static let itemRank = 7
    private let builder: DocumentBuilder
    private var open = [Section(row: nil, rank: 0, firstPiece: 0)]
    private var pieces: [Piece] = []
    private let html = ByteBuffer(capacity: 4000)
    private let markdown = ByteBuffer()

    private let hiding: LogseqHiding?
    /// Nil for a file that has none of Markmap's comments.
    private var folds: MarkmapFolds?

    init(_ builder: DocumentBuilder, isLogseq: Bool = false) {
        self.builder = builder
        hiding = builder.options.prose.logseqHiding(for: builder.source.bytes, isLogseq: isLogseq)
    }

    func read() throws(Diagnostic) {
        let text = try builder.source.text()
        let file = try parse(text)
        if builder.options.prose.mayHoldComment(text) || hiding?.withholds(from: text) == true {
            builder.document.withholdsText = true
        }
        builder.document.isProse = true
        builder.document.title = file.metadata.field("title") ?? ""
        builder.document.metadata += file.metadata.filter {
            $0.name.lowercased() != "title" && hiding?.isChosen($0.name, ofPage: true) != true
        }
        (builder.document.includedPaths, builder.document.prose.links) = (file.includedPaths, file.links)
        builder.document.prose.symbols = file.symbols
        if let damage = file.brokenFrontMatter { record(damage) }
        if text.find("markmap:") != nil { folds = MarkmapFolds() }
        for notice in file.notices { record(notice) }
        try file.forEachBlock { block throws(Diagnostic) in
            let line = block.line
            try builder.check(block.html, line: line)
            switch block.kind {
            case .heading(let level): try addRow(block, rank: level, line: line)
            case .item: try addRow(block, rank: Self.itemRank + block.depth, line: line)
            case .prose: try addProse(block, line: line)
            }
        }
        close(from: 0)
        chooseTitle()
        // A file of prose alone is one row, so that the filter and exports have something to hold.
        guard builder.rowCount == 0, !builder.document.intro.isEmpty else { return }
        try builder.add(Row(line: 1), details: RowDetails(note: builder.document.intro), level: 0)
        builder.document.intro = RichText()
    }

    private func parse(_ text: ByteView) throws(Diagnostic) -> MarkdownFile {
        let prose = builder.options.prose
        do {
            return try MarkdownFile(
                text, path: builder.source.name, dialect: hiding.map(prose.dialect.applying) ?? prose.dialect,
                resolver: prose.resolver,
                keepsMarkdown: builder.options.keepsMarkdown, highlightsCode: prose.highlightsCode)
        } catch {
            throw builder.failure(error.message, line: error.line)
        }
    }

    private func record(_ damage: BrokenFrontMatter) {
        (builder.document.prose.brokenFrontMatter, builder.document.withholdsText) = (damage, true)
        builder.warn(
            damage.fault.message + ", so its fields are left out", line: damage.fault.line, kind: "broken front matter")
    }

    private func record(_ notice: Notice) {
        guard case .fault(let message, let kind) = notice.subject else {
            return builder.document.prose.notices.append(notice)
        }
        builder.warn(kind: kind) {
            guard notice.place.includedPath == nil else {
                return builder.document.warning(message, at: notice.place, kind: kind)
            }
            return builder.source.diagnostic(.warning, message, line: notice.place.line)
        }
    }

    /// The generators of the other dialects show a first `#` whatever the front matter says, and no other heading.
    private func chooseTitle() {
        if let name = builder.document.prose.firstHeading?.nonEmpty {
            let isTop = builder.document.rows[0].heading == 1
            let opensPage = builder.document.intro.isEmpty || !builder.levels.dropFirst().contains(0)
            if builder.options.prose.dialect.isDefault ? builder.document.title.isEmpty && (isTop || opensPage) : isTop
            {
                builder.document.title = name.shortened(to: 120)
            }
        }
        builder.document.prose.hasOwnTitle = !builder.document.title.isEmpty
    }

    private func addRow(_ block: MarkdownBlock, rank: Int, line: Int) throws(Diagnostic) {
        close(from: rank)
        var row = Row(line: Int32(line))
        var details: RowDetails?
        if case .item(let number, let isChecked) = block.kind {
            row.isChecked = isChecked
            details = number.map { RowDetails(number: Int32(clamping: $0)) }
        } else {
            row.heading = UInt8(rank)
            if builder.rowCount == 0 { builder.document.prose.firstHeading = block.name }
        }
        row.title = builder.read(block.html, as: .flowingHTML, place: .title)
        row.isUnsearched = block.isUnsearched || open.last?.row.map { builder.document.rows[$0].isUnsearched } == true
        if folds?.isFolded(title: block.html, rank: rank) == true { row.isExpanded = false }
        if let id = block.id { row.sourceID = builder.store(id) }
        if let anchor = block.anchor { builder.document.prose.anchors.append((anchor, builder.rowCount)) }
        for (name, value) in block.fields { apply(name, value, to: &row, details: &details) }
        if let (name, page) = block.symbol {
            (row.title.plain, row.isSymbol) = (builder.store(name), true)
            details?.page = builder.store(page ?? "")
        }
        if let source = block.stableIDText, builder.options.prose.dialect.isDefault, !hasSecret(block) {
            keepID(madeFrom: source, of: &row, isAlias: block.id != nil || !block.fields.isEmpty)
        }
        open[open.count - 1].lastChild = builder.rowCount
        open.append(Section(row: builder.rowCount, rank: rank, firstPiece: pieces.count))
        try builder.add(row, details: details, level: open.count - 2)
    }

    /// The words that a row was written with include its properties.
    private func hasSecret(_ block: MarkdownBlock) -> Bool {
        block.fields.contains { $0.name.withBytes(builder.secretName) != .no }
    }

    private func apply(_ name: String, _ value: String, to row: inout Row, details: inout RowDetails?) {
        switch name {
        case "id": row.sourceID = value.withBytes(builder.storeID)
        case "collapsed": row.isExpanded = value != "true"
        default:
            var changed = details ?? RowDetails()
            ((Extension.isLogseqSetting(name) ? "_" : "") + name).withBytes { name in
                value.withBytes { builder.addAttribute(named: name, value: $0, isFeed: false, to: &changed) }
            }
            details = changed
        }
    }

    /// Links name a row by the words that it was written with, whatever a pass has made of them.
    /// - Parameter isAlias: whether those words held markup, so that the row has a better id of its own.
    private func keepID(madeFrom html: String, of row: inout Row, isAlias: Bool) {
        var slugger = Slugger()
        let written = html.withBytes { builder.read($0, as: .flowingHTML, place: .title) }
        let kept = String.build { slugger.write(builder.document[written.plain], to: $0) }
        guard kept != String.build({ slugger.write(builder.document[row.title.plain], to: $0) }) else { return }
        if isAlias {
            builder.document.prose.anchors.append((kept, builder.rowCount))
        } else {
            row.sourceID = builder.store(kept)
        }
    }

    private func addProse(_ block: MarkdownBlock, line: Int) throws(Diagnostic) {
        close(from: Self.itemRank + block.depth)
        if open.count == 1, builder.rowCount > 0 {
            // Prose after a list with no heading above it has no row to belong to, so it gets an untitled one.
            open.append(Section(row: builder.rowCount, rank: Self.itemRank - 1, firstPiece: pieces.count))
            try builder.add(Row(line: Int32(line)), level: 0)
        }
        if AddressesInText.holdSecrets(block.html) {
            // Its note is read later, when the line is no longer known.
            _ = builder.read(block.html, as: .flowingHTML, place: .note)
            builder.reportFindings(at: .line(line))
        }
        let section = open[open.count - 1]
        if pieces.count == section.firstPiece { startPiece(after: nil) }
        if section.lastChild != pieces[pieces.count - 1].follows { startPiece(after: section.lastChild) }
        html.append(block.html)
        if builder.options.keepsMarkdown { markdown.append(block.markdown + "\n") }
    }

    private func startPiece(after row: Int?) {
        pieces.append(Piece(follows: row, htmlStart: html.count, markdownStart: markdown.count))
    }

    private func note(of range: Range<Int>) -> RichText {
        let first = pieces[range.lowerBound]
        let next = range.upperBound < pieces.count ? pieces[range.upperBound] : nil
        var note = builder.read(
            html.view(first.htmlStart..<(next?.htmlStart ?? html.count)), as: .flowingHTML, place: .note)
        let hasCredentials = builder.findings.contains { if case .credentials = $0 { true } else { false } }
        if !builder.findings.isEmpty { builder.findings.removeAll() }
        if builder.options.keepsMarkdown, !hasCredentials {
            let source = markdown.view(first.markdownStart..<(next?.markdownStart ?? markdown.count))
            (note.source, note.isMarkdown) = (builder.text.store(source.trimmed), true)
        }
        return note
    }

    private func close(from rank: Int) {
        while let section = open.last, section.rank >= rank {
            open.removeLast()
            let own = section.firstPiece..<pieces.count
            guard let first = own.first else { continue }
            if html.count > pieces[first].htmlStart { giveNote(of: own, to: section.row) }
            html.truncate(to: pieces[first].htmlStart)
            markdown.truncate(to: pieces[first].markdownStart)
            pieces.removeLast(own.count)
        }
    }

    private func giveNote(of own: Range<Int>, to row: Int?) {
        let whole = note(of: own)
        guard let row else {
            builder.document.intro = whole
            return
        }
        let lead = own.count > 1 ? note(of: own.prefix(1)) : nil
        builder.setDetails(of: row) { ($0.note, $0.lead) = (whole, lead) }
        for index in own.dropFirst() {
            let after = note(of: index..<index + 1)
            builder.setDetails(of: pieces[index].follows!) { $0.after = after }
        }
    }
}
