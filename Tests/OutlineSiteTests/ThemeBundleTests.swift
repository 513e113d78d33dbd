import TestSupport
import Testing

@testable import OutlineSite

/// The joined sheet without its line breaks, with each copied file as `<name>`.
private func joined(_ sheet: String, others: [String: String] = [:]) throws -> String {
    let files = ["a.css": sheet, "p.css": "p{x:y}", "dot (1).png": "png"].merging(others) { $1 }
    let folder = try Folder(Dictionary(uniqueKeysWithValues: files.map { ("theme/" + $0, $1) }))
    var bundle = StyleBundle()
    try withExtendedLifetime(folder) { try bundle.add("a.css", in: ThemeFiles(folder: folder["theme"])) }
    return bundle.pieces.map {
        switch $0 {
        case .text(let text): text.filter { $0 != "\n" }
        case .file(let name, _, let fragment): "<\(name)\(fragment.map { "#" + $0 } ?? "")>"
        }
    }.joined()
}

@Test(arguments: [
    (#"@import "p.css" print;a{}"#, "@media print{p{x:y}}a{}"),
    ("@IMPORT url(p.css) screen and (width > 1px), print", "@media screen and (width > 1px), print{p{x:y}}"),
    (
        "@import/**/'p.css' layer(a.b) supports(display: grid) print;",
        "@media print{@supports (display: grid){@layer a.b{p{x:y}}}}"
    ),
    ("@import 'p.css' layer;", "@layer {p{x:y}}"),
    ("@import 'p.css' print;@import 'p.css';@import 'p.css';@import 'a.css';", "@media print{p{x:y}}p{x:y}"),
    (#"a{content:"\"/* x"} b{content:'\\'} /* y */ c{}"#, #"a{content:"\"/* x"}b{content:'\\'}c{}"#),
    (#".a\:\"b\, .c{} /* ' */ d{}"#, #".a\:\"b\, .c{}d{}"#),
    (
        "a{b:url(https://e.org/*/it's;  x)} c{margin:1px/**/2px}",
        "a{b:url(https://e.org/*/it's;  x)}c{margin:1px/**/2px}"
    ),
    (
        #"a{b:URL( dot\ \28 1\).png#i ),url("dot%20(1).png?v=1") myurl(x)}"#,
        "a{b:<dot (1).png#i>,<dot (1).png> myurl(x)}"
    ),
    (#"a{b:image-set("dot (1).png" 1x type("image/png"))}"#, #"a{b:image-set(<dot (1).png> 1x type("image/png"))}"#),
    ("a{b:url(#f) url(/top.png);content:'url(absent.png)'}", "a{b:url(#f) url(/top.png);content:'url(absent.png)'}"),
    (
        "\u{FEFF}@charset 'utf-8';@import 'p.css';@import url(https://e.org/f?w=4;7) print;a{}",
        "@import url(https://e.org/f?w=4;7) print;p{x:y}a{}"
    ),
    (
        "@layer a, b;@import 'p.css';@import '//e.org/r' layer(b);@namespace s 'n';",
        "@layer a, b;@import '//e.org/r' layer(b);@namespace s 'n';@layer a,b;p{x:y}"
    ),
    ("a :hover , b{c:calc(1px + 2px)", "a :hover ,b{c:calc(1px + 2px)}"),
])
func joiningStylesKeepsTheirMeaning(sheet: String, expected: String) throws {
    #expect(try joined(sheet) == expected)
}

@Test func aRemoteImportKeepsTheConditionsThatLedToIt() throws {
    let outer = "@import 'r.css' layer(a) print;"
    #expect(
        try joined(outer, others: ["r.css": "@import '//e.org' layer(b);"])
            == "@import '//e.org' layer(a.b) print;@media print{@layer a{}}")
    #expect(
        failure { _ = try joined(outer, others: ["r.css": "\n@import '//e.org' (color);"]) }.contains(
            "r.css:2:1: error"))
}

@Test func aUsersRemoteImportLeadsTheWholeSheet() throws {
    let folder = try Folder(["a.md": "a", "extra.css": "@import 'https://e.org/f.css';\nb{c:d}"])
    _ = try build(folder, input: "a.md") { $0.styleSheets = [folder["extra.css"]] }
    let name = try #require(Repository.files(in: folder["site/_treepress"]).first { $0.hasPrefix("style.") })
    let sheet = try folder.text("site/_treepress/" + name)
    #expect(sheet.hasPrefix("@import 'https://e.org/f.css';:root{") && sheet.hasSuffix("b{c:d}\n"))
}

@Test func everyViewHasItsScript() {
    let scripts = ThemeFiles(folder: nil).paths(fitting: "scripts/views/*.js")
    #expect(scripts == ViewKind.all.map { "scripts/views/\($0.name).js" }.sorted())
}

@Test func eachRowVariableHasItsOwnName() {
    #expect(RowVariable.byName == Dictionary(uniqueKeysWithValues: RowVariable.allCases.map { ("\($0)", $0) }))
}

/// A theme may hold the released file of any such name, so nothing may depend on a new export of one.
@Test(arguments: ReleasedTheme.scripts.sorted())
func aReleasedScriptHasExactlyItsReleasedExports(path: String) throws {
    let names = try ["Templates/", "Tests/Fixtures/released/theme/"].map { folder in
        let source = Array(try Repository.text(folder + path).utf8)
        return try ScriptModule(path: path, isOwn: false, source: source) { _ in false }.exports.keys.sorted()
    }
    #expect(names[0] == names[1])
}

@Test func brokenScriptsAndSheetsNeverCrash() throws {
    let pieces =
        #"import export const let function class from as await * { } ( ) [ ] ` ${ ' " \ / /* // , ; = . a @import url("#
        .split(separator: " ").map(String.init) + [" ", " ", "\n"]
    var seed: UInt64 = 1
    var accepted = 0
    for round in 0..<4000 {
        let text = (0...round % 7).map { _ in
            seed = seed &* 6_364_136_223_846_793_005 &+ 1
            return pieces[Int(seed >> 33) % pieces.count] + (seed >> 20 & 1 == 0 ? " " : "")
        }.joined()
        do throws(ScriptFault) {
            _ = try ScriptModule(path: "a.js", isOwn: true, source: Array(text.utf8)) { _ in true }
            accepted += 1
        } catch {
            #expect((1...text.count { $0 == "\n" } + 1).contains(error.line), "\(text)")
        }
        if round % 20 == 0 { _ = try? joined(text) }
    }
    #expect(accepted > 100)
}
