import OutlineBytes
import OutlineInput
import OutlinePlatform

/// All of a page's rows, in the parts that its script loads. `Templates/scripts/store.js` reads them.
///
/// - `shape`: a character for each row, with its level, fold and checkbox.
/// - `0`, `1`, …: the rows in order, a line each, with tabs between the fields.
/// - `top`: the rows of a long page's own HTML, each after its number, so that reading needs no other part.
struct FilterIndex {
    static let rowsPerPart = 5000
    /// A shorter page loads all its parts at once, and has no use for `top`.
    private static let longPageRows = 20_000

    /// The bits of a row's flags, above the three of its heading level. `Templates/scripts/lib/flags.js` has the same.
    private enum Flag: Int {
        case isComment = 8
        case isChained = 16
        case hasLongNote = 32
        case hasLead = 64

        func bit(if isSet: Bool) -> Int { isSet ? rawValue : 0 }
    }

    let page: Page
    let layout: PageLayout
    private let text: ByteView

    init(page: Page, layout: PageLayout) { (self.page, self.layout, text) = (page, layout, page.document.allText) }

    var partNames: [String] {
        let count = page.document.rows.count
        let numbers = (0..<(count + Self.rowsPerPart - 1) / Self.rowsPerPart).map(String.init)
        return ["shape"] + (count > Self.longPageRows ? ["top"] : []) + numbers
    }

    func part(named name: String) -> ByteBuffer {
        let output = ByteBuffer(capacity: min(page.document.rows.count, Self.rowsPerPart) * 64)
        if let number = Int(name) {
            for row in page.document.rows.indices.dropFirst(number * Self.rowsPerPart).prefix(Self.rowsPerPart) {
                writeLine(row, to: output)
            }
        } else if name == "top" {
            for row in layout.staticRows {
                output.append("\(row)\t")
                writeLine(row, to: output)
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
            output.append(UInt8(40 + 6 * (climbed % 8) + 2 * checkbox + (layout.isOpen[row] ? 1 : 0)))
            previous = level
        }
    }

    /// Title, id, flags, note, link, feed, page, number, lead, after, then names and values. Empty ones at the end go.
    private func writeLine(_ row: Int, to output: ByteBuffer) {
        let (record, tab) = (page.document.rows[row], UInt8(ascii: "\t"))
        output.append(text[record.title.html])
        let titleEnd = output.count
        output.append(tab)
        // The page works out the slug again, so only a suffix or the source's own id is sent.
        let slugLength = Int(page.ids.slugLengths[row])
        if slugLength == 0 { output.append(UInt8(ascii: "=")) }
        output.append(page.ids[row].part(from: slugLength))
        if record.hasDetails || record.heading > 0 || record.isComment || record.isChained {
            writeDetails(row, to: output)
        }
        while output.count > titleEnd, output.last == tab { output.removeLast() }
        output.append(UInt8(ascii: "\n"))
    }

    private func writeDetails(_ row: Int, to output: ByteBuffer) {
        let (document, record) = (page.document, page.document.rows[row])
        let details = document.details(of: row)
        func add(_ bytes: ByteView) {
            output.append(UInt8(ascii: "\t"))
            output.append(bytes)
        }
        var flags = Int(record.heading) | Flag.isComment.bit(if: record.isComment)
        flags |= Flag.isChained.bit(if: record.isChained) | Flag.hasLead.bit(if: details.lead != nil)
        flags |= Flag.hasLongNote.bit(if: RowContext.isLong(details, in: document))
        add(.empty)
        if flags > 0 { output.append(decimal: flags) }
        for span in [details.note.html, details.link, details.feed, details.page] { add(text[span]) }
        add(.empty)
        if let number = details.number { output.append(decimal: Int(number)) }
        add(document[details.lead?.html ?? .empty])
        add(document[details.after.html])
        for attribute in document.attributes(of: row) where attribute.visibility == .shown {
            add(.empty)
            for byte in document[attribute.name] { output.append(max(byte, 32)) }
            add(document[attribute.value.html])
        }
    }
}
