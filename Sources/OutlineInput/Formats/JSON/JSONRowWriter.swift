import OutlineBytes
import OutlineData

/// Makes one row of an object's members, once those that hold other rows are taken out.
struct JSONRowWriter {
    private let builder: DocumentBuilder
    private let keys: JSONKeys
    private let fields = FieldList()

    init(_ builder: DocumentBuilder, keys: JSONKeys) {
        (self.builder, self.keys) = (builder, keys)
    }

    func addRow(title: String, note: String? = nil, of value: DataValue, level: Int) throws(Diagnostic) {
        builder.placeOfRow = .offset(value.offset)
        fields.add("title", title, .title(rank: 0))
        fields.add("note", note, .note(rank: 0))
        try fields.addRow(to: builder, level: level, line: 0)
    }

    func addRow(
        _ members: [DataValue.Member], of object: DataValue, level: Int, fallbackTitle: String? = nil,
        isChained: Bool = false
    ) throws(Diagnostic) {
        builder.placeOfRow = .offset(object.offset)
        for (key, value) in members where !value.isNull {
            if value.isContainer {
                addColumns(of: value, key: key)
            } else {
                var meaning = keys.vocabulary.meaning(of: key)
                if value.isSwitch, case .title = meaning { meaning = .other }
                fields.add(key, value.bytes, meaning)
                if keys.showsID, case .id = meaning { fields.add(key, value.bytes, .column) }
            }
        }
        guard fields.count <= Limits.attributes else { throw builder.failure(Limits.tooManyAttributes, line: 0) }
        if let fallbackTitle {
            let isTitled = keys.title(among: members)?.text.isEmpty == false
            fields.add(isTitled ? "key" : "title", fallbackTitle, isTitled ? .id(rank: 50) : .title(rank: 50))
        }
        fields.add("_chained", isChained ? "true" : nil, .chained)
        try fields.addRow(to: builder, level: level, line: 0)
    }

    private func addColumns(of container: DataValue, key: ByteView) {
        guard container.isObject else { return addColumn(key.string, container) }
        let prefix = keys.structure(of: key) == .columns ? "" : key.string + "."
        for (name, value) in container.members { addColumn(prefix + name.string, value) }
    }

    private func addColumn(_ name: String, _ value: DataValue) {
        // It would be shown as JSON, with all its keys.
        let isSecret = value.isContainer && value.holdsSecret
        if isSecret { builder.document.withholdsText = true }
        fields.add(isSecret ? "_" + name : name, Self.summary(of: value), .other)
    }

    /// A list of scalars as words between commas, and anything deeper as JSON.
    static func summary(of value: DataValue) -> String? {
        if value.isNull { return nil }
        guard value.isArray, !value.elements.contains(where: \.isContainer) else { return value.text }
        return value.elements.isEmpty ? nil : value.elements.map(\.text).joined(separator: ", ")
    }
}
