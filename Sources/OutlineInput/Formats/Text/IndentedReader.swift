import OutlineBytes
import OutlinePlatform

/// Each line is a row, under the nearest line above it that is indented less.
struct IndentedReader {
    private struct Item {
        let line: Int
        let width: Int
        let text: ByteView
    }

    private let builder: DocumentBuilder
    private let fields = FieldList()

    init(_ builder: DocumentBuilder) { self.builder = builder }

    func read() throws(Diagnostic) {
        let text = try builder.pastedText()
        builder.assumePlainText()
        let start = text.textLines.prefix(200).filter { !$0.isBlank }
        // Windows draws branches only to folders.
        let drawsTree =
            text.headerOfWindowsTree != nil || start.count(where: \.hasBranch) * 3 > start.count
            || start.contains { $0.hasBranch && ($0.content.find("+---") ?? $0.content.find("\\---")) != nil }
        let items = try items(in: text, drawsTree: drawsTree)
        if Path.suffix(of: builder.source.name) == "otl" { return try readVimOutliner(items) }
        if Path.suffix(of: builder.source.name) == "taskpaper" || Self.looksLikeTaskPaper(items) {
            return try readTaskPaper(items)
        }
        // A few lines that start with a dash are more likely titles that do.
        let hasBullets = !drawsTree && items.count { $0.text.afterBullet != nil } * 4 >= items.count
        var nesting = Nesting()
        for item in items {
            try add(
                (hasBullets ? item.text.afterBullet : nil) ?? item.text, level: nesting.level(of: item.width),
                line: item.line)
        }
    }

    private func add(_ title: ByteView, level: Int, line: Int) throws(Diagnostic) {
        let box = title.checkbox
        fields.add(.empty, box?.rest ?? title, .title(rank: 0))
        fields.add("checked", box.map { String($0.isChecked) }, .checked)
        try fields.addRow(to: builder, level: level, line: line)
    }

    private func items(in text: ByteView, drawsTree: Bool) throws(Diagnostic) -> [Item] {
        let (tabWidth, isExport) = (drawsTree ? 4 : tabWidth(of: text), Self.isExport(text))
        var items: [Item] = []
        for line in text.textLines.dropFirst(text.headerOfWindowsTree ?? 0) {
            let (width, rest) = line.indentation(tabWidth: tabWidth, drawsTree: drawsTree)
            if rest.isEmpty, drawsTree || !isExport || width == 0 { continue }
            if drawsTree, width == 0, Self.isTreeFurniture(rest) { continue }
            guard items.count < Limits.rows else { throw builder.failure(Limits.tooManyRows, line: line.number) }
            items.append(Item(line: line.number, width: width, text: rest))
        }
        return items
    }

    /// Where some lines are indented with spaces, a tab is taken for one step of those.
    private func tabWidth(of text: ByteView) -> Int {
        guard let tabbed = text.textLines.first(where: { $0.whole.at(0) == "\t" && !$0.isBlank }) else { return 4 }
        let spaced = text.textLines.filter { $0.whole.has("  ") && !$0.isBlank }
        guard let step = spaced.map({ $0.whole.skip(from: 0) { $0 == " " } }).min() else { return 8 }
        builder.warn(
            "lines are indented with both tabs and spaces, so a tab is read as \(step) spaces; use one or the other",
            line: max(tabbed.number, spaced[0].number), kind: "mixed indentation")
        return step
    }

    /// Whether the text is exactly as `export` writes it, so that a line of spaces is a row with no title.
    private static func isExport(_ text: ByteView) -> Bool {
        var previous = 0
        return text.firstOffset(of: 13) == nil
            && text.textLines.allSatisfy { line in
                let width = line.whole.skip(from: 0) { $0 == " " }
                defer { previous = width }
                let isTidy = line.content.count == line.whole.count - width || line.content.checkbox != nil
                return isTidy && width.isMultiple(of: 2) && width <= previous + 2 && !line.content.has("- ")
            }
    }

    /// The starting folder and the report, on Unix and on Windows.
    private static func isTreeFurniture(_ text: ByteView) -> Bool {
        let words = text.string.words
        let isReport = words.count > 1 && Int(words[0]) != nil && words[1].hasPrefix("director")
        return isReport || text.spells(".") || text.spells("./") || (text.count == 3 && text.has(":.", at: 1))
            || text.has("folder path listing") || text.has("volume serial number") || text.has("no subfolders exist")
    }
}

/// In VimOutliner, a line that starts with a colon, a semicolon or one of their kin is text under the row above.
extension IndentedReader {
    private func readVimOutliner(_ items: [Item]) throws(Diagnostic) {
        var (nesting, notes) = (Nesting(), [Int: String]())
        for item in items {
            let sign = item.text.at(0)
            guard builder.rowCount > 0, ":;|<>".utf8.contains(sign) else {
                try add(item.text, level: nesting.level(of: item.width), line: item.line)
                continue
            }
            // Body text is wrapped, and the others are not.
            let words = item.text.part(from: sign == "|" ? 0 : 1).trimmed.string
            notes[builder.rowCount - 1, default: ""] +=
                words + (":>".utf8.contains(sign) && !words.isEmpty ? " " : "\n")
        }
        for (row, note) in notes.sorted(by: <) { try builder.setNote(of: row, to: note) }
    }
}

/// TaskPaper has projects, which end in a colon, tasks, which start with a dash, and notes.
extension IndentedReader {
    private static func looksLikeTaskPaper(_ items: [Item]) -> Bool {
        let tasks = items.lazy.filter { $0.text.has("- ") }
        return tasks.contains { $0.text.find(" @") != nil } && tasks.count * 4 >= items.count
            && items.contains { $0.text.last == UInt8(ascii: ":") && !$0.text.has("- ") }
    }

    /// The name without its colon, which tags may follow.
    private static func project(in text: String) -> String? {
        if let name = text.before(suffix: ":") { return name }
        return text.cut(at: ": @").map { $0.before + " @" + $0.after }
    }

    private func readTaskPaper(_ items: [Item]) throws(Diagnostic) {
        var (nesting, ancestors) = (Nesting(), [Int]())
        var notes: [Int: String] = [:]
        for (index, item) in items.enumerated() where !item.text.isEmpty {
            let (level, task) = (nesting.level(of: item.width), item.text.afterBullet)
            ancestors.removeLast(ancestors.count - level)
            let project = task == nil ? Self.project(in: item.text.string) : nil
            let isParent = index + 1 < items.count && items[index + 1].width > item.width
            if task == nil, project == nil, !isParent, let parent = ancestors.last {
                notes[parent, default: ""] += item.text.string + "\n"
                continue
            }
            var title = project ?? (task ?? item.text).string
            if let (before, after) = (" " + title + " ").cut(at: " @done"), after.hasPrefix(" ") || after.hasPrefix("(")
            {
                let (date, rest) = after.after(prefix: "(")?.cut(at: ")") ?? ("", after)
                title = before + rest
                fields.add("checked", "true", .checked)
                fields.add("Done on", date.nonEmpty, .column)
            }
            fields.add("checkbox", task == nil ? nil : "true", .checkbox)
            ancestors.append(builder.rowCount)
            try title.trimmed.withBytes { title throws(Diagnostic) in try add(title, level: level, line: item.line) }
        }
        for (row, note) in notes.sorted(by: <) { try builder.setNote(of: row, to: note) }
    }
}
