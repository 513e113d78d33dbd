import OutlineBytes
import OutlineData
import OutlinePlatform

/// Reads XMind's content.json, whose styles and wrappers would otherwise be taken for rows.
struct XMindReader {
    private let builder: DocumentBuilder
    private let sheets: [DataValue]

    /// Fails unless the value is a list of XMind's sheets, or one of them.
    init?(_ builder: DocumentBuilder, root: DataValue) {
        let isSheet = { (value: DataValue) in value["rootTopic"]?.isObject == true }
        guard isSheet(root) || (root.isArray && root.count > 0 && !root.holds { !isSheet($0) }) else { return nil }
        (self.builder, sheets) = (builder, root.isArray ? root.elements : [root])
    }

    func read() throws(Diagnostic) {
        builder.assumePlainText()
        let fields = FieldList()
        // XMind shows no sheet's name while there is only one. Its JSON, given alone, has always had that row.
        let skipsSheet = sheets.count == 1 && Path.suffix(of: builder.source.name) == "xmind"
        var pending = sheets.reversed().map { (value: $0, level: 0) }
        while let (value, level) = pending.popLast() {
            if let topic = value["rootTopic"], value["title"] == nil || skipsSheet {
                pending.append((topic, level))
                continue
            }
            gather(value, into: fields)
            builder.placeOfRow = .offset(value.offset)
            try fields.addRow(to: builder, level: level, line: 0)
            // Topics are grouped by how they are drawn: attached, detached, callout and summary.
            let children = value["children"].map { $0.elements + $0.members.flatMap(\.value.elements) } ?? []
            pending += ([value["rootTopic"]].compactMap(\.self) + children).reversed().map { ($0, level + 1) }
        }
    }

    static func add(link: String?, branch: String?, to fields: FieldList) {
        let link = link?.after(prefix: "xmind:#").map { "#" + $0 } ?? link
        // These schemes lead into XMind's own archive.
        let isInner = link?.hasPrefix("xap:") == true || link?.hasPrefix("xmind:") == true
        fields.add(isInner ? "_href" : "href", link, isInner ? .other : .link(rank: 0))
        fields.add("collapsed", branch == "folded" ? "true" : nil, .collapsed)
    }

    private func gather(_ topic: DataValue, into fields: FieldList) {
        func list(_ key: String, _ word: (DataValue) -> DataValue?) -> String? {
            let words = (topic[key]?.elements ?? []).compactMap { word($0)?.text }.filter { !$0.isEmpty }
            return words.isEmpty ? nil : words.joined(separator: ", ")
        }
        fields.add("title", topic.isObject ? topic["title"]?.text : topic.text, .title(rank: 0))
        fields.add("id", topic["id"]?.text, .id(rank: 0))
        let notes = topic["notes"].flatMap { $0.isObject ? $0["plain"]?["content"] : $0 }
        fields.add("note", notes?.text, .note(rank: 0))
        Self.add(link: topic["href"]?.text, branch: topic["branch"]?.text, to: fields)
        fields.add("labels", list("labels", \.self), .other)
        fields.add("markers", list("markers") { $0["markerId"] }, .other)
        for key in ["boundaries", "relationships"] { fields.add(key, list(key) { $0["title"] }, .other) }
    }
}
