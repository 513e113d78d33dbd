import OutlineBytes
import OutlineHTML
import OutlineMarkdown

extension TextSyntax {
    init(_ markup: ReadOptions.Markup) {
        switch markup {
        case .auto: self = .auto
        case .html: self = .html
        case .markdown: self = .markdown
        case .plain: self = .plain
        }
    }
}

/// Stores a title or note in its plain, HTML and source forms.
package final class RichTextReader {
    private let storage: ByteBuffer
    let sanitizer = Sanitizer()
    private let simple = SimpleMarkup()
    /// The heading level of the last title read, if it began with hashes.
    private(set) var heading: UInt8 = 0

    /// Bytes that may begin markup or a URL, or need escaping.
    private static let signals = ByteSet("<>&*_`[~\\#:.", controls: true)

    private static let markup = ByteSet("<&")

    package init(storage: ByteBuffer = ByteBuffer()) { self.storage = storage }

    func read(_ value: ByteView, as syntax: TextSyntax, place: TextPlace) -> RichText {
        heading = 0
        let value = value.trimmed
        if syntax == .flowingHTML { return read(flowing: value, place: place) }
        let source = storage.store(value)
        if Self.isBare(value, isMarkdown: syntax == .markdown) {
            return RichText(plain: source, html: source, source: source)
        }
        let mayBeMarkdown =
            value.count <= Limits.markdownFragmentBytes
            && (syntax == .markdown || (syntax == .auto && MarkdownSigns.appear(in: value, place: place)))
        if !mayBeMarkdown, syntax != .plain, simple.read(value) {
            guard Self.markup.appears(in: simple.html.view) || !simple.html.view.equals(value) else {
                return RichText(plain: source, html: source, source: source)
            }
            return RichText(
                plain: storage.store(simple.plain.view), html: storage.store(simple.html.view), source: source,
                linksOnlyToWeb: true)
        }
        let rendered = mayBeMarkdown ? markdownHTML(value, place: place) : nil
        let clean =
            rendered?.withBytes { sanitizer.clean($0, as: .flowingHTML, place: place) }
            ?? sanitizer.clean(value, as: syntax, place: place)
        if clean.equals(value), Self.markup.firstIndex(in: clean) == clean.count {
            return RichText(plain: source, html: source, source: source)
        }
        let (html, plainStart) = (storage.store(clean), storage.count)
        CleanHTML.writePlainText(of: clean, to: storage)
        return RichText(plain: storage.span(from: plainStart), html: html, source: source, isMarkdown: rendered != nil)
    }

    /// The HTML that Markdown has become is not what the author wrote, so it is kept only when clean.
    private func read(flowing value: ByteView, place: TextPlace) -> RichText {
        let isSimple = simple.read(flowing: value, place: place)
        let clean = isSimple ? simple.html.view : sanitizer.clean(value, as: .flowingHTML, place: place)
        let (html, plainStart) = (storage.store(clean), storage.count)
        if !Self.markup.appears(in: clean), clean.last?.isSpace != true {
            return RichText(plain: html, html: html, source: html)
        }
        isSimple ? storage.append(simple.plain.view) : CleanHTML.writePlainText(of: clean, to: storage)
        return RichText(plain: storage.span(from: plainStart), html: html, source: html, linksOnlyToWeb: isSimple)
    }

    /// Whether the text is the same in every syntax, as most titles are.
    private static func isBare(_ text: ByteView, isMarkdown: Bool) -> Bool {
        var index = signals.firstIndex(in: text)
        while index < text.count {
            switch text[index] {
            case ":": if text.at(index + 1) == "/" { return false }
            case ".": if text.has("www", at: index - 3) { return false }
            case "#": if index == 0 { return false }
            case "_": if !text.at(index - 1).isLetterOrDigit { return false }
            case "\\": if isMarkdown { return false }
            default: return false
            }
            index = signals.firstIndex(in: text, from: index + 1)
        }
        return true
    }

    private func markdownHTML(_ value: ByteView, place: TextPlace) -> String? {
        guard place == .title else { return MarkdownFile.html(ofNote: value) }
        let hashes = MarkdownSigns.headingLevel(of: value)
        // A word in front keeps "1. Intro" from becoming a list.
        let lines = value.part(from: hashes).trimmed.split(omittingEmptySubsequences: false) { $0 == "\n" }
        let oneLine = "x " + lines.map { ByteView(rebasing: $0).trimmed.string }.joined(separator: "<br>")
        let html = oneLine.withBytes(MarkdownFile.html(ofNote:))?.after(prefix: "<p>x")
        if html != nil { heading = UInt8(hashes) }
        return html
    }

    /// Text that, read with `auto` markup, gives `text` again: the author's own if it does, else the clean HTML.
    package func portableSource(of text: RichText, in document: Document, place: TextPlace) -> String {
        storage.removeAll()
        let (source, html) = (document[text.source], document[text.html])
        let hasControls = source.contains { $0 < 32 && !$0.isSpace }
        if !hasControls, storage.view(read(source, as: .auto, place: place).html.range).equals(html) {
            return source.string
        }
        let startsWithHash = html.at(0) == "#"
        return (startsWithHash ? "&#35;" : "")
            + Self.withoutMarkdownSigns(html.part(from: startsWithHash ? 1 : 0).string)
    }

    /// Apart from a leading `#`, no sign of Markdown is complete without one of these.
    private static let withoutMarkdownSigns = Escaping([
        "*": "&#42;", "_": "&#95;", "`": "&#96;", "]": "&#93;", "~": "&#126;", "|": "&#124;",
    ])
}
