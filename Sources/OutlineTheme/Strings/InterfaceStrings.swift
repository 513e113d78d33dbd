import OutlineBytes
import OutlineData
import OutlineInput

/// Words of the interface as someone wrote them: a language's file, or `strings` in the settings.
package struct InterfaceStrings: Sendable {
    private static let formNames = ["zero", "one", "two", "few", "many", "other"]

    private(set) var entries: [String: StringTable.Forms] = [:]

    package init() {}

    init(builtIn table: DataValue) {
        for (key, value) in table.pairs where !key.hasPrefix("$") { entries[key] = Self.forms(of: value) }
    }

    package init(_ table: DataValue, in source: Source) throws(Diagnostic) {
        guard table.isObject else {
            throw source.diagnostic(.error, "the strings must be an object of keys and texts", offset: table.offset)
        }
        for (key, value) in table.pairs where !key.hasPrefix("$") {
            if let objection = Self.objection(to: value, for: key) {
                throw source.diagnostic(.error, objection, offset: table.offset(ofKey: key) ?? table.offset)
            }
            entries[key] = Self.forms(of: value)
        }
    }

    private static func forms(of value: DataValue) -> StringTable.Forms {
        guard value.isObject else { return ["other": value.text.squeezed] }
        var forms = StringTable.Forms()
        for (form, text) in value.pairs { forms[form] = text.text.squeezed }
        return forms
    }

    private static func objection(to value: DataValue, for key: String) -> String? {
        guard StringTable.keys.contains(key) else {
            return "there is no string '\(key)'\(key.suggestion(among: StringTable.keys))"
        }
        let isPlural = value["other"] != nil && value.pairs.allSatisfy { formNames.contains($0) && $1.isString }
        guard value.isString || isPlural else {
            return "'\(key)' takes a text, or texts for 'other' and any of zero, one, two, few and many"
        }
        let known = StringTable.placeholders(of: key)
        return StringTable.placeholders(in: forms(of: value)).sorted().first { !known.contains($0) }.map {
            "the string '\(key)' has no {\($0)} to fill in\($0.suggestion(among: known))"
        }
    }
}
