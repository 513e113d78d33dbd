import Foundation
import OutlineCore
import OutlineInput
import TestSupport
import Testing

private let folder = Repository.root + "/Tests/Fixtures/cases/"

struct Case: Sendable, CustomTestStringConvertible {
    let file: String
    let lines: [String]?
    let warns: Bool
    var testDescription: String { file }

    static func all() throws -> [Case] {
        (try Repository.json(at: folder + "cases.json") as! [[String: Any]]).map { entry in
            let lines = (entry["rows"] as? [[Any]])?.map {
                String(repeating: " ", count: $0[0] as! Int) + ($0[1] as! String)
            }
            return Case(file: entry["file"] as! String, lines: lines, warns: entry["warns"] as! Bool)
        }
    }
}

@Test(arguments: try Case.all()) func knownFault(_ known: Case) throws {
    guard let lines = known.lines else {
        let error = #expect(throws: Diagnostic.self) { try Document(contentsOf: folder + known.file) }
        return #expect(error?.file == folder + known.file && error?.line != nil)
    }
    let document = try Document(contentsOf: folder + known.file)
    #expect(document.lines == lines)
    #expect(document.diagnostics.isEmpty != known.warns)
}

@Test func sharedFilterVectors() throws {
    let vectors = try Repository.json(at: Repository.root + "/Tests/Fixtures/filter-vectors.json") as! [String: Any]
    let document = try Document(
        bytes: JSONSerialization.data(withJSONObject: vectors["outline"]!), name: "vectors.json")
    for vector in vectors["queries"] as! [[String: Any]] {
        let query = vector["query"] as! String
        let marks = document.marks(for: TextQuery(query))
        let shown = document.hierarchy.visibleRows(filter: marks) { marks.leadsToMatch[$0] }.map {
            document.entries[$0].id
        }
        #expect(shown == vector["shown"] as! [String] && marks.matchCount == vector["count"] as! Int, "\(query)")
    }
}

@Test(arguments: [
    opml("<outline text=\"Café\" _note=\"a&#10;b\">\n<outline text=\"Tea\"/>\n</outline>"),
    "{\"name\": \"Café\", \"note\": \"a\\nb\",\n\"children\": [\"Tea\"]}",
    "---\ntitle: T\n---\n# Café\n\na\\\nb\n\n- Tea\n",
])
func filesAsPeopleSaveThem(clean: String) throws {
    let expected = try read(clean).entries
    #expect(expected.map(\.title) == ["Café", "Tea"] && expected[0].note == "a\nb")
    for saved in ["\u{FEFF}" + clean, clean.replacingOccurrences(of: "\n", with: "\r\n"), "\n\n" + clean + "\n\n"] {
        #expect(try read(saved).entries == expected)
    }
    for (encoding, name) in [(String.Encoding.windowsCP1252, "windows-1252"), (.utf16, "UTF-16")] {
        var options = ReadOptions()
        options.encoding = name
        #expect(try Document(bytes: clean.data(using: encoding)!, name: "test", options: options).entries == expected)
    }
    #expect(failure { try Document(bytes: clean.data(using: .windowsCP1252)!, name: "test") }.contains("--encoding"))
}
