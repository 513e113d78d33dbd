import OutlineCmark
import TestSupport
import Testing

/// Walks change their method at a depth, so these trees reach well past it.
@Test(arguments: 0..<10) func aWalkIsInDocumentOrderAtAnyDepth(seed: Int) {
    var random = Seeded(seed)
    let levels = Array(0..<20) + random.levels(upTo: 300).map { $0 + 20 }
    var path = [Node.block("top")]
    for (number, level) in levels.enumerated() {
        let node = Node.block("\(number)")
        path[level].children.append(node)
        path = path.prefix(level + 1) + [node]
    }
    for limit in [5, 23, 24, 25, 1000] {
        var seen: [Int] = []
        path[0].children[0].walk {
            seen.append(Int($0.name)!)
            return levels[seen.last!] < limit
        }
        #expect(seen == levels.indices.filter { levels[$0] <= limit })
    }
}

@Test func aVeryDeepTreeIsWalkedAndFreed() {
    var top = Node.text("end")
    weak let innermost = top
    for _ in 0..<100_000 { top = .block("div", [:], [top]) }
    var count = 0
    top.forEachNode { _ in count += 1 }
    top.dismantle()
    #expect(count == 100_001 && innermost == nil)
}
