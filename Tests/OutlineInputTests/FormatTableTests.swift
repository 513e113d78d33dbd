import TestSupport
import Testing

@testable import OutlineInput

@Suite struct FormatTableTests {
    typealias Format = ReadOptions.Format

    @Test func everyFormatIsDistinctAndInTheManual() throws {
        let manual = try Repository.text("docs/formats.md")
        let suffixes = Format.all.flatMap(\.suffixes)
        #expect(Set(suffixes).count == suffixes.count && Set(Format.all).count == Format.all.count)
        #expect((Format.all.map(\.name) + suffixes.map { "." + $0 }).filter { !manual.contains("`\($0)`") } == [])
    }

    @Test func aFolderPublishesAFurtherFormatOnlyWhenAsked() {
        let further = Format(name: "further", title: "Further", suffixes: ["fur"], read: { _ in })
        #expect(Format.publishing(suffix: "fur", asked: nil) == nil)
        #expect(Format.publishing(suffix: "fur", asked: further) == further)
        #expect(Format.publishing(suffix: "md", asked: further) == .markdown)
        #expect(Format.publishing(suffix: "mm", asked: nil) == .xml)
        #expect(Format.publishing(suffix: "xml", asked: .opml) == .opml)
        #expect(Format.publishing(suffix: "png", asked: .markdown) == nil)
    }

    @Test func messagesNameTheFormats() {
        #expect(Format.titles(of: [.opml, .xml, .json], joinedBy: "or") == "OPML, XML or JSON")
        #expect(Format.titles(of: [.json], joinedBy: "or") == "JSON")
        #expect(failure { try read("# a", name: "a.mm") }.contains("this is not XML, which starts with '<'"))
    }
}
