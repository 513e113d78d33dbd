import OutlineBytes
import OutlineCore
import OutlineHTML

/// Nests a sitemap's addresses by path. A folder that is not listed becomes a row when it holds several that are.
struct SitemapReader {
    private struct Place {
        let parent: Int?
        let name: Substring
        var element: Int?
        var childCount = 0
    }

    private struct Step: Hashable {
        let parent: Int?
        let name: Substring
    }

    private let tree: XMLTree
    private let builder: DocumentBuilder

    init(_ tree: XMLTree, builder: DocumentBuilder) { (self.tree, self.builder) = (tree, builder) }

    func read() throws(Diagnostic) {
        let places = places()
        let (order, _) = Hierarchy.preorder(parents: places.map(\.parent))
        let fields = FieldList()
        // The level for the children of each place.
        var innerLevels = [Int](repeating: 0, count: places.count)
        for index in order {
            let place = places[index]
            let level = place.parent.map { innerLevels[$0] } ?? 0
            let isRow = place.element != nil || place.childCount > 1
            innerLevels[index] = isRow ? level + 1 : level
            guard isRow else { continue }
            let address = place.element.flatMap { tree.value(at: "loc", from: $0) }
            fields.add("text", address ?? place.name + "/", .title(rank: 0), syntax: .plain)
            fields.add("url", address, .link(rank: 0))
            for child in place.element.map(tree.elements) ?? [] where tree.name(of: child) != "loc" {
                fields.add(tree.name(of: child), tree.value(at: "", from: child), .other)
            }
            try fields.addRow(to: builder, level: level, line: place.element.map(tree.line) ?? 0)
        }
    }

    private func places() -> [Place] {
        var places: [Place] = []
        var known: [Step: Int] = [:]
        for element in tree.elements(in: 0) {
            guard let address = tree.value(at: "loc", from: element) else { continue }
            // A host can become a row of its own, where it no longer looks like an address.
            let names = (address.withBytes(Address.withoutCredentials) ?? address).split(separator: "/").dropFirst(
                address.withBytes(Address.isLocal) ? 0 : 1)
            var parent: Int?
            for (depth, name) in (names.isEmpty ? ["/"] : names).enumerated() {
                let step = Step(parent: parent, name: name)
                let isRepeat = depth + 1 >= names.count && known[step].map { places[$0].element != nil } == true
                if known[step] == nil || isRepeat {
                    known[step] = places.count
                    places.append(Place(parent: parent, name: name))
                    if let parent { places[parent].childCount += 1 }
                }
                parent = known[step]
            }
            places[parent!].element = element
        }
        return places
    }
}
