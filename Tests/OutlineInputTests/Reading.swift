// Foundation is imported beside the readers on purpose: libxml2's headers clash with it unless the shim hides them.
import Foundation
import OutlineInput
import Testing

func read(_ text: String, name: String = "test", _ configure: (inout ReadOptions) -> Void = { _ in }) throws -> Document
{
    var options = ReadOptions()
    configure(&options)
    return try Document(bytes: text.utf8, name: name, options: options)
}

/// The diagnostic that reading ends with.
func failure(_ work: () throws -> Document) -> String {
    do { return "no error, and rows \(try work().lines.prefix(5))" } catch { return "\(error)" }
}

extension Document {
    /// Each title, after a space for each level.
    var lines: [String] { outline.rows.map { String(repeating: " ", count: $0.level) + $0.element.title } }
    var entries: [Entry] { outline.rows.map(\.element) }
    var shownNames: [String] {
        rows.indices.flatMap { attributes(of: $0) }.filter { $0.visibility == .shown }.map { string($0.name) }
    }
}

extension Document {
    /// All the text that a page could be made from.
    var published: String {
        let ofRows = entries.flatMap {
            [$0.id, $0.title, $0.note, $0.link, $0.feed].compactMap(\.self) + $0.attributes.values
        }
        let anchors = prose.anchors.map(\.name)
        return ([title, string(intro.html)] + metadata.map(\.value) + ofRows + anchors).joined(separator: "\n")
    }
}
