import OutlineBytes
import OutlineCore

/// Tries a query's terms on a document's rows. `Templates/scripts/model/search/matching.js` does the same in the page.
final class RowTester {
    private typealias Comparison = (comparison: KeyComparison, keys: [Double])

    private let document: Document
    private let folder = TextFolder()
    private let (folded, value) = (ByteBuffer(), ByteBuffer())
    private var foldedRow: Int?
    private var keys = NameCache<String>()
    private var comparisons: [[String]: Comparison?] = [:]
    private lazy var fields = Set(document.hierarchy.rows.lazy.flatMap(document.fields).map(key))

    init(_ document: Document) { self.document = document }

    func hasField(_ name: String) -> Bool { fields.contains(name) }

    /// All that words are looked for in. It lasts until the next call.
    func foldedText(of row: Int) -> ByteBuffer {
        if foldedRow == row { return folded }
        func add(_ text: ByteView) {
            folder.fold(text, into: folded)
            // No query holds this byte, so a phrase cannot run from one part into the next.
            folded.append(UInt8(ascii: "\t"))
        }
        foldedRow = row
        folded.removeAll()
        add(document[document.rows[row].title.plain])
        document.forEachSearchedDetail(of: row, add)
        return folded
    }

    /// Leaves negation to the caller.
    func row(_ row: Int, passes term: TreeQuery.Term) -> Bool {
        switch term.test {
        case .isDone: document.rows[row].isChecked == true
        case .isOpen: document.rows[row].isChecked == false
        case .hasNote: !document.details(of: row).note.isEmpty
        case .hasLink: document.hasLink(row)
        case .tag(let name): has(tag: name, row)
        case .field(let name, let wanted, let isQuoted) where hasField(name):
            (isQuoted ? nil : comparison(wanted, in: name)).map { $0.comparison.holds(for: $0.keys[row]) }
                ?? hasValue(row, in: [name]) { Self.words(of: $0, startWith: wanted, areWhole: isQuoted) }
        case .field, .text: term.text.matches(folded: foldedText(of: row))
        }
    }

    private func comparison(_ asked: String, in field: String) -> Comparison? {
        guard asked.utf8.first.map("<=>".utf8.contains) == true else { return nil }
        if let known = comparisons[[field, asked]] { return known }
        let found = document.column(named: field).flatMap { column in
            KeyComparison(asked, for: column).map { (comparison: $0, keys: column.keys(rowCount: document.rows.count)) }
        }
        comparisons[[field, asked]] = .some(found)
        return found
    }

    private func key(of field: Attribute) -> String {
        keys.value(for: document[field.name]) { TreeQuery.key(ofField: document.string(field.name)) }
    }

    private func hasValue(_ row: Int, in names: [String], where test: (ByteView) -> Bool) -> Bool {
        document.fields(of: row).contains { field in
            guard names.contains(key(of: field)) else { return false }
            value.removeAll()
            folder.fold(document[field.value.plain], into: value)
            return test(value.view)
        }
    }

    /// `#name` or `@name` in the text, or an item of a field of tags.
    private func has(tag name: String, _ row: Int) -> Bool {
        let isSigned = name.utf8.first == UInt8(ascii: "#") || name.utf8.first == UInt8(ascii: "@")
        let text = foldedText(of: row).view
        return (isSigned ? [name] : ["#" + name, "@" + name]).contains { TextQuery.holds(tag: $0, in: text) }
            || hasValue(row, in: ["tag", "tags"]) { list in
                let spaced = list.map { ",;:".utf8.contains($0) ? 32 : $0 }
                return " \(String(decoding: spaced, as: UTF8.self)) ".holds(" \(name) ")
            }
    }

    /// `active` is not found in "inactive", nor `1` in "10".
    private static func words(of text: ByteView, startWith wanted: String, areWhole: Bool) -> Bool {
        // Scripts from Thai on may put no spaces between words.
        func isInWord(_ index: Int) -> Bool {
            guard text.indices.contains(index) else { return false }
            let scalar = text.scalar(at: text[...index].lastIndex { $0 & 0xC0 != 0x80 } ?? 0).value
            return scalar.value < 0xE00 && (TextQuery.isLetter(scalar) || text[index].isDigit)
        }
        func isDash(_ index: Int) -> Bool { text.at(index) == "-" && text.at(index + 1).isDigit }
        func isMinus(_ index: Int) -> Bool { isDash(index) && !isInWord(index - 1) }
        var from = 0
        while !wanted.isEmpty, let start = text.find(wanted, from: from) {
            let end = start + wanted.utf8.count
            let runsOn = areWhole ? isInWord(end - 1) && isInWord(end) : text[end - 1].isDigit && text.at(end).isDigit
            let cutsSign = isMinus(start - 1) || (isDash(start) && !isMinus(start))
            let cutsNumber = cutsSign || joinsDigits(start - 1, in: text) || joinsDigits(end, in: text)
            if !runsOn, !cutsNumber, !(isInWord(start - 1) && isInWord(start)) { return true }
            from = start + 1
        }
        return wanted.isEmpty && !text.trimmed.isEmpty
    }

    /// True of the marks in 12.5 and 1,200,000, but not of those in a list, a date or a version, as in 1,2,3.
    private static func joinsDigits(_ index: Int, in text: ByteView) -> Bool {
        func isMark(_ index: Int) -> Bool { text.at(index) == "." || text.at(index) == "," }
        return isMark(index)
            && [-1, 1].allSatisfy { step in
                var end = index + step
                while text.at(end).isDigit { end += step }
                let digits = abs(end - index) - 1
                return digits == 3 || (digits > 0 && !(isMark(end) && text.at(end + step).isDigit))
            }
    }
}

extension Document {
    /// Whether the row has a link or feed of its own, or a link in its title or note.
    package func hasLink(_ row: Int) -> Bool {
        let details = details(of: row)
        return !details.link.isEmpty || !details.feed.isEmpty
            || holdsLink(rows[row].title) || holdsLink(details.note)
    }

    private func holdsLink(_ text: RichText) -> Bool {
        text.html != text.plain && self[text.html].find("<a href=") != nil
    }
}
