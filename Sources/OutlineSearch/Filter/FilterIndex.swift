import OutlineBytes
import OutlineContent
import OutlineInput
import OutlineOutput
import OutlinePlatform

/// All of a page's rows, in the parts that its script loads. `Templates/scripts/model/store.js` reads them.
///
/// - `shape`: a character for each row, with its level, fold and checkbox.
/// - `0`, `1`, …: the rows in order, a line each, with tabs between the fields.
/// - `top`: the first rows that a long page shows, each after its number, so that reading needs no other part.
/// - `keys0`, `keys1`, …: the `ColumnKeys` of the table's columns.
///
/// Where the page holds its text once, a text that is in its HTML is `&`, and a note that is there in pieces is `&&`.
package struct FilterIndex: Sendable {
    private static let partRows = 250...5000
    /// Long rows make shorter parts, so that each has about this much text.
    private static let partBytes = 200_000
    /// A page with no more parts than this loads them all for a query, and has no use for `top` or a `PartLookup`.
    private static let fewParts = 4

    /// The bits of a row's flags, above the three of its heading level and below its `change` and `linkedCount`.
    /// `Templates/scripts/model/flags.js` has the same.
    private enum Flag: Int {
        case isComment = 8
        case isChained = 16
        case hasLongNote = 32
        case hasLead = 64
        case holdsLink = 128

        func bit(if isSet: Bool) -> Int { isSet ? rawValue : 0 }
    }

    let page: Page
    /// Whether each row starts open.
    private let isOpen: [Bool]
    /// Those that a reader meets first, if the page's HTML does not have every row.
    private let topRows: [Int]?
    private let keys: [ColumnKeys]
    private let holdsTextOnce: Bool
    package let rowsPerPart: Int
    /// About how long a row's line is.
    private let lineBytes: Int

    package init(page: Page, isOpen: [Bool], topRows: [Int]?, keys: [ColumnKeys] = [], holdsTextOnce: Bool = false) {
        self.holdsTextOnce = holdsTextOnce
        (self.page, self.isOpen, self.topRows, self.keys) = (page, isOpen, topRows, keys)
        let document = page.document
        var bytes = 1
        for row in document.rows.indices {
            bytes += Int(document.rows[row].title.html.count)
            guard document.rows[row].hasDetails else { continue }
            bytes += Int(document.details(of: row).note.html.count)
            document.forEachField(of: row) { bytes += Int($0.name.count) + Int($0.value.html.count) }
        }
        let fitting = Self.partBytes * document.rows.count / bytes / 250 * 250
        lineBytes = bytes / max(document.rows.count, 1) + (page.isSiteOutline ? 120 : 30)
        rowsPerPart = min(max(fitting, Self.partRows.lowerBound), Self.partRows.upperBound)
    }

    var partCount: Int { (page.document.rows.count + rowsPerPart - 1) / rowsPerPart }
    var isLong: Bool { partCount > Self.fewParts }
    package var partNames: [String] {
        ["shape"] + (isLong && topRows != nil ? ["top"] : []) + (0..<partCount).map(String.init) + keys.map(\.partName)
    }

    func rows(ofPart part: Int) -> Range<Int> {
        page.document.rows.indices.dropFirst(part * rowsPerPart).prefix(rowsPerPart)
    }

    /// Where the index stands in the site.
    package struct Paths: Sendable {
        package let parts: [(name: String, path: String)]
        /// The catalogue of a long page's `PartLookup`.
        package let lookup: String?
    }

    package func emit(to output: Output) -> Paths {
        let names = partNames
        let paths = parallelMap(count: names.count) { number in
            let name = names[number]
            let file = OutputFile(asset: "rows.js", contents: script(named: name)) { script(named: name) }
            output.add(file)
            return file.path
        }
        let lookup = isLong ? PartLookup(index: self).files() : []
        output.add(lookup)
        return Paths(parts: Array(zip(names, paths)), lookup: lookup.first?.path)
    }

    private func script(named name: String) -> ByteBuffer {
        let text = part(named: name)
        let script = ByteBuffer(capacity: text.count + text.count / 8 + 256)
        // The mark keeps the text UTF-8 on a host that labels scripts otherwise.
        script.append("\u{FEFF}treepressPart(\"\(name)\",")
        Escaping.json.writeQuoted(text.view, to: script)
        script.append(");\n")
        return script
    }

    package func part(named name: String) -> ByteBuffer {
        let output = ByteBuffer(capacity: min(page.document.rows.count, rowsPerPart) * lineBytes)
        let text = page.document.allText
        if let number = Int(name) {
            for row in rows(ofPart: number) {
                writeLine(row, of: text, to: output)
            }
        } else if let column = keys.first(where: { $0.partName == name }) {
            column.write(to: output)
        } else if name == "top" {
            for row in topRows ?? [] {
                output.append("\(row)\t")
                writeLine(row, of: text, to: output)
            }
        } else {
            writeShape(to: output)
        }
        return output
    }

    /// Each row is 40 + 6 × (levels climbed since the row before) + 2 × checkbox + open. A tilde climbs eight more.
    private func writeShape(to output: ByteBuffer) {
        let document = page.document
        var previous = -1
        for row in document.rows.indices {
            let level = document.hierarchy.level(of: row)
            let climbed = previous + 1 - level
            for _ in 0..<climbed / 8 { output.append(UInt8(ascii: "~")) }
            let checkbox = document.rows[row].isChecked.map { $0 ? 2 : 1 } ?? 0
            output.append(UInt8(40 + 6 * (climbed % 8) + 2 * checkbox + (isOpen[row] ? 1 : 0)))
            previous = level
        }
    }

    /// Title, id, flags, note, link, feed, page, number, lead, after, then names and values. Empty ones at the end go.
    private func writeLine(_ row: Int, of text: ByteView, to output: ByteBuffer) {
        let (record, tab) = (page.document.rows[row], UInt8(ascii: "\t"))
        // A title that the template makes a link has more in its element.
        let isPlain =
            holdsTextOnce && page.document.details(of: row).link.isEmpty && page.document.details(of: row).page.isEmpty
        if isPlain, !record.title.isEmpty { output.append("&") } else { output.append(text[record.title.html]) }
        let titleEnd = output.count
        output.append(tab)
        // The page works out the slug again, so only a suffix or the source's own id is sent.
        let slugLength = Int(page.ids.slugLengths[row])
        if slugLength == 0 { output.append(UInt8(ascii: "=")) }
        output.append(page.ids[row].part(from: slugLength))
        if record.hasDetails || record.heading > 0 || record.isComment || record.isChained || !record.change.isEmpty {
            writeDetails(row, of: text, to: output)
        }
        while output.count > titleEnd, output.last == tab { output.removeLast() }
        output.append(UInt8(ascii: "\n"))
    }

    /// Each piece was cleaned by itself, so a tag that spans two makes them differ from the whole.
    private func isJoinedFromPieces(noteOf row: Int) -> Bool {
        let (document, details) = (page.document, page.document.details(of: row))
        let afters = document.hierarchy.children(of: row).map { document.details(of: $0).after }
        var rest = document[details.note.html]
        for piece in ([details.lead ?? .empty] + afters).map({ document[$0.html] }) {
            guard rest.upTo(piece.count).equals(piece) else { return false }
            rest = rest.part(from: piece.count)
        }
        return rest.isEmpty
    }

    private func writeDetails(_ row: Int, of text: ByteView, to output: ByteBuffer) {
        let (details, record) = (page.document.details(of: row), page.document.rows[row])
        func add(_ bytes: ByteView) {
            output.append(UInt8(ascii: "\t"))
            if !bytes.isEmpty { output.append(bytes) }
        }
        func add(drawn html: Span) {
            add(holdsTextOnce ? .empty : text[html])
            if holdsTextOnce, !html.isEmpty { output.append("&") }
        }
        var flags = Int(record.heading) | Flag.isComment.bit(if: record.isComment)
        flags |= Flag.isChained.bit(if: record.isChained) | Flag.hasLead.bit(if: details.lead != nil)
        flags |=
            Flag.hasLongNote.bit(if: !page.document.isProse && details.hasLongNote(in: text))
            | Flag.holdsLink.bit(if: details.holdsLink)
        flags |= Int(record.change.rawValue) << 8 | Int(details.linkedCount) << 11
        add(.empty)
        if flags > 0 { output.append(decimal: flags) }
        if details.lead == nil {
            add(drawn: details.note.html)
        } else if holdsTextOnce, isJoinedFromPieces(noteOf: row) {
            output.append("\t&&")
        } else {
            add(text[details.note.html])
        }
        add(text[details.link])
        add(text[details.feed])
        add(text[details.page])
        add(.empty)
        if let number = details.number { output.append(decimal: Int(number)) }
        add(drawn: details.lead?.html ?? .empty)
        add(drawn: details.after.html)
        page.document.forEachField(of: row) { field in
            add(.empty)
            for byte in text[field.name] { output.append(max(byte, 32)) }
            add(text[field.value.html])
        }
    }
}
