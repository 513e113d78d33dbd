import OutlineBytes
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

@Test(arguments: [5, 23, 24, 25, 1000]) func htmlIsWrittenAlikeAtAnyDepth(depth: Int) {
    var top = Node.text("<")
    for _ in 0..<depth { top = .inline("b", [:], [.inline("br"), top, .html("&")]) }
    #expect(top.html == String(repeating: "<b><br>", count: depth) + "&lt;" + String(repeating: "&</b>", count: depth))
    top.dismantle()
}

/// At a dollar sign it parses another text, inside the first parse.
private final class NestingRules: SyntaxRules {
    let hasBlocks = false
    func block(at line: BlockLine) -> BlockMatch? { nil }
    func inline(at place: InlinePlace) -> (node: Node, end: Int)? {
        guard place.rest.has("$") else { return nil }
        return ("*inner*".withBytes { Cmark.parse($0, options: Cmark.Options(), rules: self) }, place.offset + 1)
    }
}

/// A tree that keeps its Markdown is made with no arena. These texts have more nodes than theirs has room for.
@Test(arguments: 0..<10) func anArenaChangesNoTree(seed: Int) {
    var (random, kept) = (Seeded(seed), Cmark.Options())
    kept.keepsMarkdown = true
    let pieces = ["*a*", " ", "\n", "\n\n", "- ", "> ", "`c`", "[l](u)", "|a|b|\n|-|-|\n", "$", "[r]\n\n[r]: u\n"]
    let text = "$" + random.text(from: pieces, upTo: 3000)
    let trees = [Cmark.Options(), kept].map { options in
        text.withBytes { Cmark.parse($0, options: options, rules: NestingRules()) }
    }
    #expect(trees[0].html == trees[1].html && trees[0].html.holds("<em>inner</em>"))
}

@Test func textAloneInItsElementIsAChildLikeAnyOther() {
    func parsed() -> Node { "# a\n\n<b".withBytes { Cmark.parse($0, options: Cmark.Options(), rules: NestingRules()) } }
    var lines: [String: Int] = [:]
    parsed().forEachNode { if $0.kind == .text { lines[$0.text] = $0.line } }
    #expect(lines == ["a": 1, "<b": 3])
    let tree = parsed()
    tree.children[0].children.append(.text("!"))
    #expect(tree.html == "<h1>a!</h1>\n<p>&lt;b</p>\n")
    tree.children[1].children = []
    #expect(tree.html == "<h1>a!</h1>\n<p></p>\n")
}
