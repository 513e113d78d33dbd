/// What `::: name` in a page needs of its project.
package struct PythonReference: Sendable {
    package var options = PythonOptions()
    /// The objects of a package, with docstrings read in a style. It has none if there is no such package.
    package let objects: @Sendable (_ package: String, _ style: String) -> Result<PythonObjects, SymbolFault>
    /// The lines of a source file, if they may be shown.
    package let lines: @Sendable (_ path: String) -> [String]?

    package static func warning(ofOption name: String) -> String {
        "the option '\(name)' of mkdocstrings is not followed"
    }

    package init(
        objects: @escaping @Sendable (String, String) -> Result<PythonObjects, SymbolFault>,
        lines: @escaping @Sendable (String) -> [String]?
    ) { (self.objects, self.lines) = (objects, lines) }
}
