import Foundation
import OutlineInput
import TestSupport
import Testing

@testable import TreepressCLI

@Test func readsFlagsInAnyPlaceAndSpelling() throws {
    let invocation = try Invocation([
        "build", "--css", "a", "-", "-o", "out", "--css=b=c", "--expand", "all", "-q", "--", "--odd.opml",
    ])
    #expect(invocation.operands == ["-", "--odd.opml"] && invocation[.output] == "out" && invocation.has(.quiet))
    #expect(invocation.settings.styleSheets == ["a", "b=c"] && invocation.settings.openLevels == .max)
}

@Test(arguments: [
    ("biuld a", "unknown command 'biuld'; did you mean 'build'?"),
    ("a.opml", "unknown command 'a.opml'; did you mean 'treepress build a.opml'?"),
    ("build a --titel x", "unknown flag '--titel'; did you mean '--title'?"),
    ("build a --keep", "unknown flag '--keep'; did you mean '--keep-comments'?"),
    (
        "build a --view colums",
        "'--view' takes one of outline, columns, chain, table, map, not 'colums'; did you mean 'columns'?"
    ),
    ("build a --to json", "'--to' is a flag of export, not of build"),
    ("build a --title --strict", "'--title' needs a value: TEXT"),
    ("export a --depth 0", "'--depth' takes a number of levels from 1, not '0'"), ("build", "build needs INPUT..."),
    ("export a b", "export takes only INPUT"),
])
func usageErrors(line: String, message: String) {
    #expect(#expect(throws: UsageError.self) { try Invocation(line.components(separatedBy: " ")) }?.message == message)
}

@Test func flagsWinOverSettings() throws {
    let folder = try Folder([
        "treepress.json":
            #"{"version": 1, "title": "A", "lang": "de", "expand": 2, "css": "a.css", "strict": true, "quiet": false, "order": ["x"]}"#
    ])
    let invocation = try Configuration.applied(to: Invocation(["build", folder.path, "--title", "B"]))
    let options = invocation.settings
    #expect(options.title == "B" && options.language == "de" && options.openLevels == 2 && options.order == ["x"])
    #expect(options.styleSheets == [folder["a.css"]] && invocation.has(.strict) && !invocation.has(.quiet))
}

@Test(arguments: [
    ("{\n\"base-url\": \"x\"}", ":2:1: error: unknown key 'base-url'; did you mean 'baseUrl'?"),
    (#"{"version": 2}"#, "reads version 1"),
    (#"{"strict": "yes"}"#, "takes true or false"), (#"{"view": "tree"}"#, "takes one of"),
    (#"{"order": [1]}"#, "a list of strings"),
])
func settingsErrors(text: String, message: String) throws {
    let folder = try Folder(["treepress.json": text])
    let invocation = try Invocation(["build", folder.path])
    let error = #expect(throws: BuildError.self) { try Configuration.applied(to: invocation) }
    #expect(error?.diagnostics.first?.description.contains(message) == true)
}

@Test func everyFlagIsEverywhereThatItShouldBe() throws {
    let (commands, settings) = (try Repository.text("docs/commands.md"), try Repository.text("docs/configuration.md"))
    for flag in Flag.all where flag != .help {
        #expect(commands.contains("`--" + flag.name), "\(flag.name)")
        #expect(
            Help.text(for: flag.commands[0]).contains("--" + flag.name)
                && Shell.allCases.allSatisfy { $0.completions.contains(flag.name) })
    }
    #expect(Configuration.flags.map(\.configurationKey).filter { !settings.contains("`\($0)`") } == [])
}

@Test func theLibraryManualsExamplesAreCompiled() throws {
    let program = try Repository.text("Examples/Library/Sources/Library/main.swift")
    let examples = try Repository.text("docs/library.md").components(separatedBy: "```swift\n").dropFirst().map {
        $0.components(separatedBy: "```")[0]
    }
    #expect(examples.count > 4 && examples.filter { !program.contains($0) } == [])
}
