import OutlineCore
import TestSupport

struct Item: Identifiable, Equatable {
    let id: Int
    var parent: Int?
}

/// The naive reference: a recursive tree whose root stands above the outline's.
struct Node: Equatable, Identifiable {
    var id: Int
    var children: [Node] = []

    static func random(_ random: inout Seeded) -> Node {
        var root = Node(id: -1)
        for id in 0..<random.below(30) { root.change(random.below(id + 1) - 1) { $0.children.append(Node(id: id)) } }
        return root
    }

    var descendants: [Node] { children.flatMap { [$0] + $0.descendants } }
    var lines: [String] { children.flatMap { ["\($0.id)"] + $0.lines.map { " " + $0 } } }

    func find(_ id: Int) -> Node? { self.id == id ? self : descendants.first { $0.id == id } }
    func parent(of id: Int) -> Node? { ([self] + descendants).first { $0.children.contains { $0.id == id } } }

    mutating func change(_ id: Int, _ body: (inout Node) -> Void) {
        if self.id == id { return body(&self) }
        for index in children.indices { children[index].change(id, body) }
    }

    func outline() throws -> Outline<Item> {
        try Outline(children.map { Item(id: $0.id) }) { find($0.id)!.children.map { Item(id: $0.id) } }
    }
}

extension Outline {
    var lines: [String] { rows.map { String(repeating: " ", count: $0.level) + "\($0.id)" } }
}
