extension Outline {
    /// An outline with no rows.
    public init() { self.init(hierarchy: Hierarchy(), distinct: []) }

    /// Flattens nested values, to any depth.
    /// - Parameters:
    ///   - roots: The top-level values.
    ///   - children: A value's children, in order.
    /// - Throws: `duplicateID` if an id comes twice, as it does when values refer to each other in a ring.
    public init(_ roots: some Sequence<Element>, children: (Element) -> [Element]) throws(Failure) {
        var (elements, levels) = ([Element](), [Int32]())
        var seen = Set<Element.ID>()
        var pending = roots.reversed().map { (element: $0, level: Int32(0)) }
        while let (element, level) = pending.popLast() {
            guard seen.insert(element.id).inserted else { throw .duplicateID(element.id) }
            elements.append(element)
            levels.append(level)
            pending += children(element).reversed().map { ($0, level + 1) }
        }
        self.init(hierarchy: Hierarchy(levels: levels), distinct: elements)
    }

    /// Nests flat records, as they come from a database. Children may come before their parents.
    /// - Parameters:
    ///   - records: The values. Siblings keep this order.
    ///   - parent: The id of a value's parent, or nil for a root.
    /// - Throws: `duplicateID`, `unknownID` for a parent that is missing, or `cycle`.
    public init(records: some Sequence<Element>, parent: (Element) -> Element.ID?) throws(Failure) {
        let records = Array(records)
        let positions = try Self.positions(of: records)
        let parents = try records.map { record throws(Failure) -> Int? in
            guard let id = parent(record) else { return nil }
            guard let position = positions[id] else { throw .unknownID(id) }
            return position
        }
        let (order, levels) = Hierarchy.preorder(parents: parents)
        if let cycle = Hierarchy.cycle(parents: parents, reached: order) { throw .cycle(cycle.map { records[$0].id }) }
        self.init(hierarchy: Hierarchy(levels: levels), distinct: order.map { records[$0] })
    }

    /// Turns a linked list into roots, in order.
    /// - Parameters:
    ///   - head: The first node, or nil for an empty list.
    ///   - next: The node that follows a node.
    /// - Throws: `duplicateID` if an id comes twice, as it does when the list is a ring.
    public init(head: Element?, next: (Element) -> Element?) throws(Failure) {
        var elements: [Element] = []
        var seen = Set<Element.ID>()
        var node = head
        while let element = node {
            guard seen.insert(element.id).inserted else { throw .duplicateID(element.id) }
            elements.append(element)
            node = next(element)
        }
        self.init(hierarchy: Hierarchy(levels: elements.map { _ in 0 }), distinct: elements)
    }
}
