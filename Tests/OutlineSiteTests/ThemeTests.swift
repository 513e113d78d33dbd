import Foundation
import TestSupport
import Testing

@testable import OutlineSite

@Test func theBuiltInThemeIsTheTemplatesFolder() throws {
    #expect(ThemeFiles.builtIn.map(\.path).sorted() == Repository.files(in: Repository.root + "/Templates"))
    for (path, contents) in ThemeFiles.builtIn {
        #expect(try contents.string == Repository.text("Templates/" + path), "\(path)")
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
    let files = Repository.files(in: folder["site/_treepress"])
    let sheet = try folder.text("site/_treepress/" + files.first { $0.hasPrefix("style.") }!)
    #expect(sheet.contains("url(\"\(files.first { $0.hasPrefix("dot.") }!)\")") && sheet.contains("--tp-accent"))
    #expect(sheet.contains("/* kept */") && !sheet.contains("gone"))
}

@Test(arguments: [
    ("row.mustache", "\n{{#note}}", "row.mustache:2:1: error: the section 'note' is never closed"),
    ("toolbar.mustache", "\n\n{{> absent}}", "toolbar.mustache:3:1: error: the theme has no absent.mustache"),
    ("row.mustache", "{{> row}}", "row.mustache:1:1: error: this partial includes itself"),
    ("scripts/main.js", "\nimport { a } from \"./absent.js\";", "main.js:2:1: error"),
    ("scripts/main.js", "\nimport page from './page.js';", "main.js:2:1: error: a theme's script cannot use a default"),
    ("scripts/main.js", "`\n`;\nexport default 1;", "main.js:3:1: error: a theme's script cannot use export default"),
    (
        "scripts/main.js", "/*\n*/ export * from './page.js';",
        "main.js:2:1: error: a theme's script cannot use export *"
    ),
    (
        "scripts/main.js", "\nexport { config } from './page.js';",
        "main.js:2:1: error: a theme's script cannot use export from"
    ),
    ("scripts/main.js", "\nf(import.meta.url);", "main.js:2:1: error: a theme's script cannot use import.meta"),
    (
        "scripts/main.js", "const f = async () => await 1;\nawait f();",
        "main.js:2:1: error: a theme's script cannot use await"
    ),
    (
        "scripts/main.js", "\nimport { absent } from './page.js';",
        "main.js:2:1: error: scripts/page.js does not export 'absent'"
    ),
    ("scripts/main.js", "\nexport { absent };", "main.js:2:1: error: 'absent' is exported"),
    ("scripts/main.js", "\nf('a);\n", "main.js:2:1: error: this string never ends"),
    ("scripts/main.js", "\nif (a) {\n", "main.js:2:1: error: this bracket is never closed"),
    ("scripts/main.js", "\nf(a]);", "main.js:2:1: error: this ']' closes nothing"),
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

@Test func theManualHasEveryVariableAndProperty() throws {
    let manual = try Repository.text("docs/themes.md")
    let properties = try Repository.text("Templates/styles/variables.css").matches(of: /--tp-[a-z-]+/).map {
        String($0.0)
    }
    #expect(
        (PageFiles.variableNames.union(RowVariable.byName.keys).union(properties)).filter {
            !manual.contains("`\($0)`")
        } == [])
}

@Test func theBuiltInTemplatesUseOnlyKnownVariables() throws {
    #expect(try PageTemplates.warnings(in: ThemeFiles(folder: nil)).map(\.message) == [])
}
