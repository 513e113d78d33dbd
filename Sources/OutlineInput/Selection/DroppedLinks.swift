import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// Takes away the links to dropped rows, since a list of contents or a block reference would tell of them.
struct DroppedLinks {
    /// The title of each dropped row by its ids, for each document by its path without a suffix.
    private var rows: [String: [String: String]] = [:]
    /// The title of each document that has no row left.
    private var documents: [String: String] = [:]

    init(_ parts: [Part]) {
        for part in parts where part.isKept.contains(false) {
            let (document, stem) = (part.original, Self.stem(of: part.original.path))
            if !part.isKept.contains(true), parts.count > 1 { documents[stem] = document.title }
            guard parts.count > 1 || document.allText.find("#") != nil else { continue }
            let names = part.isKept.indices.filter { !part.isKept[$0] }.map { (name: part.ids[$0].string, row: $0) }
            for (name, row) in names + document.prose.anchors where !part.isKept[row] {
                rows[stem, default: [:]][name] = document.string(document.rows[row].title.plain)
            }
        }
    }

    /// `guide.md`, `guide.html`, `guide/` and `guide/index.md` may all be one page.
    private static func stem(of path: String) -> String {
        let absolute = Path.isAbsolute(path) ? path : Path.join(Files.resolved(".") ?? "", path)
        let stem = Path.droppingSuffix(Path.confined(absolute) ?? path)
        return ["index", "README"].contains(Path.name(of: stem)) ? Path.folder(of: stem) : stem
    }

    /// The title of what an address leads to, if that is dropped.
    private func title(at address: String, from path: String) -> String? {
        guard address.withBytes(Address.isLocal) else { return nil }
        let stem = stem(of: address, from: path)
        return address.cut(at: "#").flatMap { rows[stem]?[$0.after.percentDecoded] } ?? documents[stem]
    }

    /// A vault's embed is a copy of some rows, which ends with a link to them.
    private func withoutEmbeds(_ html: ByteView, path: String) -> String? {
        guard html.find("class=\"embed\"") != nil else { return nil }
        var (quotes, cuts, lastLink) = ([Int?](), [Range<Int>](), "")
        HTMLTag.scan(html) { tag, start in
            if tag.name == "a", let address = tag.value(of: "href", in: html) { lastLink = address }
            guard tag.name == "blockquote" else { return }
            guard tag.isClosing else { return quotes.append(tag.value(of: "class", in: html) == "embed" ? start : nil) }
            guard case let opening?? = quotes.popLast(), losesRows(lastLink, from: path) else { return }
            cuts = cuts.filter { $0.upperBound <= opening } + [opening..<tag.end]
        }
        guard !cuts.isEmpty else { return nil }
        return zip([0] + cuts.map(\.upperBound), cuts.map(\.lowerBound) + [html.count]).map {
            html.part($0..<$1).string
        }.joined(separator: "<p>…</p>")
    }

    private func losesRows(_ address: String, from path: String) -> Bool { rows[stem(of: address, from: path)] != nil }

    private func stem(of address: String, from path: String) -> String {
        let file = address.before("#").before("?").percentDecoded
        guard Path.isAbsolute(file) else {
            return Self.stem(of: file.isEmpty ? path : Path.join(Path.folder(of: path), file))
        }
        // Such a link starts from the top of the project, which is one of the folders above the file.
        let stems = Path.folders(above: Self.stem(of: path) + "/x").reversed().map { Self.stem(of: "/" + $0 + file) }
        return stems.first { rows[$0] != nil || documents[$0] != nil } ?? file
    }

    /// Words of the author's own stay, as text. Those that repeat the dropped row become "…".
    func remove(from document: inout Document) {
        guard !rows.isEmpty || !documents.isEmpty else { return }
        let (path, isProse) = (document.path, document.isProse)
        document.rewriteTexts { withoutEmbeds($0, path: path) }
        document.rewriteTexts { html in
            var (result, copied) = ("", 0)
            var open: (start: Int, end: Int, title: String)?
            HTMLTag.scan(html) { tag, start in
                guard tag.name == "a" else { return }
                if let (linkStart, wordsStart, title) = open {
                    let words = html.part(wordsStart..<start)
                    let (text, other) = (HTMLTag.text(of: words).squeezed.lowercased(), title.squeezed.lowercased())
                    let repeats = !isProse || text.holds(String(other.prefix(12))) || other.holds(text)
                    result += html.part(copied..<linkStart).string + (repeats ? "…" : words.string)
                    (open, copied) = (nil, tag.end)
                } else if let title = tag.value(of: "href", in: html).flatMap({ title(at: $0, from: path) }) {
                    open = (start, tag.end, title)
                }
            }
            return copied == 0 ? nil : result + html.part(from: copied).string
        }
        for index in document.details.indices where !document.details[index].link.isEmpty {
            if title(at: document.string(document.details[index].link), from: path) != nil {
                document.details[index].link = Span()
            }
        }
    }
}
