extension Outline {
    /// A batch of edits in progress; see ``Outline/edit(_:)``. An edit that throws changes nothing.
    public struct Editor {
        private struct Links {
            var parent = 0
            var previous: Int?
            var next: Int?
            var firstChild: Int?
            var lastChild: Int?
        }

        /// Node 0 stands above the roots, and node `n` holds `elements[n - 1]`.
        private var links = [Links()]
        private var elements: [Element]
        private var nodes: [Element.ID: Int]

        init(_ outline: Outline) {
            (elements, nodes) = (outline.elements, outline.positions.mapValues { $0 + 1 })
            for parent in outline.hierarchy.parents {
                links.append(Links())
                attach(links.count - 1, parent: Int(parent) + 1, before: nil)
            }
        }

        /// Adds an element as the last child of `parent`, or as the last root.
        public mutating func append(_ element: Element, to parent: Element.ID? = nil) throws(Failure) {
            try insert(element, at: .end(of: parent))
        }

        /// Adds an element at a position.
        public mutating func insert(_ element: Element, at position: OutlinePosition<Element.ID>) throws(Failure) {
            let (parent, follower) = try place(position)
            guard nodes[element.id] == nil else { throw .duplicateID(element.id) }
            nodes[element.id] = links.count
            elements.append(element)
            links.append(Links())
            attach(links.count - 1, parent: parent, before: follower)
        }

        /// Replaces the element that has the same id, keeping its place and its children.
        public mutating func update(_ element: Element) throws(Failure) { elements[try node(element.id) - 1] = element }

        /// Removes a row and its descendants.
        public mutating func remove(_ id: Element.ID) throws(Failure) {
            let node = try node(id)
            for gone in [node] + descendants(of: node).rows { nodes[elements[gone - 1].id] = nil }
            detach(node)
        }

        /// Moves a row with its descendants. A position inside them throws `cycle`.
        public mutating func move(_ id: Element.ID, to position: OutlinePosition<Element.ID>) throws(Failure) {
            let node = try node(id)
            let (parent, follower) = try place(position)
            let path = Array(sequence(first: parent) { [links] in $0 == 0 ? nil : links[$0].parent })
            if let end = path.firstIndex(of: node) { throw .cycle(path[...end].map { elements[$0 - 1].id }) }
            if follower == node { return }
            detach(node)
            attach(node, parent: parent, before: follower)
        }

        /// Removes a row's descendants and gives it these children.
        public mutating func replaceChildren(of id: Element.ID, with children: [Element]) throws(Failure) {
            let parent = try node(id)
            let leaving = Set(descendants(of: parent).rows)
            _ = try Outline.positions(of: children)
            for child in children where nodes[child.id].map({ !leaving.contains($0) }) ?? false {
                throw .duplicateID(child.id)
            }
            while let child = links[parent].firstChild { try remove(elements[child - 1].id) }
            for child in children { try append(child, to: id) }
        }

        /// Puts a new row in the place of a row, usually a root, which becomes its only child.
        public mutating func insertParent(_ parent: Element, above id: Element.ID) throws(Failure) {
            try insert(parent, at: .before(id))
            try move(id, to: .end(of: parent.id))
        }

        func flattened() -> Outline {
            let (order, levels) = descendants(of: 0)
            return Outline(hierarchy: Hierarchy(levels: levels), distinct: order.map { elements[$0 - 1] })
        }

        private func node(_ id: Element.ID) throws(Failure) -> Int {
            guard let node = nodes[id] else { throw .unknownID(id) }
            return node
        }

        private func place(_ position: OutlinePosition<Element.ID>) throws(Failure) -> (parent: Int, follower: Int?) {
            switch position {
            case .before(let id): (links[try node(id)].parent, try node(id))
            case .after(let id): (links[try node(id)].parent, links[try node(id)].next)
            case .end(let id): (try id.map(node) ?? 0, nil)
            }
        }

        private func descendants(of node: Int) -> (rows: [Int], levels: [Int32]) {
            Hierarchy.preorder(
                first: links[node].firstChild, firstChild: { links[$0].firstChild }, nextSibling: { links[$0].next })
        }

        private mutating func attach(_ node: Int, parent: Int, before follower: Int?) {
            let previous = follower.map { links[$0].previous } ?? links[parent].lastChild
            links[node].parent = parent
            join(previous, node, under: parent)
            join(node, follower, under: parent)
        }

        private mutating func detach(_ node: Int) {
            join(links[node].previous, links[node].next, under: links[node].parent)
        }

        /// Makes two nodes neighbours. Nil stands for either end of the parent's children.
        private mutating func join(_ first: Int?, _ second: Int?, under parent: Int) {
            if let first { links[first].next = second } else { links[parent].firstChild = second }
            if let second { links[second].previous = first } else { links[parent].lastChild = first }
        }
    }
}

extension Outline.Editor: Sendable where Element: Sendable {}
