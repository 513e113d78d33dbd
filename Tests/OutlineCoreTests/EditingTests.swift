import OutlineCore
import TestSupport
import Testing

extension Node {
    /// - Returns: false if the place does not exist.
    fileprivate mutating func insert(_ node: Node, at position: OutlinePosition<Int>) -> Bool {
        switch position {
        case .end(let id):
            guard find(id ?? -1) != nil else { return false }
            change(id ?? -1) { $0.children.append(node) }
        case .before(let id), .after(let id):
            guard let parent = parent(of: id) else { return false }
            change(parent.id) {
                $0.children.insert(node, at: $0.children.firstIndex { $0.id == id }! + (position == .after(id) ? 1 : 0))
            }
        }
        return true
    }

    fileprivate mutating func remove(_ id: Int) -> Node? {
        guard let node = find(id) else { return nil }
        change(parent(of: id)!.id) { $0.children.removeAll { $0.id == id } }
        return node
    }
}

@Test(arguments: 0..<60) func randomEditsAgreeWithTheModel(seed: Int) throws {
    var random = Seeded(seed)
    var model = Node.random(&random)
    var outline = try model.outline()
    for _ in 0..<80 {
        let (id, other, new) = (random.below(35), random.below(35), random.below(60))
        let position = random.pick([OutlinePosition.before(other), .after(other), .end(of: other), .end(of: nil)])
        var next = model
        let isValid: Bool
        let outcome: Void?
        switch random.below(8) {
        case 0:
            isValid = next.remove(id) != nil
            outcome = try? outline.remove(id)
        case 1, 2:
            let staysPut = position == .before(id) || position == .after(id)
            isValid = staysPut ? model.find(id) != nil : next.remove(id).map { next.insert($0, at: position) } ?? false
            outcome = try? outline.move(id, to: position)
        case 3:
            next.change(id) { $0.children = [Node(id: new), Node(id: other)] }
            isValid = model.find(id) != nil && Set(next.descendants.map(\.id)).count == next.descendants.count
            outcome = try? outline.replaceChildren(of: id, with: [Item(id: new), Item(id: other)])
        case 4:
            isValid = model.find(id) != nil && model.find(new) == nil
            if isValid { next.change(id) { $0 = Node(id: new, children: [$0]) } }
            outcome = try? outline.insertParent(Item(id: new), above: id)
        default:
            isValid = model.find(new) == nil && next.insert(Node(id: new), at: position)
            outcome = try? outline.insert(Item(id: new), at: position)
        }
        if isValid { model = next }
        try #require((outcome != nil) == isValid)
        try #require(outline.lines == model.lines)
    }
}

@Test func aMoveIntoItsOwnSubtreeNamesTheCycle() throws {
    var outline = try Node(id: -1, children: [Node(id: 1, children: [Node(id: 2)])]).outline()
    #expect(throws: OutlineError.cycle([2, 1])) { try outline.move(1, to: .end(of: 2)) }
}

@Test func aBatchIsAllOrNothing() throws {
    var outline = Outline<Item>()
    try outline.edit { editor in
        for id in 0..<100_000 { try editor.append(Item(id: id), to: id < 10 ? nil : id / 10 - 1) }
    }
    #expect(outline.count == 100_000 && outline[99_999]?.level == 4)
    let before = outline
    #expect(throws: OutlineError.unknownID(0)) {
        try outline.edit { editor in
            try editor.remove(0)
            try editor.remove(0)
        }
    }
    #expect(outline == before)
    try outline.update(Item(id: 3, parent: 7))
    #expect(outline[3]?.element.parent == 7 && outline.children(of: 3).count == 10)
}
