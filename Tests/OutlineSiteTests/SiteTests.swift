import Foundation
import OutlineInput
import TestSupport
import Testing

@testable import OutlineSite

/// Builds `docs` into `site`.
@discardableResult
func build(_ folder: Folder, input: String = "docs", _ configure: (inout SiteOptions) -> Void = { _ in }) throws -> Site
{
    var options = SiteOptions()
    configure(&options)
    let site = try Site(paths: [folder[input]], options: options)
    try site.write(to: folder["site"])
    return site
}

extension Site {
    var urls: [String] { linked.pages.map(\.url) }
}

@Test func pagesComeInNaturalOrderUnlessConfigured() throws {
    let names = [
        "part 10.md", "Part 2.md", "écho.md", "zoo/b.md", "zoo/index.md", ".hidden/a.md", "drafts/a.md", "zoo/x.tmp.md",
        "notes.txt",
    ]
    let folder = try Folder(Dictionary(uniqueKeysWithValues: names.map { ("docs/" + $0, "# \($0)") }))
    let site = try build(folder) { $0.excludes = ["drafts/", "*.tmp.md"] }
    #expect(site.urls == ["zoo/index.html", "zoo/b.html", "écho.html", "Part 2.html", "part 10.html"])
    #expect(site.linked.places[1].ancestors.map(\.url) == ["zoo/index.html"])
    #expect(site.linked.places[1].next?.url == "écho.html")
    #expect(
        try build(folder) { $0.order = ["part 10.md", "zoo"] }.urls.prefix(2) == ["part 10.html", "zoo/index.html"])
}

@Test func linksLeadToPagesRowsAndCopies() throws {
    let links = [
        "../b.opml#Row", "../c%20d.md#whats-new-1", "/c%20d.md#old", "../c%20d", "..", "../more/", "#a", "../data.json",
        "../tree.json#", "logo.png",
    ]
    let folder = try Folder([
        "docs/guide/a.md": "# A\n" + links.map { "[x](\($0))" }.joined(separator: "\n"),
        "docs/b.opml": opml("<outline text='Row'/>"),
        "docs/c d.md": "# C\n## What's new?\n## What's new?\n<a name=\"old\"></a>text", "docs/more/e.md": "e",
        "docs/data.json": "not JSON",
        "docs/tree.json": "[\"a\"]", "docs/guide/logo.png": "png", "docs/unlinked.png": "png",
    ])
    let site = try build(folder)
    let second = site.linked.pages.first { $0.url == "c d.html" }!.ids[2].string
    let found = try folder.text("site/guide/a.html").matches(of: /<a href="([^"]*)">x/).map { String($0.1) }
    #expect(
        found == [
            "../b.html#row", "../c%20d.html#\(second)", "../c%20d.html#old", "../c%20d.html", "../index.html",
            "../index.html#more/", "#a", "../data.json", "../tree.html", "logo.png",
        ])
    #expect(site.diagnostics.isEmpty)
    #expect(
        ["data.json", "guide/logo.png", "data.html", "unlinked.png"].map { folder.has("site/" + $0) } == [
            true, true, false, false,
        ])
}

@Test func brokenLinksHaveAFileAndLine() throws {
    let folder = try Folder([
        "docs/a.md":
            "# A\n\n[x](setpu.md)\n\n- item\n\n![x](no.png) [x](setup.md#instal)\n[x](../secret.txt) [x](.env) [x](link.txt)",
        "docs/setup.md": "# Install", "secret.txt": "s", "docs/.env": "s",
    ])
    try folder.link("docs/link.txt", to: "../secret.txt")
    let diagnostics = try build(folder).diagnostics
    #expect(diagnostics.map(\.line) == [3, 7, 7, 8, 8, 8])
    #expect(diagnostics[0].message == "broken link 'setpu.md': there is no such file; did you mean 'setup.md'?")
    #expect(diagnostics[2].message.hasSuffix("did you mean 'install'?"))
    #expect(
        !Repository.files(in: folder["site"]).contains { ($0.hasSuffix(".txt") && $0 != "llms.txt") || $0 == ".env" })
}

@Test func oneMissingFileIsNamedForEachUse() throws {
    let folder = try Folder(["docs/a.md": "# A\n\n[x](no.png)\n\n# B\n\n![x](no.png)"])
    #expect(try build(folder).diagnostics.map(\.kind) == ["broken link", "broken image"])
}

@Test func anEmptyFileInAFolderOnlyWarns() throws {
    let folder = try Folder(["docs/a.md": "a", "docs/stub.md": "\n"])
    #expect(try build(folder).diagnostics.map(\.message) == ["the file is empty, so it has no page"])
}

@Test func otherToolsConventionsAreKept() throws {
    let folder = try Folder([
        "docs/a/_index.md": "# A\n\n<div id=\"x\">b</div>\n\n[c](#x)", "docs/b.md": "---\ndraft: true\n---\nb",
        "docs/node_modules/c.md": "c",
    ])
    let site = try build(folder)
    #expect(site.urls == ["a/index.html"] && site.diagnostics.isEmpty)
}

@Test func twoInputsCannotShareAURL() throws {
    let folder = try Folder(["docs/a.md": "a", "docs/a.opml": opml("")])
    #expect(failure { try build(folder) }.contains("both want the URL 'a.html'"))
    #expect(!folder.has("site"))
}

@Test func aBaseURLAddsWhatHostsNeed() throws {
    let folder = try Folder(["docs/a b.md": "# A & B\n\nFirst words."])
    try build(folder) { $0.baseURL = "https://example.org/manual" }
    #expect(
        try folder.text("site/sitemap.xml").contains(
            "<loc>https://example.org/manual/</loc></url>\n  <url><loc>https://example.org/manual/a%20b.html</loc>"))
    #expect(
        try folder.text("site/a b.html").contains(
            #"<link rel="canonical" href="https://example.org/manual/a%20b.html">"#))
    #expect(try folder.text("site/a b.html").contains(#"<meta property="og:description" content="First words.">"#))
    #expect(
        try folder.text("site/404.html").contains(#"href="/manual/_treepress/style."#) && folder.has("site/.nojekyll"))
}

@Test func nothingPrivateIsPublished() throws {
    let rows =
        #"<outline text="a" xmlUrl="https://e.org/f" _own="SECRET" app:x="SECRET" password="SECRET" url="javascript:SECRET"/><outline text="SECRET" isComment="true"/>"#
    let folder = try Folder([
        "docs/a.opml": opml(rows, head: "<ownerEmail>SECRET</ownerEmail>"), "docs/b.md": "[a](a.opml)",
    ])
    try build(folder)
    #expect(try folder.text("site/a.opml").contains(#"<outline text="a" type="rss" xmlUrl="https://e.org/f"/>"#))
    for file in Repository.files(in: folder["site"]) {
        #expect(try !folder.text("site/" + file).contains("SECRET"), "\(file)")
    }
}

@Test(arguments: 0..<4) func everyRowOfALongOutlineIsOnAContinuationPage(seed: Int) throws {
    var random = Seeded(seed)
    let rows = (0..<4500).map {
        "{\"id\":\"r\($0)\",\"name\":\"n\",\"parent\":\"\($0 == 0 ? "" : "r\(seed == 0 && $0 < 300 ? $0 - 1 : random.below($0))")\"}"
    }
    let folder = try Folder(["a.json": "[\(rows.joined(separator: ","))]"])
    try build(folder, input: "a.json")
    func ids(_ name: String) throws -> Set<String> {
        Set(
            try folder.text("site/" + name).components(separatedBy: "data-row=\"").dropFirst().map {
                String($0.prefix { $0 != "\"" })
            })
    }
    let parts = try (1...3).map { try ids("index.part-\($0).html") }
    #expect(try ids("index.html").count <= 2000 && Set(parts.joined()).count == 4500)
    let links = try folder.text("site/index.html").components(separatedBy: "href=\"index.part-").dropFirst()
    #expect(
        !links.isEmpty
            && links.allSatisfy {
                parts[Int($0.prefix(1))! - 1].contains(String($0.dropFirst(7).prefix { $0 != "\"" }))
            })
}

@Test func anEditedOutlineKeepsItsFormatting() throws {
    var outline = try Document(bytes: "- **bold**\n- **changed**".utf8, name: "a.md").outline
    try outline.update(Entry(id: "changed", title: "<i>typed</i>", link: "javascript:x()"))
    let page = try Site(Document(outline, title: "T")).singlePage()
    #expect(page.contains("<strong>bold</strong>") && page.contains("&lt;i&gt;typed") && !page.contains("javascript:x"))
}

@Test func aLongOutlinesPartsKeepTheirAddressesWhenAHomePageTakesTheFront() throws {
    let folder = try Folder(["docs/a.opml": opml((0..<4100).map { "<outline text='r\($0)'/>" }.joined())])
    try build(folder)
    #expect(try folder.text("site/index.part-3.html").contains("href=\"a.html\""))
    #expect(try folder.text("site/a.part-3.html").contains("r4099"))
    try folder.write("docs/index.md", "# Home\n\nWords.")
    try build(folder)
    for number in 1...3 {
        #expect(try folder.text("site/index.part-\(number).html").contains("href=\"site-outline.part-\(number).html\""))
    }
    #expect(
        try folder.text("site/site-outline.part-3.html").contains("a.html") && !folder.has("site/index.part-4.html"))

    // A long home page needs the first of those addresses itself.
    try folder.write("docs/index.md", "# Home\n\n" + (0..<2100).map { "- h\($0)\n" }.joined())
    try build(folder)
    #expect(try folder.text("site/index.part-2.html").contains("h2099"))
    #expect(try folder.text("site/index.part-4.html").contains("href=\"site-outline.part-4.html\""))
}
