import OutlineCore
import TestSupport
import Testing

extension Node {
    /// The filter's rule, word for word.
    fileprivate func visible(matches: ((Int) -> Bool)?, folds: [Int: Bool]) -> [Int] {
        let leadsToMatch = { (node: Node) in node.descendants.contains { matches?($0.id) ?? false } }
        let showsAll = matches == nil || (id != -1 && !leadsToMatch(self))
        return children.filter { showsAll || matches!($0.id) || leadsToMatch($0) }.flatMap {
            [$0.id] + (folds[$0.id] ?? leadsToMatch($0) ? $0.visible(matches: matches, folds: folds) : [])
        }
    }
}

@Test(arguments: 0..<80) func foldingAndFilteringAgreeWithTheRule(seed: Int) throws {
    var random = Seeded(seed)
    let model = Node.random(&random)
    var list = OutlineList(try model.outline())
    var (plain, filtered) = ([Int: Bool](), [Int: Bool]())
    var matches: (@Sendable (Int) -> Bool)?
    for _ in 0..<40 {
        let (before, id, isOpen) = (list, random.below(30), random.below(3) > 0)
        switch random.below(8) {
        case 0:
            let divisor = random.below(9) + 1
            (matches, filtered) = ({ $0 % divisor == divisor - 1 }, [:])
            list.setFilter { [matches] in matches!($0.id) }
            #expect(list.matchCount == model.descendants.count { matches!($0.id) })
        case 1:
            matches = nil
            list.clearFilter()
        default:
            if matches == nil { plain[id] = isOpen } else { filtered[id] = isOpen }
            isOpen ? list.expand(id) : list.collapse(id)
        }
        try #require(list.map(\.id) == model.visible(matches: matches, folds: matches == nil ? plain : filtered))
        try #require(before.map(\.id).applying(list.changes(from: before)) == list.map(\.id))
    }
}

private let sample = Node(
    id: -1, children: [Node(id: 1, children: [Node(id: 2, children: [Node(id: 3)])]), Node(id: 4)])

@Test func levelsAndToggling() throws {
    var list = OutlineList(try sample.outline())
    list.expand(toLevel: 1)
    #expect(list.map(\.id) == [1, 2, 4])
    list.toggle(2)
    #expect(list.map(\.isExpanded) == [true, true, false, false])
    list.collapseAll()
    #expect(list.map(\.id) == [1, 4])
    list.expandAll()
    #expect(list.map(\.level) == [0, 1, 2, 0])
}

@Test func childrenLoadOnce() throws {
    var list = OutlineList(try sample.outline()) { $0.id >= 4 }
    #expect(list[1].isExpandable)
    #expect(throws: OutlineError.duplicateID(1)) { try list.expand(4) { _ in [Item(id: 1)] } }
    try list.expand(4) { _ in [Item(id: 5)] }
    try list.expand(4) { _ in [Item(id: 6)] }
    try list.expand(5) { _ in [] }
    #expect(list.map(\.id) == [1, 4, 5] && !list[2].isExpandable)
}

@Test func editsKeepFoldsAndShowAsMoves() throws {
    var list = OutlineList(try sample.outline())
    list.expandAll()
    let before = list
    try list.outline.move(4, to: .before(1))
    #expect(list.map(\.id) == [4, 1, 2, 3])
    #expect(
        Array(list.changes(from: before)) == [
            .remove(offset: 3, element: 4, associatedWith: 0), .insert(offset: 0, element: 4, associatedWith: 3),
        ])
}
