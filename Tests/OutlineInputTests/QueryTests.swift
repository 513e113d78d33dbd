import Foundation
import OutlineCore
import OutlineInput
import TestSupport
import Testing

private func vectors() throws -> (document: Document, queries: [[String: Any]]) {
    let vectors = try Repository.json(at: Repository.root + "/Tests/Fixtures/query-vectors.json") as! [String: Any]
    let bytes = try JSONSerialization.data(withJSONObject: vectors["outline"]!)
    return (try Document(bytes: bytes, name: "vectors.json"), vectors["queries"] as! [[String: Any]])
}

@Test func sharedQueryVectors() throws {
    let (document, queries) = try vectors()
    for vector in queries {
        let query = vector["query"] as! String
        let matches = zip(document.entries, document.marks(for: TreeQuery(query)).isMatch).filter(\.1).map(\.0.id)
        #expect(matches == vector["matches"] as! [String], "\(query)")
    }
}

@Test func aMistypedTestIsNamed() throws {
    let query = TreeQuery("is:dnoe Stauts:active Status:none ratio:2 tag:none none")
    #expect(try vectors().document.unknownTests(in: query) == ["is:dnoe", "Stauts:active"])
}
