import OutlinePlatform
import Synchronization

/// `build --watch` and `serve`.
enum Watcher {
    /// A site that builds faster than this is always built whole.
    private static let quickBuild = Duration.milliseconds(250)
    /// How long after an edit the rest of a slower site catches up with its page.
    private static let pause = Duration.seconds(1)

    private final class SharedChanges: Sendable {
        let lock: Mutex<Changes>

        init(polls: Bool) { lock = Mutex(Changes(polls: polls)) }

        @Sendable func areWaiting() -> Bool {
            lock.withLock { changes in
                if changes.pending.isEmpty { changes.gather(waiting: 0) }
                return !changes.pending.isEmpty
            }
        }
    }

    /// - Parameter greeting: what to print once changes are noticed.
    static func run(_ command: inout BuildCommand, greeting: String) -> Never {
        let changes = SharedChanges(polls: command.invocation.has(.poll))
        var duration = Duration.zero
        /// Whether pages have been redrawn, or a build given up, since the last whole one.
        var isBehind = false
        func build(isSilent: Bool, yields: Bool) {
            changes.lock.withLock { $0.listInputs() }
            let (start, clock) = (Files.now, ContinuousClock.now)
            let outcome =
                yields ? command.run(isSilent: isSilent, unless: changes.areWaiting) : command.run(isSilent: isSilent)
            isBehind = outcome == .abandoned
            if isBehind { return }
            duration = ContinuousClock.now - clock
            changes.lock.withLock {
                $0.follow(
                    folders: command.sourceFolders, files: command.dependencies, theme: command.invocation[.theme],
                    output: command.output, since: start)
            }
        }
        build(isSilent: false, yields: false)
        Console.printError(greeting + "; press Ctrl+C to stop.")
        while true {
            let paths = changes.lock.withLock { $0.next(within: isBehind ? pause : nil) }
            if paths.count == 1, duration > quickBuild, command.redraw(paths.first!) {
                isBehind = true
            } else {
                // A log that is piped into the site is copied, and saying so would change it again.
                let isCopying = !paths.isEmpty && paths.isSubset(of: command.copiedPaths.map(Changes.absolute))
                build(isSilent: isCopying, yields: paths.isEmpty)
            }
        }
    }
}
