import Foundation
import OutlineOutput
import OutlineSite
import TestSupport
import Testing

private func snapshot(_ folder: Folder) throws -> [String: String] {
    Dictionary(
        uniqueKeysWithValues: try Repository.files(in: folder["site"]).map { ($0, try folder.text("site/" + $0)) })
}

@Test func onlyOurOwnStaleFilesGo() throws {
    let folder = try Folder(["docs/a.md": "a", "docs/sub/b.md": "b", "docs/c.md": "c", "site/CNAME": "mine"])
    try build(folder)
    try folder.write("site/c.html", "edited by hand")
    let site = try Site(paths: [folder["docs/a.md"]])
    let summary = try site.emit(to: FolderSink(path: folder["site"])).files
    #expect(["CNAME", "c.html", "a.html", "sub"].map { folder.has("site/" + $0) } == [true, true, false, false])
    #expect(summary.warnings.map(\.file) == [folder["site/c.html"]])
    #expect(try site.emit(to: FolderSink(path: folder["site"])).files.written == 0)
}

@Test(arguments: ["site/a.html", "site/sub", "site/sub/b.html/x"]) func aFileInTheWayStopsEverything(name: String)
    throws
{
    let folder = try Folder(["docs/a.md": "a", "docs/sub/b.md": "b", name: "mine"])
    let before = try snapshot(folder)
    #expect(failure { try build(folder) }.contains("treepress did not write this"))
    #expect(try snapshot(folder) == before)
}

@Test func ourOwnFolderAndFileMayChangePlaces() throws {
    let folder = try Folder(["one/x/y.md": "y", "two/a.md": "[x](x)", "two/x": "file"])
    for input in ["one", "two", "one"] {
        try build(folder, input: input)
        #expect(folder.has("site/x/y.html") == (input == "one") && folder.has("site/x"))
    }
}

@Test func aSymbolicLinkIsNotWrittenThrough() throws {
    let folder = try Folder(["docs/sub/b.md": "b", "elsewhere/keep": "", "site/keep": ""])
    try folder.link("site/sub", to: "../elsewhere")
    #expect(failure { try build(folder) }.contains("treepress did not write this") && !folder.has("elsewhere/b.html"))
}

@Test(arguments: [
    (#"{"version": 1, "files": {"../victim": ["0"]}}"#, "damaged"), ("{", "damaged"),
    (#"{"version": 2}"#, "later treepress"),
])
func aManifestThatCannotBeTrustedIsRefused(manifest: String, words: String) throws {
    let folder = try Folder(["docs/a.md": "a", "site/.treepress-manifest.json": manifest, "victim": ""])
    #expect(failure { try build(folder) }.contains(words) && folder.has("victim"))
}

/// This is version 1 as a build leaves it when killed while moving files. Every later release must mend it.
@Test func aVersionOneFolderIsMended() throws {
    let manifest =
        #"{"version": 1, "files": {"index.html": ["0", "1"], "old.html": ["0", "7350100e3c4dabab"], "never-moved.html": ["2"]}}"#
    let folder = try Folder([
        "docs/a.md": "a", "site/.treepress-manifest.json": manifest, "site/index.html": "stale", "site/old.html": "a",
        "site/.treepress-staging/0": "half",
    ])
    let fresh = try Folder(["docs/a.md": "a"])
    try build(folder)
    try build(fresh)
    #expect(try snapshot(folder) == snapshot(fresh))
}

@Test func newFoldersArriveWholeBesideOldOnes() throws {
    let folder = try Folder(["docs/a.md": "a", "docs/old/b.md": "b", "site/mine/keep": "mine"])
    try build(folder)
    let added = ["old/new/c", "new/d", "new/deeper/still/e", "new-too/f", "mine/g", "Twin/h", "twin/i"]
    for name in added { try folder.write("docs/\(name).md", "In \(name)") }
    try build(folder)
    for name in added { #expect(try folder.text("site/\(name).html").contains("In \(name)")) }
    #expect(folder.has("site/mine/keep") && !folder.has("site/.treepress-staging"))
}

@Test func aFolderLeftWaitingByAKilledBuildGoes() throws {
    let folder = try Folder([
        "docs/sub/a.md": "a", "site/.treepress-staging/-1/deep/half.html": "", "elsewhere/keep": "",
    ])
    try folder.link("site/.treepress-staging/-2", to: "../../elsewhere")
    let fresh = try Folder(["docs/sub/a.md": "a"])
    try build(folder)
    try build(fresh)
    #expect(try snapshot(folder) == snapshot(fresh) && folder.has("elsewhere/keep"))
}

@Test func aSiteThatIsKeptCanBeWrittenAgain() throws {
    let pages = ["docs/index.md": "# Home\n\nWords.", "docs/sub/b.md": "# B\n\n- one\n  - two"]
    let (first, second) = (try Folder(pages), try Folder())
    try build(first).write(to: second["site"])
    #expect(try snapshot(second) == snapshot(first) && second.text("site/site-outline.html").contains("two"))
}

/// An outline too deep for one page, which so has its index in files of its own.
private func chain(of word: String) -> String {
    opml((0..<60).map { "<outline text='\(word)\($0)'>" }.joined() + String(repeating: "</outline>", count: 60))
}

@Test func pagesWithTheSameRowsShareTheirIndex() throws {
    let folder = try Folder([:])
    // The first build makes the index's folder, and the second adds to it.
    for word in ["first", "second"] {
        for name in ["a", "b"] { try folder.write("docs/\(name).opml", chain(of: word)) }
        try build(folder)
        let parts = try snapshot(folder).filter { $0.key.contains("/rows.") && $0.value.contains("7\\n\(word)8\\n") }
        #expect(parts.count == 1)
        for page in try ["site/a.html", "site/b.html"].map(folder.text) {
            #expect(parts.keys.allSatisfy { page.contains($0) })
        }
    }
}

@Test func aSiteInMemoryIsTheOneThatIsWritten() throws {
    let folder = try Folder(["docs/a.md": "# A\n\nWords.", "docs/deep.opml": chain(of: "row")])
    var files: [OutputFile] = []
    _ = try build(folder).emit(to: MemorySink { files = $0 })
    let written = Repository.files(in: folder["site"]).filter { !$0.hasSuffix("manifest.json") }
    #expect(files.map(\.path).sorted() == written)
    #expect(
        ["rows.", "terms.", "postings.", "passages."].allSatisfy { kind in written.contains { $0.contains(kind) } })
    for file in files {
        let held = try file.contents().withView { Data($0) }
        #expect(held == FileManager.default.contents(atPath: folder["site/" + file.path]), "\(file.path)")
    }
}

@Test(arguments: ["site/index.html", "site/sitemap.xml", "site/sub"])
func aSiteThatFailsLateChangesNothing(name: String) throws {
    let folder = try Folder(["docs/a.md": "a", "docs/sub/b.md": "b", "docs/new/c.md": "c", name: "mine"])
    let before = try snapshot(folder)
    #expect(failure { try build(folder) { $0.baseURL = "https://e.org/" } }.contains("treepress did not write this"))
    #expect(try snapshot(folder) == before && !folder.has("site/new"))
}

@Test func aSinglePageMayLinkToAFileOfTheCataloguesName() throws {
    let folder = try Folder(["a.md": "[old](_treepress/search.js)", "_treepress/search.js": "theirs"])
    try Site(paths: [folder["a.md"]]).write(to: folder["site"])
    #expect(try folder.text("site/_treepress/search.js") == "theirs")
}

@Test func aLinkedCopyOfTheIndexDoesNotReplaceIt() throws {
    let folder = try Folder([
        "docs/a.md": "[old](_treepress/search.js)", "docs/b.md": "b", "docs/_treepress/search.js": "stale",
    ])
    try build(folder)
    #expect(try folder.text("site/_treepress/search.js").contains("pageCount"))
}
