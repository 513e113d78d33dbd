import OutlineBytes
import OutlineHTML
import OutlineInput

extension Export {
    /// Every row is a heading, with its fields as properties and its note as the body.
    func writeOrg() {
        output.append("#+TITLE: \(OrgText.escaped(document.title))\n")
        // Without this, neither Emacs nor treepress would publish the properties.
        if rows.contains(where: hasOrgProperties) { output.append("#+OPTIONS: prop:t\n") }
        writeOrgBody(document.intro)
        for row in rows {
            let (record, details) = (document.rows[row], document.details(of: row))
            var title = OrgText.inline(document[record.title.html]).squeezed
            let link = document.string(details.link)
            let isLinked = link.holds("://") && !title.isEmpty && !title.holds("[") && !title.holds("]")
            title = isLinked ? "[[\(OrgText.target(link))][\(title)]]" : OrgText.guardingHeading(title)
            let words = [
                record.isChecked.map { $0 ? "DONE" : "TODO" }, record.isComment ? "COMMENT" : nil, title.nonEmpty,
            ]
            output.append(
                String(repeating: "*", count: level(of: row) + 1) + " "
                    + words.compactMap(\.self).joined(separator: " ") + "\n")
            let own = [
                ("CUSTOM_ID", document.string(record.sourceID)), ("URL", isLinked ? "" : link),
                ("FEED", document.string(details.feed)),
            ]
            let properties = (own + shownFields(of: row).map { (OrgText.propertyName($0.name), $0.value) }).filter {
                !$0.1.isEmpty
            }
            if !properties.isEmpty {
                output.append(":PROPERTIES:\n" + properties.map { ":\($0): \($1.squeezed)\n" }.joined() + ":END:\n")
            }
            writeOrgBody(details.note)
        }
    }

    private func hasOrgProperties(_ row: Int) -> Bool {
        let details = document.details(of: row)
        return !details.link.isEmpty || !details.feed.isEmpty || !document.fields(of: row).isEmpty
    }

    private func writeOrgBody(_ note: RichText) {
        if !note.isEmpty { output.append(OrgText.body(document[note.html]) + "\n") }
    }
}

/// Clean HTML as Org. A zero-width space is Org's way to keep text from being read as markup.
private enum OrgText {
    private static let escape = "\u{200B}"
    private static let marks = [
        "b": "*", "strong": "*", "i": "/", "em": "/", "u": "_", "s": "+", "del": "+", "code": "~",
    ]
    private static let inTarget = Escaping(["[": "%5B", "]": "%5D", " ": "%20"])

    static func target(_ address: String) -> String {
        inTarget(address.withBytes(Address.isLocal) && !address.hasPrefix("#") ? "file:" + address : address)
    }

    static func propertyName(_ name: String) -> String {
        let joined = name.replacingEach(":", with: " ").words.joined(separator: "_")
        return ["", "END", "ID", "CUSTOM_ID", "URL", "FEED", "VISIBILITY"].contains(joined.uppercased())
            ? joined + "_" : joined
    }

    static func escaped(_ text: String) -> String {
        text.withBytes { bytes in
            String.build { output in
                for (index, byte) in bytes.enumerated() {
                    output.append(byte)
                    let (before, after) = (bytes.at(index - 1), bytes.at(index + 1))
                    let opens =
                        "*/_+=~".utf8.contains(byte) && (before <= 32 || "-({'\"".utf8.contains(before))
                        && !after.isSpace
                    let isDoubled = "[]\\@".utf8.contains(byte) && (after == byte || (after == 0 && byte != "]"))
                    let isObject = bytes.has("[fn:", at: index) || bytes.has("src_", at: index - 2)
                    if opens || isDoubled || isObject { output.append(escape) }
                }
            }
        }
    }

    static func guardingHeading(_ title: String) -> String {
        let words = title.words
        let isKeyword =
            words.prefix(2).contains("COMMENT") || ["TODO", "DONE"].contains(words.first) || title.hasPrefix("[#")
        let guarded = isKeyword ? escape + title : title
        return words.last?.hasPrefix(":") == true && title.hasSuffix(":") ? guarded + escape : guarded
    }

    static func inline(_ html: ByteView, lineBreak: String = " ") -> String {
        var (result, closers) = ("", [String]())
        HTMLTag.scan(html) { text in
            let words = String.build { Entities.decode(text, into: $0) }
            result += closers.last == "~" ? words : escaped(words)
        } tag: { tag, _ in
            switch tag.name {
            case "br": result += lineBreak
            case "img": result += closers.contains("]]") ? "" : "[[\(target(tag.value(of: "src", in: html) ?? ""))]]"
            case "td", "th": result += tag.isClosing ? " " : ""
            case _ where tag.isBlock: result += "\n\n"
            case _ where tag.isClosing:
                let closer = closers.popLast() ?? ""
                result += closer == "]]" && result.hasSuffix("]") ? escape + closer : closer
            case "a" where tag.value(of: "href", in: html) != nil && !html.has("</", at: tag.end):
                result += "[[\(target(tag.value(of: "href", in: html)!))]["
                closers.append("]]")
            default:
                // Marks are only sure around plain words that stand apart.
                let end = html.offset(of: "<", from: tag.end)
                let after = html.at(end + tag.name.utf8.count + 3)
                let mark = marks[tag.name] ?? ""
                let isSure =
                    html.has("</", at: end) && end > tag.end && html.at(tag.end) > 32 && html.at(end - 1) > 32
                    && html.part(tag.end..<end).find(mark) == nil && closers.allSatisfy(\.isEmpty)
                    && (result.utf8.last.map { $0.isSpace || $0 == "(" } ?? true)
                    && (after <= 32 || ".,;:!?)".utf8.contains(after)
                        || html.has("</p>", at: end + tag.name.utf8.count + 3))
                result += isSure ? mark : ""
                closers.append(isSure ? mark : "")
            }
        }
        return result
    }

    static func body(_ html: ByteView) -> String {
        var (blocks, index) = ([String](), 0)
        while index < html.count {
            // Org's own lists would come back as rows, so lists and tables stay HTML.
            let next = ["pre", "table", "ul", "ol"].compactMap { name in
                html.find("<" + name, from: index).map { (start: $0, name: name) }
            }.min { $0.start < $1.start }
            blocks += paragraphs(html.part(index..<(next?.start ?? html.count)))
            guard let (start, name) = next else { break }
            var depth = 0
            index = html.count
            HTMLTag.scan(html.part(from: start)) { tag, _ in
                guard tag.name == name, index == html.count else { return }
                depth += tag.isClosing ? -1 : 1
                if depth == 0 { index = start + tag.end }
            }
            let element = html.part(start..<index)
            let text = name == "pre" ? HTMLTag.text(of: element) : element.string
            let lines = (text.before(suffix: "\n") ?? text).pieces(between: "\n").map { line in
                ["*", "#+", ",*", ",#+"].contains(where: line.trimmed.hasPrefix)
                    ? String(line.prefix(while: \.isWhitespace)) + "," + line.drop(while: \.isWhitespace) : line
            }
            let language = element.string.before("</").cut(at: "class=\"language-")?.after.before("\"")
            let kind = name != "pre" ? "EXPORT html" : language.map { "SRC " + $0 } ?? "EXAMPLE"
            blocks.append((["#+BEGIN_" + kind] + lines + ["#+END_" + kind.before(" ")]).joined(separator: "\n"))
        }
        return blocks.joined(separator: "\n\n")
    }

    private static func paragraphs(_ html: ByteView) -> [String] {
        inline(html, lineBreak: "\\\\\n").pieces(between: "\n\n").compactMap(\.trimmed.nonEmpty).map { paragraph in
            paragraph.pieces(between: "\n").map(\.trimmed).map { line in
                let startsBlock = line.withBytes {
                    "#|:".utf8.contains($0.at(0)) || $0.has("-----") || $0.has("clock:") || $0.has("%%(")
                }
                let first = line.words.first ?? ""
                let isMarker =
                    first.allSatisfy { "*-+\u{200B}".contains($0) } || Int(first.dropLast()) != nil
                    || ["SCHEDULED:", "DEADLINE:", "CLOSED:"].contains(first)
                return startsBlock || isMarker ? escape + line : line
            }.joined(separator: "\n")
        }
    }
}
