import OutlineBytes
import OutlineHTML
import OutlineInput

extension Export {
    /// - Parameter isPublic: whether the file is for a site's readers, and so holds only what its page shows.
    package func writeOPML(isPublic: Bool) {
        let namespaces =
            isPublic ? [] : document.metadata.filter { $0.name.hasPrefix("xmlns:") && Self.isQualifiedName($0.name) }
        output.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\"")
        writeAttributes(namespaces)
        output.append(">\n  <head>\n")
        let openRows = expansionState()
        var head = [("title", document.title), ("description", source(of: document.intro, place: .note))]
        if !isPublic {
            head += document.metadata.filter { !$0.name.hasPrefix("xmlns:") }.map {
                (XMLName.escaped($0.name, force: false), $0.value)
            }
            head += [
                ("expansionState", openRows.map(String.init).joined(separator: ",")),
                ("_prose", document.isProse ? "true" : ""),
            ]
        }
        for (name, value) in head where !value.isEmpty {
            output.append("    <\(name)>\(Escaping.xml(value))</\(name)>\n")
        }
        output.append("  </head>\n  <body>\n")
        let prefixes = Set(namespaces.map { String($0.name.dropFirst("xmlns:".count)) })
        walk { row, hasChildren in
            indent(min(level(of: row) + 2, 40) * 2)
            output.append("<outline")
            writeAttributes(standardAttributes(of: row, isPublic: isPublic))
            // The list cannot say that a row inside a closed one is open.
            if !isPublic, let isExpanded = document.rows[row].isExpanded, openRows.isEmpty || isExpanded {
                writeAttributes([("collapsed", String(!isExpanded))])
            }
            let others = attributes(of: row) { !isPublic || $0 == .shown }
            writeAttributes(others.map { (portableName($0.name, of: row, prefixes: prefixes), $0.value) })
            output.append(hasChildren ? ">\n" : "/>\n")
        } close: { level in
            indent(min(level + 2, 40) * 2)
            output.append("</outline>\n")
        }
        output.append("  </body>\n</opml>\n")
    }

    /// The specification's list of open rows, if the author has a fold for every row.
    private func expansionState() -> [Int] {
        guard rows.allSatisfy({ document.rows[$0].isExpanded != nil }) else { return [] }
        var (numbers, position, hiddenUntil) = ([Int](), 0, 0)
        for row in rows where row >= hiddenUntil {
            position += 1
            if document.rows[row].isExpanded! {
                numbers.append(position)
            } else {
                hiddenUntil = document.hierarchy.end(of: row)
            }
        }
        return numbers
    }

    private func standardAttributes(of row: Int, isPublic: Bool) -> [(name: String, value: String)] {
        let (record, details) = (document.rows[row], document.details(of: row))
        let isFeed = !details.feed.isEmpty
        // Feed readers do not take markup in a title.
        let title = isPublic && isFeed ? document.string(record.title.plain) : source(of: record.title, place: .title)
        let note = source(of: details.note, place: .note)
        let others = attributes(of: row) { !isPublic || $0 == .shown }.map(\.name)
        let hasOtherNote = others.contains { if case .note = FieldMeaning.inOPML($0) { true } else { false } }
        // With `type="link"`, a link to an OPML file would be read back as an inclusion.
        let link = document[details.link]
        let isPlainLink = !link.isEmpty && !(Address.isLocal(link) && link.has(".opml", at: link.count - 5))
        let type = others.contains("type") ? "" : isFeed ? "rss" : isPlainLink ? "link" : ""
        let optional: [(name: String, value: String)] = [
            ("type", type), ("xmlUrl", document.string(details.feed)),
            (isFeed ? "htmlUrl" : "url", document.string(details.link)),
            (isFeed && !hasOtherNote && note != title ? "description" : "_note", note),
            ("id", isPublic ? "" : document.string(record.sourceID)),
            ("_complete", record.isChecked.map(String.init) ?? ""),
        ]
        return [("text", title)] + optional.filter { !$0.value.isEmpty } + (isPublic ? [] : extras(of: row))
    }

    /// A name that XML accepts, and that will be read back as a mere attribute.
    private func portableName(_ name: String, of row: Int, prefixes: Set<String>) -> String {
        if Self.isQualifiedName(name), prefixes.contains(String(name.prefix { $0 != ":" })) { return name }
        let isHarmless =
            switch FieldMeaning.inOPML(name) {
            case .other: !name.lowercased().hasPrefix("xmlns")
            case .title(let rank): rank > 0 && !document.rows[row].title.isEmpty
            case .note(let rank): rank > 0 && !document.details(of: row).note.isEmpty
            default: false
            }
        return name.isEmpty ? "_" : XMLName.escaped(name, force: !isHarmless)
    }

    private static func isQualifiedName(_ name: String) -> Bool {
        let parts = name.split(separator: ":", omittingEmptySubsequences: false).map(String.init)
        return parts.count == 2 && parts.allSatisfy { !$0.isEmpty && XMLName.escaped($0, force: false) == $0 }
    }

    private func writeAttributes(_ attributes: [(name: String, value: String)]) {
        for (name, value) in attributes { output.append(" \(name)=\(Escaping.xml.quoted(value))") }
    }
}
