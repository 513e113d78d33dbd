extension Outline {
    /// Makes any number of edits and flattens once, so a batch takes time linear in the rows and the edits.
    ///
    /// Each of the outline's own editing methods is a batch of one. If `changes` throws, nothing changes.
    public mutating func edit<Thrown>(_ changes: (inout Editor) throws(Thrown) -> Void) throws(Thrown) {
        var editor = Editor(self)
        try changes(&editor)
        self = editor.flattened()
    }

    /// Adds an element as the last child of `parent`, or as the last root.
    public mutating func append(_ element: Element, to parent: Element.ID? = nil) throws(Failure) {
        try insert(element, at: .end(of: parent))
    }

    /// Adds an element at a position.
    public mutating func insert(_ element: Element, at position: OutlinePosition<Element.ID>) throws(Failure) {
        try edit { editor throws(Failure) in try editor.insert(element, at: position) }
    }

    /// Replaces the element that has the same id, keeping its place and its children.
    public mutating func update(_ element: Element) throws(Failure) {
        try edit { editor throws(Failure) in try editor.update(element) }
    }

    /// Removes a row and its descendants.
    public mutating func remove(_ id: Element.ID) throws(Failure) {
        try edit { editor throws(Failure) in try editor.remove(id) }
    }

    /// Moves a row with its descendants. A position inside them throws `cycle`.
    public mutating func move(_ id: Element.ID, to position: OutlinePosition<Element.ID>) throws(Failure) {
        try edit { editor throws(Failure) in try editor.move(id, to: position) }
    }

    /// Removes a row's descendants and gives it these children.
    public mutating func replaceChildren(of id: Element.ID, with children: [Element]) throws(Failure) {
        try edit { editor throws(Failure) in try editor.replaceChildren(of: id, with: children) }
    }

    /// Puts a new row in the place of a row, usually a root, which becomes its only child.
    public mutating func insertParent(_ parent: Element, above id: Element.ID) throws(Failure) {
        try edit { editor throws(Failure) in try editor.insertParent(parent, above: id) }
    }
}
