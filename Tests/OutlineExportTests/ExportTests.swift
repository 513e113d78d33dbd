import OutlineBytes
import OutlineCore
import OutlineExport
import OutlineInput
import TestSupport
import Testing

private func read(_ text: String, markup: ReadOptions.Markup = .auto) throws -> Document {
    var options = ReadOptions()
    (options.keepsComments, options.keepsMarkdown, options.markup) = (true, true, markup)
    return try Document(bytes: text.utf8, name: "test", options: options)
}

private func export(_ document: Document, _ format: ExportFormat, filter: String = "", depth: Int = .max) -> String {
    String.build { Export(document, filter: TextQuery(filter), depth: depth, to: $0).write(format) }
}

/// Everything that a document holds.
private func contents(of document: Document) -> [String] {
    let ids = document.makeRowIDs()
    return [document.title, document.string(document.intro.html), "\(document.isProse)"]
        + document.rows.enumerated().map { index, row in
            let details = document.details(of: index)
            let texts = [
                row.title.html, details.note.html, details.after.html, details.lead?.html, details.link, details.feed,
            ].map { $0.map(document.string) }
            let attributes = document.attributes(of: index).map {
                "\(document.string($0.name))=\(document.string($0.value.html)) \($0.visibility)"
            }
            return
                "\(document.hierarchy.levels[index]) \(ids[index].string) \(texts) \([row.isChecked, row.isExpanded, row.isComment, row.isChained]) \(row.heading) \([details.number]) \(attributes)"
        }
}

private let pieces = [
    "a", "é", "東", " ", " ", "\n", "\t", "\"", "'", "&", "&amp;", "<", ">", "<b>", "</b>", "List<T>", "**", "*", "`",
    "_", "## ", "1. ", "- ", "\\", "[l](a.md)", "https://e.org/a_b ", "🌧",
]

private func randomJSON(_ random: inout Seeded) -> String {
    let levels = random.levels(upTo: 12)
    return "["
        + levels.indices.map { index in
            var members = [("title", "t" + random.text(from: pieces, upTo: 6))]
            let optional = [
                ("note", random.text(from: pieces, upTo: 10)), ("link", "https://e.org/?a=1&b"),
                ("feed", "https://e.org/feed"), ("id", "id\(random.below(9))"),
                ("checked", random.pick(["true", "false"])), ("expanded", random.pick(["true", "false"])),
                ("isComment", "true"), ("heading", "2"),
                (
                    random.pick([
                        "Due date", "1st", "a:b", "_x0041_", "ü", "xmlns", "text", "url", "description", "done",
                        "_private", "type",
                    ]), "v" + random.text(from: pieces, upTo: 3)
                ),
            ]
            members += optional.filter { _ in random.below(3) == 0 }
            let object =
                "{" + members.map { Escaping.json.quoted($0) + ":" + Escaping.json.quoted($1) }.joined(separator: ",")
            let next = levels.dropFirst(index + 1).first
            guard next ?? 0 <= levels[index] else { return object + ",\"children\":[" }
            return object + "}" + String(repeating: "]}", count: levels[index] - (next ?? 0)) + (next == nil ? "" : ",")
        }.joined() + "]"
}

@Test(arguments: 0..<300) func opmlAndJSONLoseNothing(seed: Int) throws {
    var random = Seeded(seed)
    let original = try read(randomJSON(&random), markup: random.pick(ReadOptions.Markup.allCases))
    for format in [ExportFormat.opml, .json] {
        let copy = try read(export(original, format))
        for (before, after) in zip(contents(of: original), contents(of: copy)) {
            try #require(before == after, "\(format)")
        }
        #expect(copy.rows.count == original.rows.count && copy.diagnostics.isEmpty)
    }
}

@Test(arguments: 0..<100) func markdownKeepsTitlesAndLevels(seed: Int) throws {
    var random = Seeded(seed)
    let original = try read(randomJSON(&random))
    let copy = try read(export(original, .markdown))
    // The arrow carries the link of a row whose title has links of its own.
    #expect(export(copy, .text).replacing(" ↗", with: "").squeezed == export(original, .text).squeezed)
    #expect(copy.hierarchy == original.hierarchy)
}

@Test(.enabled(if: Repository.hasShared, "the public sample files are absent")) func realFilesLoseNothing() throws {
    var count = 0
    for path in Repository.files(in: Repository.shared + "/corpus") where path.contains("/") && !path.contains("big-") {
        var options = ReadOptions()
        options.encoding = path.contains("latin1") ? "windows-1252" : path.contains("utf16") ? "utf-8" : nil
        let original = try Document(contentsOf: Repository.shared + "/corpus/" + path, options: options)
        for format in [ExportFormat.opml, .json] {
            let copy = contents(of: try read(export(original, format)))
            let difference = zip(contents(of: original), copy).first { $0 != $1 }
            #expect(difference == nil && copy.count == original.rows.count + 3, "\(path) as \(format)")
        }
        count += 1
    }
    #expect(count > 50)
}

private let sample = opml(
    #"<outline text="A &lt;b>b&lt;/b>" _note="n"><outline text="c" _complete="true" url="u.html" Due="May" _own="x"><outline text="d"/></outline></outline><outline text="e"/>"#
)

@Test func textAndLines() throws {
    let document = try read(sample)
    #expect(export(document, .text) == "A b\n  [x] c\n    d\ne\n")
    #expect(export(document, .text, depth: 1) == "A b\ne\n")
    #expect(
        export(document, .jsonl, filter: "may") == """
            {"id":"a-b","level":0,"parent":null,"title":"A b","note":"n"}
            {"id":"c","level":1,"parent":"a-b","title":"c","link":"u.html","checked":true,"attributes":{"Due":"May"}}

            """)
}

@Test func markdownStaysMarkdown() throws {
    let text =
        "---\ntitle: \"T\"\n---\n\n# A *b*\n\nSome `code`.\n\n1. [ ] one\n   - two\n\nThen:\n\n2. three\n\nDone.\n\n## C `a<T>` {#see}\n\n"
    #expect(export(try read(text), .markdown) == text)
}
