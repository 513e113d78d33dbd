import OutlineBytes
import OutlineCore
import OutlineHTML

/// Org's emphasis and links, as HTML.
final class OrgInline {
    let export: OrgExport
    private let targets: [String: String]
    private let abbreviations: [String: String]
    private var slugger = Slugger()
    /// How many blocks are open around the text.
    var nesting = 0
    var highlightsCode = false
    /// Whether any footnote, figure or coloured code has been written.
    var hasProseMarkup = false
    /// The labels of the footnotes whose text has been written.
    private var definedFootnotes = Set<String>()

    private static let tags: [UInt8: String] = [42: "b", 47: "i", 95: "u", 43: "s", 61: "code", 126: "code"]
    private static let signs = ByteSet("*/_+=~[\\@$hw", controls: true)
    /// Org's way to keep a sign from being markup.
    static let escape = "\u{200B}"

    /// `links` are the values of `#+LINK:`.
    init(export: OrgExport, targets: [String: String], links: [String]) {
        (self.export, self.targets) = (export, targets)
        abbreviations = Dictionary(links.compactMap { $0.cut(at: " ").map { ($0.before, $0.after.trimmed) } }) { $1 }
    }

    /// The text with each link's description in its place.
    static func words(of text: String) -> String {
        text.pieces(between: "[[").enumerated().map { $0 == 0 ? $1 : $1.cut(at: "][")?.after ?? $1 }.joined()
    }

    func html(_ text: String) -> String {
        let exported = export.text(of: text)
        return String.build { output in exported.withBytes { write($0, to: output, depth: 0) } }.replacingEach(
            Self.escape, with: "")
    }

    /// The address and description of a text that is one link to another site and no more.
    func soleLink(in text: String) -> (address: String, description: String)? {
        guard let (target, description) = text.after(prefix: "[[")?.before(suffix: "]]")?.cut(at: "]["),
            !description.holds("]]"),
            let address = address(of: target), !address.hasPrefix("#")
        else { return nil }
        return (address, description)
    }

    private func write(_ text: ByteView, to output: ByteBuffer, depth: Int) {
        // For each closer, a place before which it is known not to be. This keeps a long paragraph linear.
        var (index, searched) = (0, [UInt8: Int]())
        var finder = CloserFinder(text)
        while index < text.count {
            let stop = Self.signs.firstIndex(in: text, from: index)
            Escaping.html.write(text.part(index..<stop), to: output)
            guard stop < text.count else { return }
            if let end = writeLaTeX(at: stop, finder: &finder, to: output) {
                index = end
                continue
            }
            let isHopeless = depth > 8 || searched[text[stop]] == text.count
            if !isHopeless, let end = writeMarkup(text, at: stop, to: output, depth: depth, searched: &searched) {
                index = end
            } else {
                output.append(text[stop])
                index = stop + 1
            }
        }
    }

    /// A named symbol becomes its character, and a formula is marked for a later stage to render.
    private func writeLaTeX(at start: Int, finder: inout CloserFinder, to output: ByteBuffer) -> Int? {
        let text = finder.text
        if export.options.shows(.entities), let (characters, end) = OrgEntities.entity(in: text, at: start) {
            Escaping.html.write(characters, to: output)
            return end
        }
        let isFormula = text[start] == "$" || text.has("\\(", at: start) || text.has("\\[", at: start)
        let end =
            isFormula
            ? finder.endOfLaTeX(at: start)
            : text.has("\\begin{", at: start) ? finder.end(of: "\\end{", from: start) : nil
        guard var end else { return nil }
        if !isFormula { end = min(text.offset(of: "}", from: end - 1) + 1, text.count) }
        hasProseMarkup = true
        output.append("<span class=\"arithmatex\">\(Escaping.html(text.part(start..<end).string))</span>")
        return end
    }

    /// The mark that starts a footnote's own text, and to which its references lead.
    func mark(defining label: String) -> String { "\(anchor(defining: label))<sup>\(Escaping.html(label))</sup>" }

    private func anchor(defining label: String) -> String {
        definedFootnotes.insert(label)
        hasProseMarkup = true
        return "<span id=\(Escaping.html.quoted("fn." + label))></span>"
    }

    /// - Parameter inside: what follows `[fn:`, which is a label, or a label and a text with a colon between them.
    private func writeFootnote(_ inside: ByteView, to output: ByteBuffer, depth: Int) {
        let colon = inside.offset(of: ":", from: 0)
        let label = inside.upTo(colon).string
        if colon < inside.count {
            output.append(" (" + (label.isEmpty ? "" : anchor(defining: label)))
            write(inside.part(from: colon + 1).trimmed, to: output, depth: depth + 1)
            output.append(")")
        } else if definedFootnotes.contains(label) {
            let address = Escaping.html.quoted("#fn." + label.percentEncoded)
            output.append("<sup class=\"footnote-ref\"><a href=\(address)>\(Escaping.html(label))</a></sup>")
        } else {
            output.append("<sup>\(Escaping.html(label))</sup>")
        }
    }

    private func writeMarkup(
        _ text: ByteView, at start: Int, to output: ByteBuffer, depth: Int, searched: inout [UInt8: Int]
    ) -> Int? {
        let sign = text[start]
        func find(_ closer: String, from: Int) -> Int? {
            let found = text.find(closer, from: from)
            if found == nil { searched[sign] = text.count }
            return found
        }
        if let end = Address.endOfBareURL(in: text, at: start) {
            let address = text.part(start..<end).string.before(Self.escape)
            output.append(
                "<a href=\(Escaping.html.quoted(address.hasPrefix("www.") ? "http://" + address : address))>\(Escaping.html(address))</a>"
            )
            return start + address.utf8.count
        }
        if text.has("\\\\", at: start), case let end = text.skip(from: start + 2, while: { $0 == " " }),
            end == text.count || text[end] == "\n"
        {
            output.append("<br>")
            return end
        }
        if text.has("[[", at: start), let end = find("]]", from: start) {
            let inside = text.part(start + 2..<end).string
            let (target, description) = inside.cut(at: "][") ?? (inside, "")
            writeLink(to: target.squeezed, description: description, to: output, depth: depth)
            return end + 2
        }
        if text.has("[fn:", at: start) {
            let end = CloserFinder(text).endOfBrackets(at: start)
            guard text[end - 1] == "]" else {
                searched[sign] = text.count
                return nil
            }
            writeFootnote(text.part(start + 4..<end - 1), to: output, depth: depth)
            return end
        }
        if text.has("@@html:", at: start), let end = find("@@", from: start + 2) {
            output.append(text.part(start + 7..<end))
            return end + 2
        }
        guard let tag = Self.tags[sign], Self.opensEmphasis(text, at: start) else { return nil }
        guard let closing = Self.closingOfEmphasis(text, at: start) else {
            searched[sign] = text.count
            return nil
        }
        let inside = text.part(start + 1..<closing)
        output.append("<\(tag)>")
        if tag == "code" {
            Escaping.html.write(inside, to: output)
        } else {
            write(inside, to: output, depth: depth + 1)
        }
        output.append("</\(tag)>")
        return closing + 1
    }

    static func opensEmphasis(_ text: ByteView, at start: Int) -> Bool {
        (start == 0 || text[start - 1].isSpace || "-({'\"".utf8.contains(text[start - 1]))
            && text.at(start + 1) > 32 && !text.has("\u{200B}", at: start + 1) && start + 2 < text.count
    }

    static func closingOfEmphasis(_ text: ByteView, at start: Int) -> Int? {
        (start + 2..<text.count).first { index in
            text[index] == text[start] && !text[index - 1].isSpace
                && (text.at(index + 1) <= 32 || "-.,;:!?')}[\"\\".utf8.contains(text[index + 1]))
        }
    }

    private func writeLink(to target: String, description: String, to output: ByteBuffer, depth: Int) {
        let address = address(of: target)
        let isImage = ["png", "jpg", "jpeg", "gif", "svg", "webp"].contains { target.lowercased().hasSuffix("." + $0) }
        if let address, isImage, description.isEmpty {
            return output.append("<img src=\(Escaping.html.quoted(address)) alt=\"\">")
        }
        if let address { output.append("<a href=\(Escaping.html.quoted(address))>") }
        if description.isEmpty || description.holds("://") {
            Escaping.html.write(description.nonEmpty ?? target.after(prefix: "*") ?? target, to: output)
        } else {
            description.withBytes { write($0, to: output, depth: depth + 1) }
        }
        if address != nil { output.append("</a>") }
    }

    /// Nil for what only Emacs can follow.
    private func address(of target: String) -> String? {
        let (scheme, rest) = target.cut(at: ":") ?? ("", target)
        if let pattern = abbreviations[scheme] {
            return pattern.holds("%s") ? pattern.replacingEach("%s", with: rest) : pattern + rest
        }
        if scheme == "file" || target.hasPrefix("./") || target.hasPrefix("../") || target.hasPrefix("/") {
            return (scheme == "file" ? rest : target).before("::")
        }
        if scheme == "doi" { return "https://doi.org/" + rest }
        if rest.hasPrefix("//") || ["mailto", "tel", "news"].contains(scheme) { return target }
        let name = scheme == "id" ? rest : target.after(prefix: "#") ?? target
        if let id = targets[name] ?? targets[OrgFile.slug(name, with: &slugger)] { return "#" + id }
        return nil
    }
}
