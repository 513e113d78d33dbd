/// A forest of values, flattened to rows in document order.
///
/// Rows are keyed by their element's id, so equal titles never collide. `rows` lists them all,
/// each parent before its children.
public struct Outline<Element: Identifiable> where Element.ID: Sendable {
    /// The errors of building and editing this kind of outline.
    public typealias Failure = OutlineError<Element.ID>

    /// An element and its place in the outline.
    public struct Row: Identifiable {
        /// The value that the row holds.
        public let element: Element
        /// The number of ancestors. Roots are at level 0.
        public let level: Int
        /// Whether the row has no children.
        public let isLeaf: Bool
        /// The element's id.
        public var id: Element.ID { element.id }
    }

    package let hierarchy: Hierarchy
    package let elements: [Element]
    let positions: [Element.ID: Int]

    package init(hierarchy: Hierarchy, elements: [Element]) throws(Failure) {
        (self.hierarchy, self.elements, positions) = (hierarchy, elements, try Self.positions(of: elements))
    }

    /// For elements already known to have distinct ids.
    package init(hierarchy: Hierarchy, distinct elements: [Element]) {
        (self.hierarchy, self.elements) = (hierarchy, elements)
        positions = Dictionary(zip(elements.lazy.map(\.id), 0...)) { first, _ in first }
    }

    static func positions(of elements: [Element]) throws(Failure) -> [Element.ID: Int] {
        var positions = [Element.ID: Int](minimumCapacity: elements.count)
        for (position, element) in elements.enumerated()
        where positions.updateValue(position, forKey: element.id) != nil {
            throw .duplicateID(element.id)
        }
        return positions
    }

    /// Every row, in document order.
    public var rows: OutlineRows<Element> { OutlineRows(outline: self) }

    /// The number of rows at all levels.
    public var count: Int { elements.count }

    /// Whether there are no rows.
    public var isEmpty: Bool { elements.isEmpty }

    /// The row with an id, found in constant time.
    public subscript(id: Element.ID) -> Row? { positions[id].map(row(at:)) }

    /// The rows that have no parent.
    public var roots: [Row] { hierarchy.children(of: nil).map(row(at:)) }

    /// A row's parent, or nil for a root or an unknown id.
    public func parent(of id: Element.ID) -> Row? { positions[id].flatMap(hierarchy.parent).map(row(at:)) }

    /// A row's children in order. An unknown id has none.
    public func children(of id: Element.ID) -> [Row] {
        positions[id].map { hierarchy.children(of: $0).map(row(at:)) } ?? []
    }

    /// A row's ancestors, from its root down to its parent. An unknown id has none.
    public func ancestors(of id: Element.ID) -> [Row] {
        positions[id].map { hierarchy.ancestors(of: $0).map(row(at:)) } ?? []
    }

    /// A row's descendants as an outline of their own, or nil for an unknown id.
    /// - Parameters:
    ///   - id: The row to start from.
    ///   - includingRoot: Whether the row itself is the single root, or its children are the roots.
    /// - Returns: An outline whose levels start again from 0.
    public func subtree(of id: Element.ID, includingRoot: Bool = true) -> Outline? {
        guard let root = positions[id] else { return nil }
        let skipped = includingRoot ? 0 : 1
        let range = root + skipped..<hierarchy.end(of: root)
        let base = hierarchy.levels[root] + Int32(skipped)
        return Outline(
            hierarchy: Hierarchy(levels: hierarchy.levels[range].map { $0 - base }), distinct: Array(elements[range]))
    }

    /// Folds the rows back into nested values, children first and without recursion.
    /// - Parameter combine: Makes a value from an element and the values already made from its children.
    /// - Returns: The values made from the roots.
    /// - Throws: What `combine` throws.
    public func nested<Value, Thrown>(_ combine: (Element, [Value]) throws(Thrown) -> Value) throws(Thrown) -> [Value] {
        var finished: [(level: Int32, value: Value)] = []
        for position in hierarchy.rows.reversed() {
            let level = hierarchy.levels[position]
            var children: [Value] = []
            while let last = finished.last, last.level > level { children.append(finished.removeLast().value) }
            finished.append((level, try combine(elements[position], children)))
        }
        return finished.reversed().map(\.value)
    }

    func row(at position: Int) -> Row {
        Row(element: elements[position], level: hierarchy.level(of: position), isLeaf: hierarchy.isLeaf(position))
    }
}

extension Outline: Sendable where Element: Sendable {}
extension Outline: Equatable where Element: Equatable {}
extension Outline.Row: Sendable where Element: Sendable {}
extension Outline.Row: Equatable where Element: Equatable {}
