import OutlineBytes

/// A piece of a Markdown file, in HTML's terms. Lists nest thousands deep, so nothing here recurses far.
@usableFromInline
package final class Node {
    @usableFromInline
    package enum Kind {
        /// Written as `name`, or as its children alone if that is empty.
        case element
        case text
        /// HTML as the author wrote it, which need not be balanced.
        case html
        /// Something that a rule has recognised and a later pass will settle. If none does, its `text` shows.
        case marker
    }

    @usableFromInline package var kind: Kind
    @usableFromInline package var name: String
    package var text: String
    /// Those that start with an underscore are notes between passes, and are not written.
    package var attributes: [(name: String, value: String)] = []
    /// The children, unless `words` stands for them.
    private(set) var nodes: [Node] = []
    /// The text of an element that holds nothing else. Most never need a node for it, so one is made on first use.
    var words: (text: String, line: Int)?
    package var isBlock = false
    /// Whether it is a paragraph in a list that has no blank lines.
    package var isTight = false
    /// The line of the parsed text, from 1.
    package var line = 0
    /// The HTML that a row's id is made from, where a pass has changed what shows. Ids never change.
    package var stableIDText: String?
    /// The block as Markdown, if the parser was asked to keep it.
    package var markdown: (() -> String)?

    package var children: [Node] {
        get {
            if words != nil { makeNodeOfWords() }
            return nodes
        }
        set { (nodes, words) = (newValue, nil) }
        _modify {
            if words != nil { makeNodeOfWords() }
            yield &nodes
        }
    }

    private func makeNodeOfWords() {
        let (text, line) = words.take()!
        nodes = [.text(text)]
        nodes[0].line = line
    }

    /// Its text, if it is known to hold nothing else.
    package var onlyText: String? { words?.text }

    package init(_ kind: Kind, name: String = "", text: String = "") {
        (self.kind, self.name, self.text) = (kind, name, text)
    }

    package static func text(_ text: String) -> Node { Node(.text, text: text) }
    package static func html(_ text: String) -> Node { Node(.html, text: text) }
    package static func marker(_ name: String, text: String = "") -> Node { Node(.marker, name: name, text: text) }

    package static func inline(
        _ name: String, _ attributes: KeyValuePairs<String, String?> = [:], _ children: [Node] = []
    ) -> Node {
        let node = Node(.element, name: name)
        for case (let name, let value?) in attributes { node.attributes.append((name, value)) }
        if !children.isEmpty { node.children = children }
        return node
    }

    package static func block(_ name: String) -> Node {
        let node = Node(.element, name: name)
        node.isBlock = true
        return node
    }

    package static func block(
        _ name: String, _ attributes: KeyValuePairs<String, String?>, _ children: [Node] = []
    ) -> Node {
        let node = inline(name, attributes, children)
        node.isBlock = true
        return node
    }

    package subscript(attribute: String) -> String? {
        get { attributes.isEmpty ? nil : attributes.first { $0.name == attribute }?.value }
        set {
            if attributes.contains(where: { $0.name == attribute }) { attributes.removeAll { $0.name == attribute } }
            if let newValue { attributes.append((attribute, newValue)) }
        }
    }

    @inlinable package func isElement(_ name: String) -> Bool { kind == .element && self.name == name }
    @inlinable package func isMarker(_ name: String) -> Bool { kind == .marker && self.name == name }

    @inlinable package var headingLevel: Int? {
        guard kind == .element, name.utf8.count == 2, name.utf8.first! == "h", name.utf8.last!.isDigit else {
            return nil
        }
        return Int(name.utf8.last!) - 48
    }

    /// Turns into another node, where it stands.
    package func become(_ other: Node) {
        (kind, name, text, isTight) = (other.kind, other.name, other.text, other.isTight)
        (attributes, children) = (other.attributes, other.children)
    }

    /// A copy of the whole tree. It changes nothing here, so several threads may make one at once.
    package func copy() -> Node {
        let top = Node(kind)
        var pending = [(original: self, copy: top)]
        while let (original, copy) = pending.popLast() {
            (copy.name, copy.text, copy.attributes) = (original.name, original.text, original.attributes)
            (copy.isBlock, copy.isTight, copy.line) = (original.isBlock, original.isTight, original.line)
            (copy.words, copy.stableIDText) = (original.words, original.stableIDText)
            copy.nodes = original.nodes.map { Node($0.kind) }
            pending += zip(original.nodes, copy.nodes).map { ($0, $1) }
        }
        return top
    }

    /// Visits this node and those below it in document order. A visit may change the children of its node, and
    /// returns whether to go on to them.
    /// - Parameter needsText: if not, text that is alone in its element may be passed over, which is far quicker.
    package func walk(needsText: Bool = true, _ visit: (Node) -> Bool) { walk(depth: 0, needsText: needsText, visit) }

    /// Calls are quicker than a stack of our own, which takes over where they would go too deep.
    private func walk(depth: Int, needsText: Bool, _ visit: (Node) -> Bool) {
        guard depth == Self.deepestCall else {
            guard visit(self) else { return }
            if needsText, words != nil { makeNodeOfWords() }
            guard !nodes.isEmpty else { return }
            for child in nodes { child.walk(depth: depth + 1, needsText: needsText, visit) }
            return
        }
        var pending = [self]
        while let node = pending.popLast() {
            if visit(node) { pending += node.children.reversed() }
        }
    }

    static let deepestCall = 24

    package func forEachNode(_ visit: (Node) -> Void) {
        walk {
            visit($0)
            return true
        }
    }

    /// Visits the blocks alone, which is far quicker.
    package func forEachBlock(_ visit: (Node) -> Void) {
        walk(needsText: false) {
            if $0.isBlock { visit($0) }
            return $0.isBlock
        }
    }

    /// The words without markup or images, as a browser's `textContent`.
    package var plainText: String {
        var words = ""
        forEachNode { if $0.kind == .text || $0.kind == .marker { words += $0.text } }
        return words
    }

    /// Cuts a deep tree into shallow ones: left to itself, each node would free its children from inside its own call.
    package func dismantle() {
        var pending = [self]
        while let node = pending.popLast() {
            node.cutDeepBranches(depth: 0, into: &pending)
            node.children = []
        }
    }

    private func cutDeepBranches(depth: Int, into cut: inout [Node]) {
        guard depth < Self.deepestCall else { return cut.append(self) }
        for child in nodes where !child.nodes.isEmpty { child.cutDeepBranches(depth: depth + 1, into: &cut) }
    }
}
