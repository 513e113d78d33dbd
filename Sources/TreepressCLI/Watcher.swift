import OutlinePlatform

/// `build --watch`. It polls, which works alike on every system and on mounted folders.
enum Watcher {
    static func run(_ command: inout BuildCommand) -> Never {
        var built: [String: FileStatus]?
        var known: [String] = []
        while true {
            // Taken before the build, so that a change made during it is seen.
            let current = snapshot(command, command.invocation.operands + known)
            if current != built {
                _ = command.run()
                if built == nil { Console.printError("Watching for changes; press Ctrl+C to stop.") }
                // Files that the build has only now shown to matter are not a change.
                let new = Set(command.dependencies).subtracting(known)
                known += new
                built = current.merging(snapshot(command, Array(new))) { before, _ in before }
            }
            Console.pause(milliseconds: 200)
        }
    }

    private static func snapshot(_ command: BuildCommand, _ paths: [String]) -> [String: FileStatus] {
        let output = Files.resolved(command.output)
        var pending = paths
        var statuses: [String: FileStatus] = [:]
        var folders = Set<String>()
        while let path = pending.popLast() {
            guard !path.isEmpty, let status = Files.status(path), let resolved = Files.resolved(path),
                resolved != output
            else { continue }
            if status.kind != .folder {
                statuses[resolved] = status
            } else if folders.insert(resolved).inserted {
                pending += ((try? Files.names(in: path)) ?? []).filter { !$0.hasPrefix(".") }.map {
                    Path.join(path, $0)
                }
            }
        }
        return statuses
    }
}
