import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlineInput

package enum ExportFormat: String, CaseIterable, Sendable {
    case text, jsonl, json, opml, markdown, csv, org, html, svg
}

/// Some rows of a document, always with their ancestors, on their way out.
package struct Export {
    let document: Document
    let rows: [Int]
    /// Whether no filter or depth has chosen the rows.
    let isUnchosen: Bool
    /// Whether a picture is an organisation chart, and not a mind map.
    let isTopDown: Bool
    let output: ByteBuffer
    let sources = RichTextReader()

    /// - Parameter depth: how many levels to keep.
    package init(
        _ document: Document, filter: TextQuery? = nil, where query: TreeQuery? = nil, depth: Int = .max,
        isTopDown: Bool = false, to output: ByteBuffer
    ) {
        self.isTopDown = isTopDown
        let all = [
            filter.flatMap { $0.isEmpty ? nil : document.marks(for: $0) },
            query.flatMap { $0.isEmpty ? nil : document.marks(for: $0) },
        ].compactMap(\.self)
        let marks = all.isEmpty ? nil : FilterMarks(document.hierarchy) { row in all.allSatisfy { $0.isMatch[row] } }
        rows = document.hierarchy.visibleRows(filter: marks) {
            document.hierarchy.level(of: $0) + 1 < depth && marks?.leadsToMatch[$0] ?? true
        }
        (self.document, self.output, isUnchosen) = (document, output, marks == nil && depth == .max)
    }

    package func write(_ format: ExportFormat) {
        switch format {
        case .text: writeText()
        case .jsonl: writeJSONLines()
        case .json: writeJSON()
        case .opml: writeOPML(isPublic: false)
        case .markdown: writeMarkdown()
        case .csv: writeCSV()
        case .org: writeOrg()
        case .html: writeHTML()
        case .svg: writeSVG()
        }
    }

    func level(of row: Int) -> Int { document.hierarchy.level(of: row) }

    func indent(_ count: Int) { for _ in 0..<count { output.append(32 as UInt8) } }

    func source(of text: RichText, place: TextPlace) -> String {
        sources.portableSource(of: text, in: document, place: place)
    }

    /// Visits the rows in order. `close` is called for each row that has children here, after the last of them.
    func walk(open: (_ row: Int, _ hasChildren: Bool) -> Void, close: (_ level: Int) -> Void) {
        for (position, row) in rows.enumerated() {
            let nextLevel = position + 1 < rows.count ? level(of: rows[position + 1]) : 0
            open(row, nextLevel > level(of: row))
            for level in stride(from: level(of: row) - 1, through: nextLevel, by: -1) { close(level) }
        }
    }

    /// What OPML and JSON both carry beyond their usual fields, under the names that the readers know.
    func extras(of row: Int) -> [(name: String, value: String)] {
        let (record, details) = (document.rows[row], document.details(of: row))
        var extras: [(name: String, value: String)] = []
        if record.isComment { extras.append(("isComment", "true")) }
        if record.isChained { extras.append(("_chained", "true")) }
        if record.heading > 0 { extras.append(("_heading", String(record.heading))) }
        if let number = details.number { extras.append(("_number", String(number))) }
        if let lead = details.lead { extras.append(("_lead", source(of: lead, place: .note))) }
        if !details.after.isEmpty { extras.append(("_after", source(of: details.after, place: .note))) }
        return extras
    }

    /// A row's attributes. Both formats need distinct names, so a repeat is numbered.
    func attributes(of row: Int, where isWanted: (Attribute.Visibility) -> Bool) -> [(name: String, value: String)] {
        var seen = Set<String>()
        return document.attributes(of: row).filter { isWanted($0.visibility) }.map { attribute in
            let name = document.string(attribute.name)
            let unique = seen.contains(name) ? "\(name) \(seen.count + 1)" : name
            seen.insert(unique)
            return (unique, document.string(attribute.value.source))
        }
    }

    /// One line for each row, so that the result suits `grep` and `wc`.
    private func writeText() {
        for row in rows {
            indent(level(of: row) * 2)
            if let isChecked = document.rows[row].isChecked { output.append(isChecked ? "[x] " : "[ ] ") }
            // A space after a picture would pass for indentation.
            for byte in document[document.rows[row].title.plain].drop(while: \.isSpace) {
                output.append(byte < 32 ? 32 : byte)
            }
            output.append("\n")
        }
    }
}
