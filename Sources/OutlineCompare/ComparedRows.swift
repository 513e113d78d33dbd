import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlineInput

/// One side of a comparison. Rows count by what a reader sees, so that the two sides may be in different formats.
struct ComparedRows: Sendable {
    /// Stands for the parent of the roots.
    static let top = -1

    let document: Document
    let isOld: Bool
    /// A hash of each row's title, and one of the titles of its whole branch.
    let titles: [UInt64]
    let branches: [UInt64]

    init(_ document: Document, isOld: Bool) {
        let (text, scratch) = (document.allText, ByteBuffer())
        titles = document.rows.map { row in
            let title = text[row.title.plain]
            if title.isSqueezed { return stableHash(title) }
            scratch.removeAll()
            title.writeSqueezed(to: scratch)
            return stableHash(scratch.view)
        }
        var branches = titles
        for row in branches.indices.reversed() {
            guard let parent = document.hierarchy.parent(of: row) else { continue }
            branches[parent] = (branches[parent] ^ branches[row] ^ branches[row] >> 29) &* 0x9E37_79B9_7F4A_7C15
        }
        (self.document, self.isOld, self.branches) = (document, isOld, branches)
    }

    var rows: Range<Int> { titles.indices }
    func parent(of row: Int) -> Int { document.hierarchy.parent(of: row) ?? Self.top }
    func end(of row: Int) -> Int { row == Self.top ? titles.count : document.hierarchy.end(of: row) }
    func children(of row: Int) -> [Int] { document.hierarchy.children(of: row == Self.top ? nil : row) }
    func title(of row: Int) -> String { document.string(document.rows[row].title.plain).squeezed }
    func note(of row: Int) -> String { document.string(document.details(of: row).note.plain).squeezed }

    /// A hash of the id that the source gives a row.
    func sourceID(of row: Int) -> UInt64? {
        document.rows[row].sourceID.isEmpty ? nil : stableHash(document[document.rows[row].sourceID])
    }

    /// Whether there is nothing to a row but its words.
    func isBare(_ row: Int) -> Bool {
        let record = document.rows[row]
        return !record.hasDetails && record.isChecked != true && record.title.html == record.title.plain
    }

    /// Each part of a row that has a value. A field's name has a colon after it.
    func parts(of row: Int) -> [(name: String, value: String)] {
        let (record, details) = (document.rows[row], document.details(of: row))
        var links = Set([details.link, details.feed].map(document.string))
        for text in [record.title, details.note] where text.html != text.plain {
            let html = document[text.html]
            CleanHTML.forEachTag(in: html, startingWith: ["a href", "img src"]) { tag in
                links.insert(tag.value(of: "href", in: html) ?? tag.value(of: "src", in: html) ?? "")
            }
        }
        let own = [
            ("title", title(of: row)), ("note", note(of: row)), ("checked", record.isChecked == true ? "true" : ""),
            ("link", links.subtracting([""]).sorted().joined(separator: " ")),
        ]
        let fields = document.fields(of: row).map {
            (document.string($0.name) + ":", document.string($0.value.plain).squeezed)
        }
        return (own + fields).filter { !$0.1.isEmpty }
    }
}
