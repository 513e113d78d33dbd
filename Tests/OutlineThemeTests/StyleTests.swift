import TestSupport
import Testing

@testable import OutlineTheme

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

@Test(arguments: 0..<4) func brokenSheetsGiveASheetOrAnErrorWithItsLine(seed: Int) {
    var (random, accepted) = (Seeded(seed), 0)
    let pieces = #"{ } ( ) [ ] ' " \ / /* */ , ; a @import url("#.split(separator: " ").map(String.init) + [" ", "\n"]
    for _ in 0..<50 {
        let message = failure { _ = try joined(random.text(from: pieces, upTo: 7)) }
        if message == "no error" { accepted += 1 } else { #expect(message.contains(/a\.css:\d+:1: error/)) }
    }
    #expect(accepted > 10)
}
