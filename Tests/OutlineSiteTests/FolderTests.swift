import Foundation
import OutlineInput
import TestSupport
import Testing

@testable import OutlineSite

@Test func aPatternThatFitsNothingWarns() throws {
    let folder = try Folder(["docs/a.md": "a", "docs/old/x.tmp.md": "b"])
    let said = try build(folder) { $0.excludes = ["old", "*.tmp.md", "#private"] }.diagnostics.map(\.message)
    #expect(said.count == 1 && said[0].contains("'#private', which fits nothing"))
    #expect(try build(folder, input: "docs/a.md") { $0.excludes = ["#private"] }.diagnostics.count == 1)
}

@Test func sourcesBesideAnotherBuildsOutputAreRead() throws {
    let folder = try Folder([
        "docs/guide/a.opml": opml("<outline text='a' xmlUrl='https://e.org/f'/>"), "docs/b.md": "b",
    ])
    try Site(paths: [folder["docs/guide/a.opml"]]).write(to: folder["docs/guide"])
    #expect(folder.has("docs/guide/index.opml"))
    #expect(try build(folder).linked.sources.map(\.url) == ["guide/a.html", "b.html"])
}

@Test func aHostsFilesAreCopied() throws {
    let names = ["CNAME", "_redirects", "_headers", "robots.txt"]
    let folder = try Folder(["docs/a.md": "a"])
    for name in names { try folder.write("docs/" + name, name) }
    try build(folder)
    #expect(try names.map { try folder.text("site/" + $0) } == names)
}

@Test func strayDataDoesNotStopABuild() throws {
    let folder = try Folder([
        "docs/config.md": "# Page", "docs/config.json": "[\"a\"]", "docs/tsconfig.json": "{\n// no\n}",
    ])
    let site = try build(folder)
    #expect(site.linked.sources.map(\.inner) == ["config.md"] && site.diagnostics.map(\.line) == [nil, 2])
    try folder.write("docs/feeds.xml", "<opml><body><outline text='a'>")
    #expect(failure { try build(folder) }.contains("error"))
}

@Test func aReadmeStandsInForAnIndexAndKeepsItsURL() throws {
    let folder = try Folder([
        "docs/a/b.md": "[x](README.md) [x](.) [x](README.html) [x](../c/README.md)", "docs/a/README.md": "# A",
        "docs/c/README.md": "c",
        "docs/c/index.md": "c",
    ])
    let site = try build(folder)
    #expect(site.linked.sources.map(\.url) == ["a/index.html", "a/b.html", "c/index.html", "c/README.html"])
    #expect(
        try links(in: folder.text("site/a/b.html")) == ["index.html", "index.html", "index.html", "../c/README.html"])
    #expect(try folder.text("site/a/README.html").contains("<a href=\"index.html\">"))
}

@Test func aReadyMadeFolderIsCopiedWhole() throws {
    let folder = try Folder([
        "docs/a.md": "[x](api/) [x](b/)", "docs/api/index.html": "i", "docs/api/css/s.css": "s",
        "docs/api/search.json": "{",
        "docs/api/.env": "e", "docs/b.md": "b", "docs/unlinked/index.html": "u",
    ])
    #expect(try build(folder).diagnostics.isEmpty)
    #expect(
        Repository.files(in: folder["site/api"]) == ["css/s.css", "index.html", "search.json"]
            && !folder.has("site/unlinked"))
    #expect(try links(in: folder.text("site/a.html")) == ["api/index.html", "b.html"])
}

@Test func theAuthorsOwn404StandsApart() throws {
    let folder = try Folder(["docs/404.md": "# Lost\n[x](a.md)", "docs/a.md": "# A"])
    let site = try build(folder) { $0.baseURL = "https://example.org/müze" }
    #expect(try links(in: folder.text("site/404.html")) == ["/m%C3%BCze/a.html"])
    #expect(try folder.text("site/sitemap.xml").contains("https://example.org/m%C3%BCze/a.html"))
    #expect(try !folder.text("site/sitemap.xml").contains("404") && !folder.text("site/index.html").contains("Lost"))
    #expect(site.linked.places.allSatisfy { $0.next == nil && $0.previous == nil })
}

@Test func aLongSitemapIsSplit() throws {
    let entries = (0...50_000).map { Sitemap.Entry(address: "https://e.org/\($0).html") }
    let files = Sitemap.files(listing: entries, siteAddress: "https://e.org/")
    #expect(files.map(\.path) == ["sitemap-1.xml", "sitemap-2.xml", "sitemap.xml"])
    #expect(try files.map { try $0.contents().string.components(separatedBy: "<loc>").count - 1 } == [50_000, 1, 2])
}

@Test func aWarningCitesTheLinksOwnLine() throws {
    let folder = try Folder([
        "docs/a.md": "# A\n\nSee `gone.md`.\n\n[x](gone.md)\n\n[y][r]\n\n<p>\n<img src=no.png></p>\n\n[r]: lost.md"
    ])
    #expect(try build(folder).diagnostics.map(\.line) == [5, 7, 10])
}

@Test func anchorsInTheTextBecomeIDsUnlessARowHasThem() throws {
    let folder = try Folder([
        "docs/a.md":
            "# A.B\n\n<a name=a-b></a><a name=c></a>[x](#a-b) [x](#c) [x](#ab:~:text=a%20b)\n\n> ## D\n\n[x](#d)"
    ])
    #expect(try build(folder).diagnostics.isEmpty)
    let page = try folder.text("site/a.html").components(separatedBy: "</main>")[0]
    #expect(links(in: page) == ["#a-b", "#c", "#a-b:~:text=a%20b", "#d"])
    #expect(["a-b", "c", "ab", "d"].map { page.components(separatedBy: " id=\"\($0)\"").count - 1 } == [1, 1, 1, 1])
}

@Test func aLinkedOutlineThatIsExcludedStaysOut() throws {
    let folder = try Folder([
        "docs/a.opml": opml("<outline text='a' type='link' url='b.opml'/>"),
        "docs/b.opml": opml("<outline text='SECRET'/>"),
    ])
    try build(folder) { $0.excludes = ["b.opml"] }
    #expect(try !folder.text("site/a.html").contains("SECRET"))
}

/// The address of each link whose text is "x".
func links(in page: String) -> [String] { page.matches(of: /<a href="([^"]*)">x/).map { String($0.1) } }
