import OutlineBytes
import OutlineData

/// A fact about a page, from its front matter or from a project's file that speaks for it.
package struct PageField: Sendable {
    package let name: String
    /// A list is words between commas.
    package let value: String
    package private(set) var isList = false

    package static let unsearched = PageField(name: "search", value: "exclude")

    /// The values at the top of a map. Those inside tables are not the page's.
    package static func all(in map: DataValue?) -> [PageField] {
        (map?.pairs ?? []).compactMap { key, value in
            if value.isObject || value.elements.contains(where: \.isContainer) {
                // Material for MkDocs writes `search: {exclude: true}`.
                if key == "search", let answer = value["exclude"] {
                    return answer.text.asSwitch == false ? PageField(name: key, value: "true") : .unsearched
                }
                return PageMarks.isWithholdingKey(key.lowercased()) ? PageField(name: key, value: "{…}") : nil
            }
            let text = value.isArray ? value.elements.map(\.text).joined(separator: ", ") : value.text.trimmed
            return text.isEmpty ? nil : PageField(name: key, value: text, isList: value.isArray)
        }
    }
}

extension [(name: String, value: String)] {
    /// Takes the fields that it lacks, the first of each name. Lists add up.
    package mutating func adopt(_ given: [PageField]) {
        for field in given {
            guard let index = firstIndex(where: { $0.name.lowercased() == field.name.lowercased() }) else {
                append((field.name, field.value))
                continue
            }
            if field.isList { self[index].value += ", " + field.value }
        }
    }
}
