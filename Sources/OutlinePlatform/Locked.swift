import Dispatch

/// A value for one thread at a time. Thread Sanitizer cannot see a thread wait for `Mutex`, and so reports false races.
package final class Locked<Value: Sendable>: @unchecked Sendable {
    private var value: Value
    private let turn = DispatchSemaphore(value: 1)

    package init(_ value: Value) { self.value = value }

    package func withLock<Result, Failure>(_ body: (inout Value) throws(Failure) -> Result) throws(Failure) -> Result {
        turn.wait()
        defer { turn.signal() }
        return try body(&value)
    }
}
