import Dispatch

/// A value for one thread at a time. Thread Sanitizer cannot see a thread wait for `Mutex`, and so reports false races.
package final class Locked<Value: Sendable>: @unchecked Sendable {
    private var value: Value
    private let turn = DispatchSemaphore(value: 1)

    package init(_ value: Value) { self.value = value }

    package func withLock<Result>(_ body: (inout Value) -> Result) -> Result {
        turn.wait()
        defer { turn.signal() }
        return body(&value)
    }
}
