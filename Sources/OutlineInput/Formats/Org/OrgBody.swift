import OutlineBytes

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
    private var hidesResults = false

    init(_ lines: ArraySlice<TextLine>, inline: OrgInline) {
        (self.lines, self.inline) = (lines, inline)
        var blanks = 0
        while let line = self.lines.first {
            blanks = line.isBlank ? blanks + 1 : 0
            if blanks == 2 { items = [] }
            guard !line.isBlank else {
                self.lines.removeFirst()
                continue
            }
            let (width, text) = line.indentation(tabWidth: 8)
            while let last = items.last, last >= width { items.removeLast() }
            let depth = items.count
            if let part = read(text, width: width) { parts.append((part, depth, line.number)) }
        }
    }

    private static func isDrawer(_ text: ByteView) -> Bool {
        text.count > 2 && text[0] == ":" && text.last == UInt8(ascii: ":")
            && text.part(1..<text.count - 1).allSatisfy { $0.isLetterOrDigit || $0 == "_" || $0 == "-" }
    }

    private static func isFixed(_ text: ByteView) -> Bool { text.has(": ") || text.spells(":") }
    private static func isComment(_ text: ByteView) -> Bool {
        text.has("# ") || text.spells("#") || text.has("clock: [")
    }
    private static func isRule(_ text: ByteView) -> Bool { text.count >= 5 && text.allSatisfy { $0 == "-" } }

    private static func startsBlock(_ text: ByteView) -> Bool {
        text.isEmpty || text.has("#+") || text.has("|") || isComment(text) || isFixed(text) || isDrawer(text)
            || isRule(text)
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
        let rest = take { !Self.startsBlock($0.content) && $0.indentation(tabWidth: 8).width > bullet }
        return ([start] + rest.map(\.content)).map(\.string).joined(separator: "\n")
    }

    private mutating func read(_ text: ByteView, width: Int) -> Part? {
        if text.has("#+begin_") { return block(text) }
        if let (name, _) = OrgFile.keyword(in: text) {
            lines.removeFirst()
            if name.hasPrefix("results"), hidesResults, let first = lines.first, !first.isBlank {
                if first.content.has("#+begin_") { _ = block(first.content) } else { _ = take { !$0.isBlank } }
            }
            return name == "include" ? .unread("#+INCLUDE is not read; put that file's text here") : nil
        }
        if Self.isComment(text) || text.spells(":end:") || text.has("#+end_") {
            lines.removeFirst()
            return nil
        }
        if Self.isDrawer(text), text.spells(":logbook:") || text.spells(":properties:") {
            _ = take { !$0.content.spells(":end:") }
            return nil
        }
        if Self.isDrawer(text), lines.prefix(1000).contains(where: { $0.content.spells(":end:") }) {
            lines.removeFirst()
            return nil
        }
        if Self.isFixed(text) {
            let code = take { Self.isFixed($0.indentation().rest) }.map { $0.indentation().rest.dropFirst(2) }
            return .prose(html: Self.code(code.map { ByteView(rebasing: $0).string }, language: nil))
        }
        if text.has("|") { return .prose(html: table(take { $0.indentation().rest.has("|") })) }
        if Self.isRule(text) {
            lines.removeFirst()
            return .prose(html: "<hr>")
        }
        guard let length = text.listMarkerLength else { return .prose(html: "<p>\(inline.html(paragraph(text)))</p>") }
        items.append(width)
        let rest = text.part(from: min(length, text.count)).trimmed
        let box = rest.has("[-] ") ? (false, rest.part(from: 4)) : rest.checkbox
        return .item(text: paragraph(box?.1 ?? rest), number: Int(text.part(0..<length - 2).string), isChecked: box?.0)
    }

    private mutating func block(_ opening: ByteView) -> Part? {
        let words = opening.part(from: 8).lowercasedString.words
        let kind = words.first ?? ""
        lines.removeFirst()
        let inside = take { !$0.content.has("#+end_") || $0.content.part(from: 6).lowercasedString != kind }
        lines = lines.dropFirst()
        let margin = inside.filter { !$0.isBlank }.map { $0.whole.skip(from: 0, while: \.isSpace) }.min() ?? 0
        let written = inside.map { line in
            let text = line.whole.part(from: min(margin, line.whole.count))
            // A comma keeps a line from being taken for a heading or a keyword.
            let start = text.skipSpaces(from: 0)
            let isGuarded = text.has(",*", at: start) || text.has(",#+", at: start)
            return isGuarded ? text.part(0..<start).string + text.part(from: start + 1).string : text.string
        }
        switch kind {
        case "comment": return nil
        case "src":
            let exports = words.firstIndex(of: ":exports").flatMap { words.dropFirst($0 + 1).first }
            hidesResults = exports == "none" || exports == "code"
            let language = words.dropFirst().first.flatMap { $0.hasPrefix(":") ? nil : $0 }
            return exports == "none" || exports == "results"
                ? nil : .prose(html: Self.code(written, language: language))
        case "example": return .prose(html: Self.code(written, language: nil))
        case "export": return words.last == "html" ? .prose(html: written.joined(separator: "\n")) : nil
        case "verse": return .prose(html: "<p>\(written.map(inline.html).joined(separator: "<br>"))</p>")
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
    private var html: String {
        parts.map { part, _, _ in
            switch part {
            case .item(let text, let number, _): "<p>\(number.map { "\($0)." } ?? "•") \(inline.html(text))</p>"
            case .prose(let html): html
            case .unread: ""
            }
        }.joined()
    }

    private static func code(_ lines: [String], language: String?) -> String {
        let name = language.map { " class=" + Escaping.html.quoted("language-" + $0) } ?? ""
        return "<pre><code\(name)>\(Escaping.html(lines.joined(separator: "\n")))\n</code></pre>"
    }

    private func table(_ lines: ArraySlice<TextLine>) -> String {
        let rows = lines.map { $0.indentation().rest }.drop { $0.has("|-") }
        let headEnd = rows.dropLast().firstIndex { $0.has("|-") } ?? 0
        let html = rows.indices.filter { !rows[$0].has("|-") }.map { index in
            let (text, tag) = (rows[index].part(from: 1).string, index < headEnd ? "th" : "td")
            let cells = (text.before(suffix: "|") ?? text).pieces(between: "|")
            return "<tr>" + cells.map { "<\(tag)>\(inline.html($0.trimmed))</\(tag)>" }.joined() + "</tr>"
        }
        return "<table>\(html.joined())</table>"
    }
}
