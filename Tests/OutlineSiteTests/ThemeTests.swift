import Foundation
import TestSupport
import Testing

@testable import OutlineSite

@Test func aThemeOverridesFileByFile() throws {
    let folder = try Folder([
        "a.md": "- a<T>\n  - b", "theme/row.mustache": "({{{text}}}{{{children}}})",
        "theme/styles/print.css": "i{background:url(../dot.png)}/* gone */",
        "theme/dot.png": "png", "extra.css": "b{content:'/* kept */'}",
    ])
    let site = try build(folder, input: "a.md") {
        ($0.themeFolder, $0.styleSheets) = (folder["theme"], [folder["extra.css"]])
    }
    #expect(try folder.text("site/index.html").contains("(a&lt;T&gt;(b))") && site.diagnostics.isEmpty)
    let files = Repository.files(in: folder["site/_treepress"])
    let sheet = try folder.text("site/_treepress/" + files.first { $0.hasPrefix("style.") }!)
    #expect(sheet.contains("url(\"\(files.first { $0.hasPrefix("dot.") }!)\")") && sheet.contains("--tp-accent"))
    #expect(sheet.contains("/* kept */") && !sheet.contains("gone"))
}

@Test(arguments: [
    ("row.mustache", "\n{{#note}}", "row.mustache:2:1: error: the section 'note' is never closed"),
    ("toolbar.mustache", "\n\n{{> absent}}", "toolbar.mustache:3:1: error: the theme has no absent.mustache"),
    ("row.mustache", "{{> row}}", "row.mustache:1:1: error: this partial includes itself"),
    ("scripts/main.js", "", "theme/scripts: error: a theme cannot replace the built-in scripts"),
    ("styles/main.css", "\n@import absent;", "main.css:2:1: error: this import needs"),
    ("styles/main.css", "\n@import 'absent.css';", "main.css:2:1: error"),
])
func themeErrorsHaveAFileAndLine(name: String, text: String, message: String) throws {
    let folder = try Folder(["docs/a.md": "a", "theme/" + name: text])
    #expect(failure { try build(folder) { $0.themeFolder = folder["theme"] } }.contains(message))
}

@Test func mistypedNamesWarn() throws {
    let folder = try Folder(["docs/a.md": "a", "theme/row.mustache": "{{titel}}", "theme/pag.mustache": ""])
    #expect(
        try build(folder) { $0.themeFolder = folder["theme"] }.diagnostics.map(\.message) == [
            "unknown variable 'titel'; did you mean 'title'?",
            "no template uses this file; did you mean 'page.mustache'?",
        ])
}

@Test func aUsersRemoteImportLeadsTheWholeSheet() throws {
    let folder = try Folder(["a.md": "a", "extra.css": "@import 'https://e.org/f.css';\nb{c:d}"])
    _ = try build(folder, input: "a.md") { $0.styleSheets = [folder["extra.css"]] }
    let name = try #require(Repository.files(in: folder["site/_treepress"]).first { $0.hasPrefix("style.") })
    let sheet = try folder.text("site/_treepress/" + name)
    #expect(sheet.hasPrefix("@import 'https://e.org/f.css';:root{") && sheet.hasSuffix("b{c:d}\n"))
}

/// What a template holds, or in which file, decides nothing else.
@Test func aPageWhoseBodyIsInAPartialIsTheSamePage() throws {
    let pages = ["docs/index.md": "# Home\n\nWords.", "docs/a.md": "# A"]
    let (plain, themed) = (try Folder(pages), try Folder(pages))
    try themed.write("theme/page.mustache", "{{> body}}")
    try themed.write("theme/body.mustache", Repository.text("Templates/page.mustache"))
    try build(plain)
    try build(themed) { $0.themeFolder = themed["theme"] }
    #expect(try themed.text("site/a.html").contains("tp-sidebar"))
    #expect(try themed.text("site/a.html") == plain.text("site/a.html") && themed.has("site/site-outline.html"))
}

@Test func aUsersScriptComesBeforeThePagesOwn() throws {
    let folder = try Folder(["a.opml": opml("<outline text='a'/>"), "mine.js": "const end = '</script>';"])
    let site = try build(folder, input: "a.opml") { $0.scripts = [folder["mine.js"]] }
    let names = try folder.text("site/index.html").matches(of: /<script src="_treepress\/(\w+)/).map(\.1)
    #expect(names == ["mine", "script"])
    #expect(try site.singlePage().contains("<script src=\"data:text/javascript;base64,77u/Y29uc3Qg"))
    #expect(failure { try build(folder, input: "a.opml") { $0.scripts = ["absent.js"] } }.hasPrefix("absent.js: error"))
}
