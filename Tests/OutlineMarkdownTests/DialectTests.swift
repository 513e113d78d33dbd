import OutlineBytes
import OutlineInput
import OutlineMarkdown
import TestSupport
import Testing

private let pieces = [
    "\n", "\n\n", "    ", "- ", "> ", "# ", "```", "`", "``", "!!! note", "??? a \"b\"", "=== \"a\"", "/// tab | a",
    "///",
    ":::tip", ":::", ": ", "{", "}", "{ #a }", "<Tabs>", "</Tabs>", "<TabItem a={'}'}>", "</TabItem>", "<X />",
    "<div markdown>",
    "</div>", "@Row {", "@Comment {", "@Image(source: \"", "<doc:a#b>", "[[", "]]", "![[a|1x]]", "[!a]-", "%%", "{/*",
    "*/}", "$",
    "$$", "\\(", "\\begin{", "++", "*[a]: b", "^a", "{{#include a:1}}", "--8<-- \"a\"", "import a from 'b'",
    "<CodeBlock>",
    "</CodeBlock>", "term a", ":x:", "é", "|", "\u{1}", "](a b.md)", "#a", "word",
]

@Test(arguments: Dialect.all.map(\.name)) func anyMixOfSyntaxIsRead(name: String) throws {
    var random = Seeded(12)
    let dialect = Dialect.all.first { $0.name == name }!
    for _ in 0..<400 {
        let text = "# First\n\n" + random.text(from: pieces, upTo: 14)
        #expect(try read(text, dialect: dialect).lines.first == "First", "\(text)")
    }
}

@Test func aVaultsCommentIsNeverPublished() throws {
    var random = Seeded(13)
    let around = ["\n", "\n\n", "- ", "> ", "# ", "word ", "**", "| a |", "[[a]] ", "<div>", "$x$ "]
    for _ in 0..<300 {
        let comment = "%%" + random.text(from: around + ["```", "`"], upTo: 4) + "hunter2\n%%"
        let text = "a\n" + random.text(from: around, upTo: 5) + comment + random.text(from: around, upTo: 5)
        let document = try read(text, dialect: .vault())
        #expect(withExtendedLifetime(document) { document.allText.find("hunter2") } == nil, "\(text)")
    }
}

/// Any line of inline syntax reads the same in a table cell as in a paragraph.
@Test(arguments: Dialect.all.map(\.name)) func aCellLosesNothing(name: String) throws {
    let dialect = Dialect.all.first { $0.name == name }!
    for text in ["~~a~~ https://example.org/_b_", "a ==b== $c$ :tada: ++ctrl+c++", "[[a]] ``b`` {c} ~d~"] {
        let inner = try html(text, dialect: dialect).after(prefix: "<p>")!.before("</p>")
        #expect(try html("| h |\n| - |\n| \(text) |", dialect: dialect).holds("<td>\(inner)</td>"))
    }
}
