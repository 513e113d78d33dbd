import Dispatch
import Synchronization

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Steps that their caller works through, helped by any core that is or becomes free.
///
/// `concurrentPerform` would run a loop inside another on one core, even after the outer one has nothing left to do.
private final class Steps: @unchecked Sendable {
    private static let cores = sysconf(Int32(_SC_NPROCESSORS_ONLN))
    /// Not the global queue, which reads /proc and traps in a root that has none.
    private static let helpers = (0..<cores).map { _ in DispatchQueue(label: "treepress.helper") }

    private let count: Int
    /// Followed only for a step that is unfinished, and so while the caller still waits.
    private let work: UnsafePointer<(Int) -> Void>
    private let workers = Atomic(1)
    private let taken = Atomic(0)
    private let finished = Atomic(0)
    private let end = DispatchSemaphore(value: 0)

    private init(count: Int, work: UnsafePointer<(Int) -> Void>) { (self.count, self.work) = (count, work) }

    static func run(count: Int, _ work: (Int) -> Void) {
        if count < 2 || cores < 2 { return (0..<count).forEach(work) }
        withoutActuallyEscaping(work) { work in
            withUnsafePointer(to: work) { work in
                let steps = Steps(count: count, work: work)
                // Any helper may be busy with an outer loop, or be the caller.
                for helper in helpers { helper.async { steps.help() } }
                steps.take()
                steps.end.wait()
            }
        }
    }

    private func help() {
        if workers.add(1, ordering: .relaxed).newValue <= Self.cores { take() }
    }

    private func take() {
        while case let step = taken.add(1, ordering: .relaxed).oldValue, step < count {
            work.pointee(step)
            if finished.add(1, ordering: .acquiringAndReleasing).newValue == count { end.signal() }
        }
    }
}

/// The results of `work` for `0..<count`, in order, computed on all cores.
/// - Parameter isWorthwhile: if not, the caller does it all.
package func parallelMap<Result>(count: Int, if isWorthwhile: Bool = true, _ work: @Sendable (Int) -> Result)
    -> [Result]
{
    guard isWorthwhile else { return (0..<count).map(work) }
    // Filling an empty array would write to the storage that every empty array shares.
    if count == 0 { return [] }
    return Array(unsafeUninitializedCapacity: count) { storage, initialized in
        let slots = storage
        Steps.run(count: count) { slots.initializeElement(at: $0, to: work($0)) }
        initialized = count
    }
}

/// As `parallelMap(count:)`, for steps of these sizes.
package func parallelMap<Result>(largestFirst sizes: [Int], _ work: @Sendable (Int) -> Result) -> [Result] {
    if sizes.isEmpty { return [] }
    let order = sizes.indices.sorted { sizes[$0] > sizes[$1] }
    return Array(unsafeUninitializedCapacity: sizes.count) { storage, initialized in
        let slots = storage
        Steps.run(count: order.count) { slots.initializeElement(at: order[$0], to: work(order[$0])) }
        initialized = sizes.count
    }
}

/// As `parallelMap(count:)`, but `work` is left as each element's only owner, so that changing it copies nothing.
package func parallelMap<Element: Sendable, Result>(
    taking elements: consuming [Element], if isWorthwhile: Bool = true,
    _ work: @Sendable (Int, consuming Element) -> Result
) -> [Result] {
    // Mapping them would copy each.
    var (given, waiting) = (consume elements, [Element?]())
    waiting.reserveCapacity(given.count)
    while let element = given.popLast() { waiting.append(element) }
    return waiting.withUnsafeMutableBufferPointer { storage in
        // Each step takes a slot of its own.
        nonisolated(unsafe) let slots = storage
        return parallelMap(count: slots.count, if: isWorthwhile) { work($0, slots[slots.count - 1 - $0].take()!) }
    }
}

package func inBackground(_ work: @escaping @Sendable () -> Void) {
    DispatchQueue(label: "treepress.background").async(execute: work)
}

/// Runs two jobs at once and waits for both. They must not touch the same state.
package func sideBySide(_ first: () -> Void, _ second: () -> Void) {
    Steps.run(count: 2) { $0 == 0 ? first() : second() }
}
