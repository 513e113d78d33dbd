import OutlineCore
import TestSupport
import Testing

@Test(arguments: 0..<60) func flatteningAgreesWithRecursion(seed: Int) throws {
    var random = Seeded(seed)
    let model = Node.random(&random)
    let outline = try model.outline()
    #expect(outline.lines == model.lines)
    #expect(outline.roots.map(\.id) == model.children.map(\.id))
    #expect(outline.nested { Node(id: $0.id, children: $1) } == model.children)
    for node in model.descendants {
        let ancestors = sequence(first: node.id) { model.parent(of: $0)?.id }.dropFirst().dropLast().reversed()
        #expect(outline.ancestors(of: node.id).map(\.id) == Array(ancestors))
        #expect(outline.parent(of: node.id)?.id == ancestors.last)
        #expect(outline.children(of: node.id).map(\.id) == node.children.map(\.id))
        #expect(outline[node.id]?.isLeaf == node.children.isEmpty)
        #expect(outline.subtree(of: node.id, includingRoot: false)?.lines == node.lines)
        #expect(outline.subtree(of: node.id)?.lines == Node(id: -1, children: [node]).lines)
    }
    let records = model.descendants.map { Item(id: $0.id, parent: outline.parent(of: $0.id)?.id) }
    let childrenFirst = records.sorted { outline[$0.id]!.level > outline[$1.id]!.level }
    #expect(try Outline(records: childrenFirst, parent: \.parent).lines == model.lines)
}

@Test func faultyInputIsRefused() {
    let ring = [Item(id: 0), Item(id: 3, parent: 1), Item(id: 1, parent: 2), Item(id: 2, parent: 1)]
    #expect(throws: OutlineError.cycle([1, 2])) { try Outline(records: ring, parent: \.parent) }
    #expect(throws: OutlineError.unknownID(9)) { try Outline(records: [Item(id: 1, parent: 9)], parent: \.parent) }
    #expect(throws: OutlineError.duplicateID(1)) { try Outline([Item(id: 1)]) { [$0] } }
    #expect(throws: OutlineError.duplicateID(0)) { try Outline(head: Item(id: 0)) { Item(id: ($0.id + 1) % 3) } }
}

@Test func aLinkedListBecomesRoots() throws {
    #expect(try Outline(head: Item(id: 0)) { $0.id < 2 ? Item(id: $0.id + 1) : nil }.lines == ["0", "1", "2"])
}

@Test func noDepthOverflowsTheStack() throws {
    var outline = try Outline([Item(id: 0)]) { $0.id < 50_000 ? [Item(id: $0.id + 1)] : [] }
    #expect(outline.nested { _, below in 1 + below.reduce(0, +) } == [50_001])
    #expect(outline.rows[50_000].level == 50_000)
    try outline.remove(1)
    #expect(outline.lines == ["0"])
}

@Test func indentationSlowsAndLeavesRoom() {
    let offsets = (0...2000).map { Indentation().offset(level: $0, width: 360) }
    #expect(offsets[0] == 0 && abs(offsets[1] - 20) < 1e-9 && offsets[2000] <= 240)
    #expect(
        (1..<60).allSatisfy {
            offsets[$0 + 1] > offsets[$0] && offsets[$0 + 1] - offsets[$0] < offsets[$0] - offsets[$0 - 1]
        })
    #expect(Indentation().offset(level: 5, width: 100) == 0)
}
