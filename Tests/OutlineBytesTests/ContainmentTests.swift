import TestSupport
import Testing

private func sources(matching pattern: String) throws -> Set<String> {
    let regex = try Regex(pattern)
    let paths = Repository.files(in: Repository.root + "/Sources").filter { $0.hasSuffix(".swift") }
    return Set(try paths.filter { try Repository.text("Sources/" + $0).contains(regex) })
}

@Test func oneModuleImportsTheCLibrary() throws {
    #expect(
        try sources(matching: "import (Glibc|Darwin|Musl|Foundation)").filter { !$0.hasPrefix("OutlinePlatform/") }
            == [])
}

/// Each of these hands bytes to a C library, or is a loop that runs for every row.
@Test func uncheckedAccessStaysInItsFewPlaces() throws {
    let modules = ["OutlineBytes/", "OutlinePlatform/"]
    let found = try sources(
        matching: #"\.unchecked|unchecked:|Unchecked|Unsafe(Mutable)?(Raw)?(Buffer)?Pointer|Unmanaged"#)
    #expect(
        Set(found.filter { !modules.contains(where: $0.hasPrefix) }.map { $0.split(separator: "/").last! }) == [
            "Cmark.swift", "CmarkHooks.swift", "JSONParser.swift", "TOMLParser.swift", "YAMLParser.swift",
            "XMLStream.swift", "Archive.swift", "Stemmer.swift", "WordTable.swift",
            "BuiltInFiles.swift", "Slugger.swift", "Template+Program.swift", "Document.swift", "Server.swift",
            "AllowList.swift",
        ])
}
