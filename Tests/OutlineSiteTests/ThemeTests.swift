import Foundation
import TestSupport
import Testing

@testable import OutlineSite

@Test func theBuiltInThemeIsTheTemplatesFolder() throws {
    #expect(ThemeFiles.builtIn.map(\.path).sorted() == Project.files(in: Project.root + "/Templates"))
    for (path, contents) in ThemeFiles.builtIn {
        #expect(try contents.string == Project.text("Templates/" + path), "\(path)")
    }
}

@Test func aThemeOverridesFileByFile() throws {
    let folder = try Folder([
        "a.md": "- a<T>\n  - b", "theme/row.mustache": "({{{text}}}{{{children}}})",
        "theme/styles/chain.css": "i{background:url(../dot.png)}/* gone */",
        "theme/dot.png": "png", "extra.css": "b{content:'/* kept */'}",
    ])
    let site = try build(folder, input: "a.md") {
        ($0.themeFolder, $0.styleSheets) = (folder["theme"], [folder["extra.css"]])
    }
    #expect(try folder.text("site/index.html").contains("(a&lt;T&gt;(b))") && site.diagnostics.isEmpty)
    let files = Project.files(in: folder["site/_treepress"])
    let sheet = try folder.text("site/_treepress/" + files.first { $0.hasSuffix(".css") }!)
    #expect(sheet.contains("url(\"\(files.first { $0.hasPrefix("dot.") }!)\")") && sheet.contains("--tp-accent"))
    #expect(sheet.contains("/* kept */") && !sheet.contains("gone"))
}

@Test(arguments: [
    ("row.mustache", "\n{{#note}}", "row.mustache:2:1: error: the section 'note' is never closed"),
    ("toolbar.mustache", "\n\n{{> absent}}", "toolbar.mustache:3:1: error: the theme has no absent.mustache"),
    ("row.mustache", "{{> row}}", "row.mustache:1:1: error: this partial includes itself"),
    ("scripts/main.js", "\nimport { a } from \"./absent.js\";", "main.js:2:1: error"),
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

@Test func theManualHasEveryVariableAndProperty() throws {
    let manual = try Project.text("docs/themes.md")
    let properties = try Project.text("Templates/styles/variables.css").matches(of: /--tp-[a-z-]+/).map { String($0.0) }
    #expect(
        (PageFiles.variableNames.union(RowVariable.byName.keys).union(properties)).filter {
            !manual.contains("`\($0)`")
        } == [])
}
