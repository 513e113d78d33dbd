import OutlineBytes
import OutlineData

/// Reads an `.xlsx` file: its list of sheets, then the strings and styles that they share, then each sheet.
final class ExcelReader {
    private struct Relationship {
        let id: String
        /// The last step of its address, such as `worksheet`.
        let type: String
        let target: String
    }

    static let mainPart = "xl/workbook.xml"
    /// Parts that hold text which no cell shows.
    private static let unshownTypes: Set = [
        "comments", "threadedComment", "pivotCacheDefinition", "externalLink", "revisionHeaders",
    ]

    private let source: Source
    private let book: Workbook
    private let parts: WorkbookParts
    private let styles: ExcelStyles
    private let strings: ExcelStrings

    init(_ source: Source, options: ReadOptions) {
        (self.source, book) = (source, Workbook(file: source.name))
        parts = WorkbookParts(source, of: book)
        styles = ExcelStyles(language: options.language)
        strings = ExcelStrings(storage: book.text)
    }

    func read() throws(Diagnostic) -> Workbook {
        guard Archive.isZip(source.bytes) else {
            throw book.failure("this is not an Excel workbook; if it is text, name its format with --from")
        }
        var listed: [(name: String, id: String, isHidden: Bool)] = []
        let list = TagVisitor { [styles] tag, parent in
            if tag.name.spells("workbookpr"), parent == "workbook" { styles.countsFrom1904 = tag.isOn("date1904") }
            guard tag.name.spells("sheet"), parent == "sheets" else { return }
            let name = tag["name"].map(XMLName.unescaped) ?? ""
            listed.append((name, tag["id"]?.string ?? "", tag["state"]?.spells("visible") == false))
        }
        try parts.parse(Self.mainPart, as: "its list of sheets", with: list)
        let related = try relationships(of: Self.mainPart)
        if let part = related.first(where: { $0.type == "sharedStrings" }) {
            try parts.parse(Self.path(part.target, from: Self.mainPart), as: "its table of strings", with: strings)
        }
        if let part = related.first(where: { $0.type == "styles" }) {
            try parts.parse(
                Self.path(part.target, from: Self.mainPart), as: "its styles", with: TagVisitor(styles.take))
        }
        let byID = Dictionary(related.map { ($0.id, $0) }) { first, _ in first }
        for (name, id, isHidden) in listed {
            if isHidden {
                book.hiddenSheetNames.append(name)
                book.withholdsText = true
                continue
            }
            guard let part = byID[id] else { throw book.damage("the sheet '\(name)' is missing") }
            // The others are charts, dialogs and macros.
            guard part.type == "worksheet" else { continue }
            book.sheets.append(try sheet(named: name, at: Self.path(part.target, from: Self.mainPart)))
        }
        return book
    }

    private func sheet(named name: String, at path: String) throws(Diagnostic) -> Worksheet {
        let related = try relationships(of: path)
        let links = Dictionary(related.filter { $0.type == "hyperlink" }.map { ($0.id, $0.target) }) { first, _ in first
        }
        let parser = ExcelSheetParser(Worksheet(name: name), in: book, strings: strings, styles: styles, links: links)
        try parts.parse(path, as: "the sheet '\(name)'", with: parser)
        // A table has a filter of its own.
        for table in related where table.type == "table" {
            let visitor = TagVisitor { _, parent in if parent == "filtercolumn" { parser.isFiltered = true } }
            try parts.parse(Self.path(table.target, from: path), as: "a table of '\(name)'", with: visitor)
        }
        return parser.finish()
    }

    private func relationships(of part: String) throws(Diagnostic) -> [Relationship] {
        var steps = part.pieces(between: "/")
        steps.append("_rels/" + steps.removeLast() + ".rels")
        guard let contents = try parts.contents(of: steps.joined(separator: "/")) else { return [] }
        var found: [Relationship] = []
        let visitor = TagVisitor { tag, _ in
            guard let id = tag["id"], let type = tag["type"]?.pieces(between: "/").last, let target = tag["target"]
            else {
                return
            }
            found.append(Relationship(id: id.string, type: type, target: target.string))
        }
        try parts.parse(contents, as: "a list of its parts", with: visitor)
        if found.contains(where: { Self.unshownTypes.contains($0.type) }) { book.withholdsText = true }
        return found
    }

    private static func path(_ target: String, from part: String) -> String {
        var steps = target.hasPrefix("/") ? [] : Array(part.pieces(between: "/").dropLast())
        for step in target.pieces(between: "/") where !step.isEmpty && step != "." {
            if step == ".." { _ = steps.popLast() } else { steps.append(step) }
        }
        return steps.joined(separator: "/")
    }
}
