import Dispatch

/// The results of `work` for `0..<count`, in order, computed on all cores.
package func parallelMap<Result>(count: Int, _ work: @Sendable (Int) -> Result) -> [Result] {
    if count < 2 { return (0..<count).map(work) }
    return Array(unsafeUninitializedCapacity: count) { storage, initialized in
        // Each iteration writes a slot of its own.
        nonisolated(unsafe) let slots = storage
        DispatchQueue.concurrentPerform(iterations: count) { slots.initializeElement(at: $0, to: work($0)) }
        initialized = count
    }
}

package func inBackground(_ work: @escaping @Sendable () -> Void) { DispatchQueue.global().async(execute: work) }

/// Runs two jobs at once and waits for both. They must not touch the same state.
package func sideBySide(_ first: () -> Void, _ second: () -> Void) {
    withoutActuallyEscaping(first) { first in
        withoutActuallyEscaping(second) { second in
            nonisolated(unsafe) let jobs = (first, second)
            DispatchQueue.concurrentPerform(iterations: 2) { $0 == 0 ? jobs.0() : jobs.1() }
        }
    }
}

/// A value that is worked out on another core while its maker goes on.
package final class Pending<Value: Sendable>: @unchecked Sendable {
    /// Written once, before the group is left.
    private var result: Value?
    private let group = DispatchGroup()

    package init(_ work: @escaping @Sendable () -> Value) {
        DispatchQueue.global().async(group: group) { self.result = work() }
    }

    package var value: Value {
        group.wait()
        return result!
    }
}
