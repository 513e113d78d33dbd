import OutlineBytes
import OutlineInput
import OutlineMarkdown

func read(_ text: String, dialect: Dialect = .gitHub, resolver: (any ReferenceResolver)? = nil) throws -> Document {
    var options = ReadOptions()
    (options.prose.dialect, options.prose.resolver) = (dialect, resolver)
    options.prose.policy.keepsClasses = !dialect.isDefault
    return try Document(bytes: text.utf8, name: "a.md", options: options)
}

/// The clean HTML of text that holds no rows, without the attributes that every such element has.
func html(_ text: String, dialect: Dialect = .gitHub, resolver: (any ReferenceResolver)? = nil) throws -> String {
    let document = try read("# Title\n\n" + text, dialect: dialect, resolver: resolver)
    let note = document.string(document.details(of: 0).note.html)
    return note.replacingEach(" tabindex=\"0\"", with: "").replacingEach(" loading=\"lazy\"", with: "")
        .replacingEach("\"", with: "'") + document.lines.dropFirst().map { "|" + $0 }.joined()
}

func failure(_ work: () throws -> Document) -> String {
    do { return "no error, and rows \(try work().lines.prefix(5))" } catch { return "\(error)" }
}

extension Document {
    /// Each title, after a space for each level.
    var lines: [String] { outline.rows.map { String(repeating: " ", count: $0.level) + $0.element.title } }
    var ids: [String] { outline.rows.map(\.element.id) }
}
