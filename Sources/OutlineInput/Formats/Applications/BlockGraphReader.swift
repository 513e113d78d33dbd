import OutlineBytes
import OutlineData

/// Reads the JSON that Roam and Logseq export: pages of blocks, which refer to each other.
struct BlockGraphReader {
    private let builder: DocumentBuilder
    private let isRoam: Bool
    private var blocks: [(value: DataValue, level: Int)] = []
    private var syntax: BlockSyntax

    /// Fails unless the value is such an export.
    init?(_ builder: DocumentBuilder, root: DataValue) {
        isRoam = root.isArray
        guard builder.markup == .auto, let pages = isRoam ? root : root["blocks"], pages.isArray else { return nil }
        let titleKey = isRoam ? "title" : "page-name"
        guard pages.count > 0, !pages.holds(where: { $0[titleKey]?.isString != true }),
            !isRoam || pages.holds(where: { $0["children"]?.holds { $0["string"] != nil } == true })
        else { return nil }
        (self.builder, syntax) = (builder, BlockSyntax(isRoam: isRoam))
        var pending = pages.elements.reversed().map { (value: $0, level: 0) }
        while let (block, level) = pending.popLast() {
            blocks.append((block, level))
            pending += (block["children"]?.elements ?? []).reversed().map { ($0, level + 1) }
            if level == 0 {
                syntax.addPage(named: text(of: block), id: id(of: block))
            } else if let id = id(of: block) {
                syntax.blocks[id] = text(of: block)
            }
        }
    }

    private func id(of block: DataValue) -> String? { block[isRoam ? "uid" : "id"]?.text }

    private func text(of block: DataValue) -> String {
        guard block.isObject else { return block.text }
        return (isRoam ? ["title", "string"] : ["page-name", "content"]).lazy.compactMap { block[$0]?.text }.first ?? ""
    }

    func read() throws(Diagnostic) {
        let fields = FieldList()
        for (block, level) in blocks {
            if level == 0 {
                fields.add("title", text(of: block), .title(rank: 0), syntax: .plain)
            } else {
                let parts = syntax.parts(of: text(of: block))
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

    private static let bookkeeping: Set = ["create-time", "edit-time", "create-email", "edit-email", "format"]

    private func add(_ property: String, _ value: String, to fields: FieldList) {
        guard property != "id", property != "title", property != "heading" else { return }
        let words = value.replacingEach("[[", with: "").replacingEach("]]", with: "")
        fields.add(
            property.hasPrefix("logseq.") ? "_" + property : property, words,
            property == "collapsed" ? .collapsed : .other)
    }
}
