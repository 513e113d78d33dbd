import OutlineBytes
import OutlineHTML
import OutlineInput

extension Export {
    /// Headings stay headings where the file was Markdown, and every other row is a list item.
    func writeMarkdown() {
        output.append("---\ntitle: \(Escaping.json.quoted(document.title))\n---\n\n")
        writeBlock(markdown(of: document.intro), indentation: 0)
        // The indentation of the content of each open row.
        var indentations: [Int] = []
        // With rows left out, a note cannot be woven between them, and is written in one piece.
        let weaves = rows.count == document.rows.count
        var afters: [RichText] = []
        func close(to level: Int) {
            while indentations.count > level {
                indentations.removeLast()
                writeBlock(markdown(of: afters.removeLast()), indentation: indentations.last ?? 0)
            }
        }
        defer { close(to: 0) }
        for row in rows {
            let (record, details) = (document.rows[row], document.details(of: row))
            close(to: level(of: row))
            afters.append(weaves ? details.after : .empty)
            let outer = indentations.last ?? 0
            let title = linkedTitle(of: row)
            if document.isProse, record.heading > 0, outer == 0 {
                let id = record.sourceID.isEmpty ? "" : " {#\(document.string(record.sourceID))}"
                writeBlock(String(repeating: "#", count: Int(record.heading)) + " " + title + id, indentation: 0)
                indentations.append(0)
            } else {
                let marker = details.number.map { "\($0). " } ?? "- "
                indent(outer)
                // An empty item cannot start a list straight after text, so it holds an empty tag.
                output.append(
                    marker + (record.isChecked.map { $0 ? "[x] " : "[ ] " } ?? "") + (title.isEmpty ? "<b></b>" : title)
                        + "\n")
                indentations.append(outer + marker.utf8.count)
            }
            let fields = attributes(of: row) { $0 == .shown }.map { Self.escaped($0.name + ": " + $0.value.squeezed) }
            let feed = details.feed.isEmpty ? [] : ["[Feed](\(Self.destination(document.string(details.feed))))"]
            writeBlock(
                markdown(of: weaves ? details.lead ?? details.note : details.note), indentation: indentations.last!)
            writeBlock((fields + feed).joined(separator: "\\\n"), indentation: indentations.last!)
        }
    }

    private func writeBlock(_ block: String, indentation: Int) {
        guard !block.isEmpty else { return }
        if !output.view.has("\n\n", at: output.count - 2) { output.append("\n") }
        for line in block.utf8.split(separator: 10, omittingEmptySubsequences: false) {
            indent(line.isEmpty ? 0 : indentation)
            output.append(String(decoding: line, as: UTF8.self) + "\n")
        }
        output.append("\n")
    }

    private func linkedTitle(of row: Int) -> String {
        let (html, link) = (document[document.rows[row].title.html], document.string(document.details(of: row).link))
        let title = Self.markdown(ofHTML: html, lineBreak: "<br>")
        if link.isEmpty { return title }
        return html.find("<a ") == nil
            ? "[\(title)](\(Self.destination(link)))" : "\(title) [↗](\(Self.destination(link)))"
    }

    private func markdown(of note: RichText) -> String {
        if note.isMarkdown, document.isProse { return document.string(note.source) }
        let html = document[note.html]
        var hasBlocks = false
        HTMLTag.scan(html, tag: { tag, _ in hasBlocks = hasBlocks || (tag.isBlock && tag.name != "p") })
        // Markdown's own lists and headings would come back as rows, so such a note stays HTML.
        return hasBlocks ? "<div>\(html.string)</div>" : Self.markdown(ofHTML: html, lineBreak: "<br>\n").trimmed
    }

    /// Tags that Markdown has no sure spelling for stay as they are, which it allows.
    private static func markdown(ofHTML html: ByteView, lineBreak: String) -> String {
        let marks = ["b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~"]
        var (result, closers) = ("", [String]())
        HTMLTag.scan(html) { text in
            let words = String.build { Entities.decode(text, into: $0) }
            if closers.last == formulaEnd {
                result += withDollars(words)
                return
            }
            result += closers.last == "`" ? words : escaped(words, startsLine: result.isEmpty || result.hasSuffix("\n"))
        } tag: { tag, start in
            let raw = html.part(start..<tag.end).string
            switch tag.name {
            case "br": result += lineBreak
            case "p": result += tag.isClosing ? "\n\n" : ""
            case "img":
                result +=
                    "![\(escaped(tag.value(of: "alt", in: html) ?? ""))](\(destination(tag.value(of: "src", in: html) ?? "")))"
            case _ where tag.isClosing: result += closers.popLast().flatMap { $0 == formulaEnd ? nil : $0 } ?? ""
            case "span" where tag.value(of: "class", in: html) == "arithmatex": closers.append(formulaEnd)
            case "a":
                result += result.hasSuffix("!") ? "&#8288;[" : "["
                closers.append("](\(destination(tag.value(of: "href", in: html) ?? "")))")
            default:
                // Emphasis marks are only sure around plain words.
                let end = html.skip(from: tag.end) { $0 != "<" }
                let isSimple =
                    html.has("</", at: end) && html.at(tag.end).isLetterOrDigit && html.at(end - 1).isLetterOrDigit
                    && html.at(start - 1) != ">" && html.at(end + tag.name.utf8.count + 3) != "<"
                let isCode =
                    tag.name == "code" && html.has("</", at: end) && end > tag.end
                    && html.part(tag.end..<end).find("`") == nil && !result.hasSuffix("`")
                let mark = isCode ? "`" : isSimple ? marks[tag.name] : nil
                result += mark ?? raw
                closers.append(mark ?? "</\(tag.name)>")
            }
        }
        return result
    }

    /// It stands among the closers while a formula is open, whose text is not Markdown.
    private static let formulaEnd = "$"

    /// A formula between the signs that plain Markdown has.
    static func withDollars(_ formula: String) -> String {
        let signs = [("\\(", "\\)", "$"), ("\\[", "\\]", "$$")]
        let respelled = signs.lazy.compactMap { open, close, sign in
            formula.after(prefix: open)?.before(suffix: close).map { sign + $0.trimmed + sign }
        }
        return respelled.first ?? formula
    }

    private static let special = ByteSet("\\`*_[]<>&~|")

    private static func escaped(_ text: String, startsLine: Bool = true) -> String {
        text.withBytes { bytes in
            // At the start of a line, these would begin a heading, a list or a rule.
            let marker = bytes.skip(from: bytes.skipSpaces(from: 0)) { $0.isDigit }
            let blockMarker = startsLine && "#-+=.)".utf8.contains(bytes.at(marker)) ? marker : -1
            let hasDollars = bytes.count { $0 == "$" } > 1
            return String.build { output in
                for (index, byte) in bytes.enumerated() {
                    if special.contains(byte) || (hasDollars && byte == "$") || index == blockMarker {
                        output.append(UInt8(ascii: "\\"))
                    }
                    output.append(byte)
                }
            }
        }
    }

    private static let inDestination = Escaping([
        "(": "\\(", ")": "\\)", " ": "%20", "<": "%3C", ">": "%3E", "\\": "%5C",
    ])
    private static func destination(_ address: String) -> String { inDestination(address) }
}
