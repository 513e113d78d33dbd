import Foundation
import TestSupport
import Testing

@testable import OutlineTheme

@Test func theBuiltInThemeIsTheTemplatesFolder() throws {
    let paths = Repository.files(in: Repository.root + "/Templates").filter { !$0.hasPrefix("scripts/") }
    #expect(BuiltInFiles.themePaths == paths)
    for path in paths {
        #expect(try BuiltInFiles.bytes(of: path)?.string == Repository.text("Templates/" + path), "\(path)")
    }
}

@Test func everyViewButTheOutlineIsAPartOfThePagesScript() {
    let parts = Set(ScriptBundle(.page).parts.map(\.name))
    #expect(ViewKind.all.map(\.name).filter { !parts.contains($0) } == ["outline"])
}

@Test(arguments: [ScriptBundle.Entry.page, .article, .site]) func scriptsUseOnlyKnownWords(entry: ScriptBundle.Entry) {
    let keys = ScriptBundle(entry).stringKeys
    #expect(!keys.isEmpty && keys.filter { !StringTable.keys.contains($0) } == [])
}

@Test func eachRowVariableHasItsOwnName() {
    #expect(RowVariable.byName == Dictionary(uniqueKeysWithValues: RowVariable.allCases.map { ("\($0)", $0) }))
}

@Test func theManualHasEveryVariableAndProperty() throws {
    let manual = try Repository.text("docs/themes.md")
    let properties = try Repository.text("Templates/styles/variables.css").matches(of: /--tp-[a-z-]+/).map {
        String($0.0)
    }
    #expect(
        (PageVariables.names.union(RowVariable.byName.keys).union(properties)).filter {
            !manual.contains("`\($0)`")
        } == [])
}

@Test func theBuiltInTemplatesUseOnlyKnownVariables() throws {
    #expect(try PageTemplates.warnings(in: ThemeFiles(folder: nil)).map(\.message) == [])
}
