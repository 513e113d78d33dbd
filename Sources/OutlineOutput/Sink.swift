import OutlineInput

/// Where a site's files go. Commands take one path through the build, and differ only in this.
package protocol Sink {
    /// Whether it holds only the front page, which must then have everything inside it.
    var isSelfContained: Bool { get }

    /// Whether it takes only the first edition, and asks for another when that is wanted.
    var defersEditions: Bool { get }

    /// Takes every file that `emit` adds to the output, or none if anything fails.
    func receive(_ emit: (Output) throws(BuildError) -> Void) throws(BuildError) -> OutputSummary
}

extension Sink {
    package var isSelfContained: Bool { false }
    package var defersEditions: Bool { isSelfContained }
}

/// What a build has changed in a folder.
package struct OutputSummary: Sendable {
    package var written = 0
    package var unchanged = 0
    package var removed = 0
    package var warnings: [Diagnostic] = []

    package init() {}
}

/// Keeps nothing. It finds what only the list of files shows, such as two inputs that want one URL.
package struct DiscardingSink: Sink {
    package init() {}

    package func receive(_ emit: (Output) throws(BuildError) -> Void) throws(BuildError) -> OutputSummary {
        try Output.run(emit) { _ in [] }
        return OutputSummary()
    }
}
