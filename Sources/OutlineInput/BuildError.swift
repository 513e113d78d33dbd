/// Why a site could not be built. Nothing has been written when one is thrown for a fault in the input.
public struct BuildError: Error, CustomStringConvertible {
    /// At least one error, with the warnings found on the way.
    public let diagnostics: [Diagnostic]

    package init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }

    package init(_ message: String, file: String) { self.init([Diagnostic(.error, message, file: file)]) }

    /// One diagnostic on each line.
    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}
