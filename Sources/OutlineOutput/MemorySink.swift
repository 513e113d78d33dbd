import OutlineInput
import OutlinePlatform

/// Hands over the files in a form that is made only when it is asked for, so a large site is never whole in memory.
package struct MemorySink: Sink {
    private let deliver: ([OutputFile]) -> Void

    package init(deliver: @escaping ([OutputFile]) -> Void) { self.deliver = deliver }

    package var defersEditions: Bool { true }

    package func receive(_ emit: (Output) throws(BuildError) -> Void) throws(BuildError) -> OutputSummary {
        let kept = Locked([OutputFile]())
        try Output.run(emit) { files in
            kept.withLock { $0 += files.map(\.withoutContents) }
            return []
        }
        deliver(kept.withLock { $0 })
        return OutputSummary()
    }
}
