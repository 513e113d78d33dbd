import Bytes
import Mustache
import OutlineCore
import OutlineInput

/// The variables of `row.mustache`. `Templates/scripts/rows.js` gives the same ones to rows drawn in the browser.
enum RowVariable: String, CaseIterable {
    case id, level, title, titleTag, text, label, heading, number, note, isLongNote, after, link, host, feed, page, titleLink
    case hasFields, fields, name, value, hasCheckbox, isChecked, isComment, isChained
    case isParent, childCount, doneCount, taskCount, folds, isOpen, isDeep, children
}

/// One row as a template sees it, read straight from the document's storage.
struct RowContext: TemplateContext {
    private let document: Document
    private let ids: RowIDs
    private let variables: [RowVariable?]
    private var row = 0
    private var record = Row.titled(.empty, isChecked: nil, isExpanded: nil)
    private var details = RowDetails.empty
    private var fields: [Attribute] = []
    private var field = 0
    private var counts = (children: 0, tasks: 0, done: 0)
    private var isOpen = false
    /// Where the output stood when the template asked for the row's children.
    private(set) var childrenOffset: Int?

    init(page: Page, template: Template) {
        (document, ids, variables) = (page.document, page.ids, template.names.map { RowVariable(rawValue: $0.name) })
    }

    mutating func move(to row: Int, isOpen: Bool) {
        (self.row, self.isOpen, childrenOffset, counts) = (row, isOpen, nil, (0, 0, 0))
        (record, details) = (document.rows[row], document.details(of: row))
        fields.removeAll(keepingCapacity: true)
        if document.hasDetails(row) { fields += document.attributes(of: row).lazy.filter { $0.visibility == .shown } }
        var child = row + 1
        while child < document.hierarchy.end(of: row) {
            let isChecked = document.rows[child].isChecked
            counts = (counts.children + 1, counts.tasks + (isChecked == nil ? 0 : 1), counts.done + (isChecked == true ? 1 : 0))
            child = document.hierarchy.end(of: child)
        }
    }

    /// Whether a note is clamped until the reader opens it.
    static func isLong(_ details: RowDetails, in document: Document) -> Bool {
        let text = document[details.note.plain]
        return !document.isProse && details.page.isEmpty && (text.count > 420 || text.count { $0 == "\n" } > 5)
    }

    private func bytes(of variable: RowVariable) -> ByteView {
        switch variable {
        case .id: ids[row]
        case .title: document[record.title.html]
        case .text: document[record.title.plain]
        case .note: document[(details.lead ?? details.note).html]
        case .after: document[details.after.html]
        case .link: document[details.link]
        case .feed: document[details.feed]
        case .page: document[details.page]
        case .host: Address.host(of: document[details.link.isEmpty ? details.feed : details.link])
        case .titleLink: titleLink
        case .name: field < fields.count ? document[fields[field].name] : .empty
        case .value: field < fields.count ? document[fields[field].value.html] : .empty
        default: .empty
        }
    }

    /// A title can be a link only if it has words and holds no link itself.
    private var titleLink: ByteView {
        let address = details.page.isEmpty ? details.link : details.page
        return address.isEmpty || record.title.plain.isEmpty || document[record.title.html].find("<a ") != nil ? .empty : document[address]
    }

    private func number(of variable: RowVariable) -> Int? {
        switch variable {
        case .level: document.hierarchy.level(of: row)
        case .heading: Int(record.heading)
        case .number: details.number.map(Int.init)
        case .childCount: counts.children
        case .taskCount: counts.tasks
        case .doneCount: counts.done
        default: nil
        }
    }

    func count(of name: Int) -> Int {
        guard let variable = variables[name] else { return 0 }
        let isTrue: Bool
        switch variable {
        case .fields: return fields.count
        case .hasFields: isTrue = !fields.isEmpty
        case .hasCheckbox: isTrue = record.isChecked != nil
        case .isChecked: isTrue = record.isChecked == true
        case .isComment: isTrue = record.isComment
        case .isChained: isTrue = record.isChained
        case .isParent, .folds, .children, .childCount: isTrue = counts.children > 0
        case .isOpen: isTrue = isOpen
        case .isDeep: isTrue = document.hierarchy.level(of: row) > PageLayout.nestingLimit
        case .isLongNote: isTrue = !details.note.isEmpty && Self.isLong(details, in: document)
        case .label, .titleTag: isTrue = true
        case .number: isTrue = details.number != nil
        case .level, .heading, .taskCount, .doneCount: isTrue = number(of: variable) != 0
        default: isTrue = !bytes(of: variable).isEmpty
        }
        return isTrue ? 1 : 0
    }

    mutating func write(_ name: Int, isEscaped: Bool, to output: ByteBuffer) {
        guard let variable = variables[name] else { return }
        switch variable {
        case .children: childrenOffset = childrenOffset ?? output.count
        case .titleTag:
            // The page's own title is its h1.
            output.append(document.isProse && record.heading > 0 ? "h\(min(document.hierarchy.level(of: row) + 2, 6))" : "span")
        case .label:
            let words = document[record.title.plain].lazy.split(whereSeparator: \.isSpace).prefix(12)
            let label = words.isEmpty ? "Untitled" : String(decoding: Array(words.joined(separator: [32])), as: UTF8.self)
            Escaping.html.write(label, to: output)
        case .level, .heading, .number, .childCount, .taskCount, .doneCount:
            if let number = number(of: variable) { output.append(decimal: number) }
        // Only these are HTML. Other text is escaped even in triple braces, so no theme can let markup through.
        case .title, .note, .after, .value:
            isEscaped ? Escaping.html.write(bytes(of: variable), to: output) : output.append(bytes(of: variable))
        default: Escaping.html.write(bytes(of: variable), to: output)
        }
    }

    mutating func enter(_ name: Int, item: Int) { if variables[name] == .fields { field = item } }
    func leave() {}
}
