import OutlineBytes
import OutlineCore
import OutlineData
import OutlineHTML

/// A flat list of records that name their parent, or list their children, by id.
struct JSONTable {
    private struct Record {
        let object: DataValue
        let id: String?
        var parent: String?
        var children: [String] = []
        var next: String?
    }

    private let keys: JSONKeys
    private let source: Source
    private var records: [Record] = []
    /// Whether some record names another, rather than only an object outside the list.
    private(set) var linksItsRows = false
    /// Whether the records are a linked list, each naming the next.
    private var isChain = false

    /// Fails unless the list is such a table.
    init?(_ list: DataValue, keys: JSONKeys, source: Source) {
        self.keys = keys
        self.source = source
        var namesParents = false
        guard list.isArray else { return nil }
        records.reserveCapacity(list.count)
        for object in list.elements {
            guard object.isObject else { return nil }
            let members = keys.members(of: object)
            // Without ids, parents are named by title, as for d3.stratify.
            var record = Record(object: object, id: (keys.id(among: members) ?? keys.title(among: members))?.text)
            for (key, value) in members {
                if keys.structure(of: key) == .parent, !value.isContainer {
                    (record.parent, namesParents) = (value.text, true)
                }
                if keys.structure(of: key) == .next, !value.isContainer { record.next = value.text }
                guard keys.structure(of: key) == .children else { continue }
                if value.elements.contains(where: \.isContainer) { return nil }
                if keys.id(among: members) != nil { record.children = value.elements.map(\.text) }
            }
            records.append(record)
        }
        let isAnyNamed = { [records] (ids: Set<String>) in
            !ids.isEmpty && records.contains { $0.id.map(ids.contains) ?? false }
        }
        let isTree = isAnyNamed(Set(records.lazy.compactMap { $0.parent }).union(records.lazy.flatMap { $0.children }))
        let isChain = !isTree && !namesParents && isAnyNamed(Set(records.compactMap(\.next)))
        self.isChain = isChain
        linksItsRows = isTree || isChain
        guard namesParents || linksItsRows else { return nil }
    }

    func read(into builder: DocumentBuilder) throws(Diagnostic) {
        let rows = JSONRowWriter(builder, keys: keys)
        let (parents, ranks) = try link(builder)
        // Sorting is stable, so without ranks siblings keep the file's order.
        let sorted = records.indices.sorted { ranks[$0] < ranks[$1] }
        var places = sorted
        for (place, index) in sorted.enumerated() { places[index] = place }
        let sortedParents = sorted.map { parents[$0].map { places[$0] } }
        let (order, levels) = Hierarchy.preorder(parents: sortedParents)
        if let cycle = Hierarchy.cycle(parents: sortedParents, reached: order)?.map({ sorted[$0] }) {
            let names =
                cycle.prefix(10).map(name).joined(separator: " → ")
                + (cycle.count > 10 ? " → …" : " → " + name(cycle[0]))
            throw source.diagnostic(
                .error, "these rows form a cycle of parents: \(names); give one of them no parent",
                at: records[cycle[0]].object)
        }
        let hasTitles = records.contains { keys.isTitled($0.object) }
        for (place, level) in zip(order, levels) {
            let record = records[sorted[place]]
            let own = keys.members(of: record.object).filter { key, value in
                keys.structure(of: key) != (isChain ? .next : .parent)
                    && !(keys.structure(of: key) == .children && value.isArray)
            }
            try rows.addRow(
                own, of: record.object, level: Int(level),
                fallbackTitle: hasTitles ? nil : record.id, isChained: isChain)
        }
    }

    private func name(_ index: Int) -> String {
        let (id, title) = (
            records[index].id ?? "", keys.title(among: keys.members(of: records[index].object))?.text ?? ""
        )
        let shown = title.withBytes { AddressesInText.withoutCredentials($0) } ?? title
        return title.isEmpty || title == id ? "'\(id)'" : "'\(shown.shortened(to: 40))' (id \(id))"
    }

    /// Each record's place when every list is followed from its head.
    private func chainRanks(indexes: [String: Int]) throws(Diagnostic) -> [Double] {
        var previous = [Int?](repeating: nil, count: records.count)
        for (index, record) in records.enumerated() {
            if let next = record.next.flatMap({ indexes[$0] }) { previous[next] = index }
        }
        let order = Hierarchy.preorder(parents: previous).rows
        if let ring = Hierarchy.cycle(parents: previous, reached: order) {
            let message = "the list is a ring through \(name(ring[0])); give its last node no next"
            throw source.diagnostic(.error, message, at: records[ring[0]].object)
        }
        var ranks = [Double](repeating: 0, count: records.count)
        for (place, index) in order.enumerated() { ranks[index] = Double(place) }
        return ranks
    }

    /// Each record's parent, and its rank among its siblings.
    private func link(_ builder: DocumentBuilder) throws(Diagnostic) -> (parents: [Int?], ranks: [Double]) {
        guard records.contains(where: { $0.id != nil }) else {
            throw source.diagnostic(
                .error,
                "these rows name parents but have no id; name its key with --id-key, and the title's with --title-key",
                at: records[0].object)
        }
        var indexes = [String: Int](minimumCapacity: records.count)
        for (index, record) in records.enumerated() {
            guard let id = record.id, let first = indexes.updateValue(index, forKey: id) else { continue }
            throw source.diagnostic(
                .error, "duplicate id '\(id)' on \(name(first)) and \(name(index)); give each row its own",
                at: record.object)
        }
        var parents = [Int?](repeating: nil, count: records.count)
        if isChain { return (parents, try chainRanks(indexes: indexes)) }
        // Workflowy orders siblings by `pr`.
        var ranks = records.map { $0.object["pr"].flatMap { Double($0.text) }.flatMap { $0.isNaN ? nil : $0 } ?? 0 }
        for (index, record) in records.enumerated() {
            func warn(_ message: @autoclosure () -> String, kind: String) {
                builder.warn(kind: kind) { source.diagnostic(.warning, message(), at: record.object) }
            }
            if let parent = record.parent, !parent.isEmpty {
                parents[index] = indexes[parent] ?? parents[index]
                // "#" is how jsTree marks a root.
                if keys.isInferred, parents[index] == index { parents[index] = nil }
                if indexes[parent] == nil, parent != "#", !(keys.isInferred && parent.withBytes(ParentColumn.marksRoot))
                {
                    warn(
                        "the parent '\(parent)' of \(name(index)) is not in the table, so it is a top row",
                        kind: "missing parent")
                }
            }
            for (rank, id) in record.children.enumerated() {
                guard let child = indexes[id] else {
                    warn("the child '\(id)' of \(name(index)) is not in the table", kind: "missing child")
                    continue
                }
                if let other = parents[child], other != index {
                    throw source.diagnostic(
                        .error, "\(name(child)) is a child of both \(name(other)) and \(name(index)); keep one",
                        at: record.object)
                }
                (parents[child], ranks[child]) = (index, Double(rank))
            }
        }
        return (parents, ranks)
    }
}
