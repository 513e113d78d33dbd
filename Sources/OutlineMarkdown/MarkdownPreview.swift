import OutlineBytes
import OutlineCmark
import OutlineData

/// What a project must know of a page before any is read: its front matter, its headings and its lines of prose.
package struct MarkdownPreview: Sendable {
    package let frontMatter: DataValue?
    /// The front matter's fields, or the properties that Logseq writes in their place.
    package private(set) var fields: [(name: String, value: String)]
    /// The lines that are neither code nor comment.
    package private(set) var lines: [String] = []
    private let damage: BrokenFrontMatter?
    private var given: [PageField] = []

    package init(_ text: ByteView, hiddenProperties: Set<String> = []) {
        let front = FrontMatter(text)
        (frontMatter, fields, damage) = (front.value, front.fields, front.damage)
        var source = SourceText(text.part(from: front.length))
        for (opener, closer) in [("%%", "%%"), ("<!--", "-->")] where source.text.holds(opener) {
            source.removeComments(from: opener, to: closer)
        }
        // A hidden property still counts as a field, but no label may be made of it.
        fields += source.text.withBytes(Self.properties)
        if !hiddenProperties.isEmpty || source.text.holds("#+") {
            LogseqHiding(properties: hiddenProperties, isLogseq: false).apply(to: &source)
        }
        if source.text.holds("@Comment") { source.removeDocCComments() }
        var fences = FenceTracker()
        lines = source.text.pieces(between: "\n").filter { line in !line.withBytes { fences.isCode($0) } }
    }

    private static func properties(opening text: ByteView) -> [(name: String, value: String)] {
        var (properties, start) = ([(name: String, value: String)](), text.skipSpaces(from: 0))
        while start < text.count {
            let line = text.part(from: start).line()
            guard let property = Extension.property(in: line.part(from: line.has("- ") ? 2 : 0).trimmed) else { break }
            properties.append(property)
            start += line.count + 1
        }
        return properties
    }

    /// The same, with the fields that its project gives it.
    package func adopting(_ given: [PageField]) -> MarkdownPreview {
        var preview = self
        preview.fields.adopt(given)
        preview.given = given
        return preview
    }

    package var marks: PageMarks { PageMarks(fields, damage: damage) }

    /// The level and the words of a line that is a heading.
    package static func heading(in line: String) -> (level: Int, text: String)? {
        let level = line.utf8.prefix { $0 == "#" }.count
        guard (1...6).contains(level), line.utf8.dropFirst(level).first == 32 else { return nil }
        let parser = MarkdownParser(SourceText(.empty), path: "", dialect: .gitHub, resolver: nil)
        let heading = parser.parseBlocks(line.before(" {#").before(" \\{#").before("{/*"), line: 1).first
        return (level, heading?.headingName ?? "")
    }

    package var headings: [(level: Int, text: String)] { lines.compactMap(Self.heading) }
    /// The first heading, if it is of the top level.
    package var title: String? { lines.lazy.compactMap(Self.heading).first.flatMap { $0.level == 1 ? $0.text : nil } }

    /// A field that may be one word, words between commas, or a list.
    package func list(_ name: String) -> [String] {
        func items(_ text: String) -> [String] {
            text.pieces(between: ",").compactMap { $0.trimmed.filter { $0 != "[" && $0 != "]" }.nonEmpty }
        }
        guard let value = frontMatter?[name], value.isArray else { return items(fields.field(name) ?? "") }
        return value.elements.map(\.text) + given.filter { $0.isList && $0.name == name }.flatMap { items($0.value) }
    }
}
