import OutlineBytes
import OutlineMarkdown

/// The text under an Org heading, as list items and blocks of HTML.
struct OrgBody {
    enum Part {
        case item(text: String, number: Int?, isChecked: Bool?)
        case prose(html: String)
        case unread(String)
    }

    /// Each with the number of list items around it.
    private(set) var parts: [(part: Part, depth: Int, line: Int)] = []
    private var lines: ArraySlice<TextLine>
    private let inline: OrgInline
    /// The indentation of each open item's bullet.
    private var items: [Int] = []
    /// Whether the code before the next `#+RESULTS:` keeps them from export.
    private var hidesResults = false
    /// What `#+NAME:` and `#+HEADER:` lines have said of the block that follows them.
    private var blockName: String?
    private var blockArguments = ""
    /// The `#+CAPTION:` lines just before it.
    private var caption: [String] = []
    /// A drawer that opens after this is only text.
    private let lastDrawerEnd: Int
    private var export: OrgExport { inline.export }

    init(_ lines: ArraySlice<TextLine>, inline: OrgInline) {
        (self.lines, self.inline) = (lines, inline)
        lastDrawerEnd = lines.lastIndex { $0.content.spells(":end:") } ?? -1
        var blanks = 0
        while let line = self.lines.first {
            blanks = line.isBlank ? blanks + 1 : 0
            if blanks == 2 { items = [] }
            guard !line.isBlank else {
                self.lines.removeFirst()
                caption = []
                continue
            }
            let (width, text) = line.indentation(tabWidth: 8)
            while let last = items.last, last >= width { items.removeLast() }
            let depth = items.count
            export.line = line.number
            if let part = read(text, width: width) { parts.append((part, depth, line.number)) }
            if !text.has("#+") || text.has("#+begin_") { (blockName, blockArguments, caption) = (nil, "", []) }
        }
    }

    private static func isDrawer(_ text: ByteView) -> Bool {
        text.count > 2 && text[0] == ":" && text.last == UInt8(ascii: ":")
            && text.part(1..<text.count - 1).allSatisfy { $0.isLetterOrDigit || $0 >= 0x80 || $0 == "_" || $0 == "-" }
    }

    private static func isFixed(_ text: ByteView) -> Bool { text.has(": ") || text.spells(":") }
    private static func isComment(_ text: ByteView) -> Bool {
        text.has("# ") || text.spells("#") || text.has("clock: [") || text.has("%%(")
    }
    private static func isRule(_ text: ByteView) -> Bool { text.count >= 5 && text.allSatisfy { $0 == "-" } }

    private static func startsBlock(_ text: ByteView) -> Bool {
        text.isEmpty || text.has("#+") || text.has("|") || isComment(text) || isFixed(text) || isDrawer(text)
            || isRule(text) || text.has("\\begin{")
            || text.listMarkerLength != nil
    }

    private mutating func take(while test: (TextLine) -> Bool) -> ArraySlice<TextLine> {
        let taken = lines.prefix(while: test)
        lines.removeFirst(taken.count)
        return taken
    }

    /// The rest of the paragraph that starts on the first line.
    private mutating func paragraph(_ start: ByteView) -> String {
        lines.removeFirst()
        let bullet = items.last ?? -1
        let rest = take {
            !Self.startsBlock($0.content) && Self.footnote(definedIn: $0) == nil
                && $0.indentation(tabWidth: 8).width > bullet
        }
        return export.withoutLoneTimestamps(([start] + rest.map(\.content)).map(\.string).joined(separator: "\n"))
    }

    private mutating func read(_ text: ByteView, width: Int) -> Part? {
        if text.has("#+begin_") { return block(text) }
        if skipUnexported(text) { return nil }
        // The short form in brackets is for lists of figures.
        if text.has("#+caption["), let end = text.find("]:") {
            return keyword("caption", text.part(from: end + 2).trimmed.string)
        }
        if let (name, value) = OrgKeywords.keyword(in: text) { return keyword(name, value) }
        if text.has("#+end_") || text.spells(":end:") || opensDrawer(text) {
            lines.removeFirst()
            return nil
        }
        if Self.isFixed(text) {
            let code = take { Self.isFixed($0.indentation().rest) }.map { $0.indentation().rest.dropFirst(2) }
            guard export.allows(.fixedWidth) else { return nil }
            return .prose(html: Self.code(code.map { ByteView(rebasing: $0).string }, language: nil))
        }
        if text.has("|") {
            let rows = take { $0.indentation().rest.has("|") }
            return export.allows(.tables) ? captioned(OrgTable.html(rows, inline: inline)) : nil
        }
        if Self.isRule(text) {
            lines.removeFirst()
            return .prose(html: "<hr>")
        }
        guard let length = text.listMarkerLength else { return prose(text) }
        items.append(width)
        let rest = text.part(from: min(length, text.count)).trimmed
        let box = rest.has("[-] ") ? (false, rest.part(from: 4)) : rest.checkbox
        return .item(text: paragraph(box?.1 ?? rest), number: Int(text.part(0..<length - 2).string), isChecked: box?.0)
    }

    /// A paragraph, which may be a footnote's first, or an image alone.
    private mutating func prose(_ text: ByteView) -> Part {
        if let label = lines.first.flatMap(Self.footnote) {
            let words = paragraph(text.part(from: text.offset(of: "]", from: 0) + 1))
            return .prose(html: "<p>\(inline.mark(defining: label)) \(inline.html(words))</p>")
        }
        let html = inline.html(paragraph(text))
        let isImage = html.hasPrefix("<img ") && html.cut(at: ">")?.after == ""
        return isImage ? captioned("<p>\(html)</p>") : .prose(html: "<p>\(html)</p>")
    }

    /// Emacs shows the caption of an image, a table or a source block, and no other.
    private func captioned(_ html: String, isCode: Bool = false) -> Part {
        guard !caption.isEmpty else { return .prose(html: html) }
        inline.hasProseMarkup = true
        let words = "<figcaption>\(inline.html(caption.joined(separator: " ")))</figcaption>"
        let figure = isCode ? "<figure class=\"code\">" : "<figure>"
        return .prose(html: figure + (html.hasPrefix("<p>") ? html + words : words + html) + "</figure>")
    }

    private mutating func keyword(_ name: String, _ value: String) -> Part? {
        lines.removeFirst()
        switch name {
        case "include": return .unread("#+INCLUDE is not read; put that file's text here")
        case "name": blockName = value
        case "caption": caption.append(value)
        case "header", "headers": blockArguments += " " + value
        case "call": _ = showsCode(language: "", arguments: value, usual: "results")
        case "email", "latex", "beamer", "ascii", "odt", "texinfo": export.withholdsText = true
        default: break
        }
        return nil
    }

    /// Also notes whether the code's results are shown.
    private mutating func showsCode(language: String, arguments: String, usual: String) -> Bool {
        let shown = export.exports(language: language, own: arguments + blockArguments, usual: usual)
        hidesResults = !shown.results
        if hidesResults, let blockName { export.hiddenResults.insert(blockName) }
        return shown.code
    }

    private mutating func takeBlock(_ kind: String) -> ArraySlice<TextLine> {
        lines.removeFirst()
        defer { lines = lines.dropFirst() }
        return take { !$0.content.has("#+end_") || $0.content.part(from: 6).lowercasedString != kind }
    }

    private mutating func block(_ opening: ByteView) -> Part? {
        let words = opening.part(from: 8).lowercasedString.words
        let kind = words.first ?? ""
        let inside = takeBlock(kind)
        let margin = inside.filter { !$0.isBlank }.map { $0.whole.skip(from: 0, while: \.isSpace) }.min() ?? 0
        let written = inside.map { line in
            let text = line.whole.part(from: min(margin, line.whole.count))
            // A comma keeps a line from being taken for a heading or a keyword.
            let start = text.skipSpaces(from: 0)
            let isGuarded = text.has(",*", at: start) || text.has(",#+", at: start)
            return isGuarded ? text.part(0..<start).string + text.part(from: start + 1).string : text.string
        }
        switch kind {
        case "src":
            let language = words.dropFirst().first.flatMap { $0.hasPrefix(":") ? nil : $0 }
            let isShown = showsCode(language: language ?? "", arguments: opening.string, usual: "code")
            return export.allows(isShown) ? captioned(source(written, language: language), isCode: true) : nil
        case "example": return .prose(html: Self.code(written, language: nil))
        case "export", "comment":
            return export.allows(words == ["export", "html"]) ? .prose(html: written.joined(separator: "\n")) : nil
        case "verse":
            let verses = export.text(of: written.joined(separator: "\n")).pieces(between: "\n")
            return .prose(html: "<p>\(verses.map(inline.html).joined(separator: "<br>"))</p>")
        default:
            // The inner lines cannot close this kind of block, so only blocks of ever new kinds nest.
            guard inline.nesting < 16 else {
                return .unread("blocks are nested past the limit of 16, so this one is left out")
            }
            inline.nesting += 1
            defer { inline.nesting -= 1 }
            let html = OrgBody(inside, inline: inline).html
            return .prose(html: kind == "center" ? html : "<blockquote>\(html)</blockquote>")
        }
    }

    /// Everything as HTML, for a body whose items are not rows.
    var html: String {
        parts.map { part, _, _ in
            switch part {
            case .item(let text, let number, _): "<p>\(number.map { "\($0)." } ?? "•") \(inline.html(text))</p>"
            case .prose(let html): html
            case .unread: ""
            }
        }.joined()
    }

    private func source(_ lines: [String], language: String?) -> String {
        guard inline.highlightsCode, let language else { return Self.code(lines, language: language) }
        let html = MarkdownFile.html(ofCode: lines.joined(separator: "\n") + "\n", language: language)
        if html.holds("<span") { inline.hasProseMarkup = true }
        return html
    }

    private static func code(_ lines: [String], language: String?) -> String {
        let name = language.map { " class=" + Escaping.html.quoted("language-" + $0) } ?? ""
        return "<pre><code\(name)>\(Escaping.html(lines.joined(separator: "\n")))\n</code></pre>"
    }
}

/// What is passed over whole.
extension OrgBody {
    /// Takes the comment, drawer, results or footnote that starts on the first line, if Emacs would not export it.
    private mutating func skipUnexported(_ text: ByteView) -> Bool {
        if Self.isComment(text) {
            lines.removeFirst()
        } else if isHiddenDrawer(text) {
            skip { $0.spells(":end:") }
        } else if text.has("#+results"), areHidden(results: text) {
            skipResults()
        } else if text.has("\\begin{"), !export.options.shows(.latex) {
            let end = "\\end{" + text.part(from: 7).string.before("}") + "}"
            skip { $0.find(end) != nil }
        } else if let label = lines.first.flatMap(Self.footnote), !export.citedFootnotes.contains(label) {
            skipFootnote()
        } else {
            return false
        }
        export.withholdsText = true
        return true
    }

    private mutating func skip(through isLast: (ByteView) -> Bool) {
        lines = lines.drop { !isLast($0.content) }.dropFirst()
    }

    private func opensDrawer(_ text: ByteView) -> Bool {
        Self.isDrawer(text) && !text.spells(":end:") && lines.startIndex < lastDrawerEnd
    }

    private func isHiddenDrawer(_ text: ByteView) -> Bool {
        text.spells(":logbook:") || text.spells(":properties:")
            || (opensDrawer(text) && !export.options.shows(.drawers, named: text.part(1..<text.count - 1).string))
    }

    private mutating func areHidden(results keyword: ByteView) -> Bool {
        defer { hidesResults = false }
        guard let name = keyword.string.pieces(between: ":").last?.trimmed.nonEmpty else { return hidesResults }
        return export.hiddenResults.contains(name)
    }

    private mutating func skipResults() {
        caption = []
        lines = lines.dropFirst().drop { $0.content.has("#+") && OrgKeywords.keyword(in: $0.content) != nil }
        guard let first = lines.first?.content else { return }
        if first.has("#+begin_") {
            _ = takeBlock(first.part(from: 8).lowercasedString.words.first ?? "")
        } else if opensDrawer(first) {
            skip { $0.spells(":end:") }
        } else {
            _ = take { !$0.isBlank && !$0.content.has("#+") }
        }
    }

    /// The label of a footnote's definition, which starts in the first column.
    static func footnote(definedIn line: TextLine) -> String? {
        guard line.whole.has("[fn:") else { return nil }
        let end = line.whole.skip(from: 4) { $0 != "]" && $0 != ":" }
        return line.whole.at(end) == "]" ? line.whole.part(4..<end).string : nil
    }

    /// A definition runs to the next one, or to two blank lines.
    private mutating func skipFootnote() {
        var blanks = 0
        lines = lines.dropFirst().drop { line in
            blanks = line.isBlank ? blanks + 1 : 0
            return blanks < 2 && Self.footnote(definedIn: line) == nil
        }
    }
}
