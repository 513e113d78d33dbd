import Mustache
import OutlineBytes
import OutlineContent
import OutlineCore
import OutlineHTML
import OutlineInput
import OutlineTheme

/// One row as a template sees it, read straight from the document's storage.
struct RowContext: TemplateContext {
    private let page: Page
    private let text: ByteView
    private let variables: [RowVariable?]
    private let titleEnd: Int
    private let untitled: String
    private var row = 0
    private var title = RichText.empty
    private var details = RowDetails.empty
    private var titleLink = ByteView.empty
    private var fields: [Attribute] = []
    private var field = 0
    private var counts = (children: 0, tasks: 0, done: 0)
    /// A bit for each variable that is true, or not empty, for this row.
    private(set) var truths: UInt64 = 0
    /// Where the output stood when the template asked for the row's children.
    private(set) var childrenOffset: Int?

    /// - Parameter titleEnd: one past the rows under the row that is the page's `h1`, or 0.
    init(page: Page, template: RowTemplate, titleEnd: Int, untitled: String) {
        (self.titleEnd, self.untitled) = (titleEnd, untitled)
        (self.page, text, variables) = (page, page.document.allText, template.variables)
    }

    mutating func move(to row: Int, isOpen: Bool, isWhole: Bool = true) {
        let (record, level) = (page.document.rows[row], page.document.hierarchy.levels[row])
        (self.row, title, childrenOffset, counts) = (row, record.title, nil, (0, 0, 0))
        var child = row + 1
        while child < page.document.hierarchy.ends[row] {
            let isChecked = page.document.rows[child].isChecked
            counts = (
                counts.children + 1, counts.tasks + (isChecked == nil ? 0 : 1),
                counts.done + (isChecked == true ? 1 : 0)
            )
            child = Int(page.document.hierarchy.ends[child])
        }
        typealias Is = RowVariable
        truths = Is.id.bit() | Is.label.bit() | Is.titleTag.bit() | Is.level.bit(level > 0) | Is.isOpen.bit(isOpen)
        truths |=
            Is.title.bit(!title.html.isEmpty) | Is.text.bit(!title.plain.isEmpty) | Is.heading.bit(record.heading > 0)
        truths |= Is.hasCheckbox.bit(record.isChecked != nil) | Is.isChecked.bit(record.isChecked == true)
        truths |= Is.isComment.bit(record.isComment) | Is.isChained.bit(record.isChained)
        truths |=
            Is.isDeep.bit(level > PageLayout.nestingLimit) | Is.taskCount.bit(counts.tasks > 0)
            | Is.doneCount.bit(counts.done > 0)
        if record.heading > 0, page.document.isProse { truths |= Is.isSection.bit() }
        if counts.children > 0 {
            truths |= Is.isParent.bit() | Is.folds.bit() | Is.children.bit() | Is.childCount.bit()
        }
        (details, titleLink, field) = (.empty, .empty, 0)
        if !fields.isEmpty { fields.removeAll(keepingCapacity: true) }
        guard record.hasDetails, isWhole else { return }
        details = page.document.details(of: row)
        page.document.forEachField(of: row) { fields.append($0) }
        truths |= Is.note.bit(!(details.lead ?? details.note).isEmpty) | Is.after.bit(!details.after.isEmpty)
        if !details.link.isEmpty || !details.feed.isEmpty || !details.page.isEmpty {
            // A title can be a link only if it has words and holds no link itself.
            if !title.plain.isEmpty, title.html == title.plain || text[title.html].find("<a ") == nil {
                titleLink = text[details.page.isEmpty ? details.link : details.page]
            }
            truths |= Is.link.bit(!details.link.isEmpty) | Is.feed.bit(!details.feed.isEmpty)
            truths |= Is.page.bit(!details.page.isEmpty) | Is.titleLink.bit(!titleLink.isEmpty)
            truths |= Is.host.bit(!(details.link.isEmpty && details.feed.isEmpty) && !bytes(of: .host).isEmpty)
        }
        truths |=
            Is.number.bit(details.number != nil)
            | Is.isLongNote.bit(!page.document.isProse && details.hasLongNote(in: text))
        if !fields.isEmpty { truths |= Is.hasFields.bit() | Is.fields.bit() | Is.name.bit() | Is.value.bit() }
    }

    private func bytes(of variable: RowVariable) -> ByteView {
        switch variable {
        case .id: page.ids[row]
        case .title: text[title.html]
        case .text: text[title.plain]
        case .note: text[(details.lead ?? details.note).html]
        case .after: text[details.after.html]
        case .link: text[details.link]
        case .feed: text[details.feed]
        case .page: text[details.page]
        case .host: Address.host(of: text[details.link.isEmpty ? details.feed : details.link])
        case .titleLink: titleLink
        case .name: field < fields.count ? text[fields[field].name] : .empty
        case .value: field < fields.count ? text[fields[field].value.html] : .empty
        default: .empty
        }
    }

    /// Whether a section is on for every row with these truths, or nil for the list of fields.
    func isOn(_ name: Int) -> Bool? { variables[name] == .fields && !fields.isEmpty ? nil : count(of: name) > 0 }

    func count(of name: Int) -> Int {
        guard let variable = variables[name] else { return 0 }
        return variable == .fields ? fields.count : truths & variable.bit() == 0 ? 0 : 1
    }

    mutating func write(_ name: Int, isEscaped: Bool, to output: ByteBuffer) {
        guard let variable = variables[name] else { return }
        let level = Int(page.document.hierarchy.levels[row])
        switch variable {
        case .children: childrenOffset = childrenOffset ?? output.count
        case .titleTag where truths & RowVariable.isSection.bit() != 0:
            output.append("h")
            output.append(decimal: min(level + (row < titleEnd ? 1 : 2), 6))
        case .titleTag: output.append("span")
        case .label: writeLabel(to: output)
        case .level: output.append(decimal: level)
        case .heading: output.append(decimal: Int(page.document.rows[row].heading))
        case .number: if let number = details.number { output.append(decimal: Int(number)) }
        case .childCount: output.append(decimal: counts.children)
        case .taskCount: output.append(decimal: counts.tasks)
        case .doneCount: output.append(decimal: counts.done)
        // A slug holds nothing to escape.
        case .id where page.ids.slugLengths[row] > 0: output.append(page.ids[row])
        // Only these are HTML. Other text is escaped even in triple braces, so no theme can let markup through.
        case .title, .note, .after, .value:
            isEscaped ? Escaping.html.write(bytes(of: variable), to: output) : output.append(bytes(of: variable))
        default: Escaping.html.write(bytes(of: variable), to: output)
        }
    }

    private static let spaces = ByteSet(" ")

    /// The first twelve words of the title.
    private func writeLabel(to output: ByteBuffer) {
        let words = text[title.plain]
        if words.isEmpty { Escaping.html.write(untitled, to: output) }
        if words.isSqueezed, Self.spaces.count(in: words) < 12 { return Escaping.html.write(words, to: output) }
        var start = 0
        for count in 0..<12 where start < words.count {
            let end = words.skip(from: start) { !$0.isSpace }
            if count > 0 { output.append(32 as UInt8) }
            Escaping.html.write(words.part(start..<end), to: output)
            start = words.skipSpaces(from: end)
        }
    }

    mutating func enter(_ name: Int, item: Int) { if variables[name] == .fields { field = item } }
    func leave() {}
}

extension RowVariable {
    fileprivate func bit(_ isTrue: Bool = true) -> UInt64 { (isTrue ? 1 : 0) &<< rawValue }
}
