/// How whoever started a build follows it, and may stop it.
package struct BuildMonitor: Sendable {
    /// Asked now and then whether to stop, which throws `BuildError.abandoned` and changes nothing.
    package var isAbandoned: @Sendable () -> Bool = { false }
    /// Told of each step done in a long stage.
    package var advance: @Sendable (_ stage: String, _ total: Int) -> Void = { _, _ in }

    package init() {}

    package func checkAbandoned() throws(BuildError) { if isAbandoned() { throw .abandoned } }
}

extension BuildError {
    package static let abandoned = BuildError([])

    package var isAbandoned: Bool { diagnostics.isEmpty }
}
