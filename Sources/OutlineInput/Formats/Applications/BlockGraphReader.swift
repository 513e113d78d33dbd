import OutlineBytes
import OutlineData
import OutlineMarkdown

/// Reads the JSON that Roam and Logseq export: pages of blocks, which refer to each other.
struct BlockGraphReader {
    private let builder: DocumentBuilder
    private let isRoam: Bool
    private var blocks: [(value: DataValue, level: Int)] = []
    private var syntax: BlockSyntax
    private let hiding: LogseqHiding
    /// Whether the export has a private page, a comment or a hidden property.
    private(set) var withholdsText = false

    /// Fails unless the value is such an export.
    init?(_ builder: DocumentBuilder, root: DataValue) {
        isRoam = root.isArray
        guard let pages = isRoam ? root : root["blocks"], pages.isArray else { return nil }
        let titleKey = isRoam ? "title" : "page-name"
        guard pages.count > 0, !pages.holds(where: { $0[titleKey]?.isString != true }),
            !isRoam || pages.holds(where: { $0["children"]?.holds { $0["string"] != nil } == true })
        else { return nil }
        (self.builder, syntax) = (builder, BlockSyntax(isRoam: isRoam))
        hiding = LogseqHiding(properties: builder.options.prose.hiddenProperties, isLogseq: true)
        let published = pages.elements.filter { [isRoam] in isRoam || !Self.isPrivate($0) }
        withholdsText = published.count < pages.count
        var pending = published.reversed().map { (value: $0, level: 0) }
        while let (block, level) = pending.popLast() {
            if !isRoam, !withholdsText { withholdsText = hidesPart(of: block) }
            blocks.append((block, level))
            pending += (block["children"]?.elements ?? []).reversed().map { ($0, level + 1) }
            if level == 0 {
                syntax.addPage(named: text(of: block), id: id(of: block))
            } else if let id = id(of: block) {
                syntax.blocks[id] = shownText(of: block)
            }
        }
    }

    /// A page's properties stand on the page, or in its first block. A mark that is not `true` keeps it back.
    private static func isPrivate(_ page: DataValue) -> Bool {
        let first = page["children"]?.elements.first
        let lines = (first?["content"]?.text ?? "").pieces(between: "\n").map(\.trimmed)
        let written = lines.compactMap { line in
            line.withBytes(Extension.property) ?? line.cut(at: ": ").map { ($0.before, $0.after) }
        }
        let listed = [page, first].flatMap { $0?["properties"]?.pairs ?? [] }.map { ($0.key, $0.value.text) }
        return (written + listed).contains { name, value in
            ["public", "#+public"].contains(name.lowercased()) && !["true", ""].contains(value.trimmed.lowercased())
        }
    }

    private func hidesPart(of block: DataValue) -> Bool {
        text(of: block).withBytes(hiding.withholds)
            || block["properties"]?.pairs.contains { hiding.isChosen($0.key, ofPage: false) } == true
    }

    private func shownText(of block: DataValue) -> String { isRoam ? text(of: block) : hiding.shown(text(of: block)) }

    private func id(of block: DataValue) -> String? { block[isRoam ? "uid" : "id"]?.text }

    private func text(of block: DataValue) -> String {
        guard block.isObject else { return block.text }
        return (isRoam ? ["title", "string"] : ["page-name", "content"]).lazy.compactMap { block[$0]?.text }.first ?? ""
    }

    func read() throws(Diagnostic) {
        guard !blocks.isEmpty else {
            let message = "every page has 'public:: false'"
            throw Diagnostic(.error, message, file: builder.source.name, line: 1, kind: Document.withheldFileKind)
        }
        if withholdsText { builder.document.withholdsText = true }
        let fields = FieldList()
        // The number of the last block at each level, or 0 if it has none.
        var numbers: [Int] = []
        for (block, level) in blocks {
            let last = level < numbers.count ? numbers[level] : 0
            numbers = numbers.prefix(level) + [isNumbered(block) ? last + 1 : 0]
            if let number = numbers.last, number > 0 { fields.add("number", String(number), .number) }
            if level == 0 {
                fields.add("title", text(of: block), .title(rank: 0), syntax: .plain)
            } else {
                let parts = syntax.parts(of: markdown(of: block))
                fields.add("title", parts.title, .title(rank: 0), syntax: .markdown)
                fields.add("note", parts.note, .note(rank: 0), syntax: .markdown)
                fields.add("checked", parts.isChecked.map(String.init), .checked)
                for (name, value) in parts.properties where block["properties"]?[name] == nil {
                    add(name, value, to: fields)
                }
            }
            fields.add("id", id(of: block), .id(rank: 0))
            for (key, value) in block.pairs where !value.isContainer && !value.isNull {
                if key == "heading" { fields.add(key, value.text, .heading) }
                if Self.bookkeeping.contains(key) { fields.add(key, value.text, .other) }
            }
            for (name, value) in block["properties"]?.pairs ?? [] where !value.isNull {
                add(name, value.isArray ? value.elements.map(\.text).joined(separator: ", ") : value.text, to: fields)
            }
            builder.placeOfRow = .offset(block.offset)
            try fields.addRow(to: builder, level: level, line: 0)
        }
    }

    private func markdown(of block: DataValue) -> String {
        let text = shownText(of: block)
        guard !isRoam, text.holds("#+") else { return text }
        return LogseqBlocks.spelled(text.pieces(between: "\n")).joined(separator: "\n")
    }

    private func isNumbered(_ block: DataValue) -> Bool {
        let name = Extension.numberingProperty
        return !isRoam && (block["properties"]?[name]?.text == "number" || text(of: block).holds(name + ":: number"))
    }

    private static let bookkeeping: Set = ["create-time", "edit-time", "create-email", "edit-email", "format"]

    private func add(_ property: String, _ value: String, to fields: FieldList) {
        guard property != "id", property != "title", property != "heading",
            isRoam || !hiding.hides(property, ofPage: false)
        else { return }
        let words = value.replacingEach("[[", with: "").replacingEach("]]", with: "")
        fields.add(
            Extension.isLogseqSetting(property) ? "_" + property : property, words,
            property == "collapsed" ? .collapsed : .other)
    }
}
