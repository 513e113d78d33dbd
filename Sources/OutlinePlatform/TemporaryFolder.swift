import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A new folder that only this user can read. It goes with all that is in it when this does, or the program is stopped.
package final class TemporaryFolder: Sendable {
    private static let living = Locked(Set<String>())

    /// A signal's handler may do next to nothing, so it only wakes a thread through this pipe.
    private static let alarm: Int32 = {
        var ends = [Int32](repeating: -1, count: 2)
        guard pipe(&ends) == 0 else { return -1 }
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        inBackground { [end = ends[0]] in
            var number: Int32 = 0
            while read(end, &number, 4) != 4 {}
            removeAll()
            signal(number, SIG_DFL)
            kill(getpid(), number)
        }
        return ends[1]
    }()

    /// It is resolved.
    package let path: String

    package init() throws(FileError) {
        let pattern = Path.join(Console.environment("TMPDIR")?.nonEmpty ?? "/tmp", "treepress-XXXXXX")
        var name = Array(pattern.utf8CString)
        guard mkdtemp(&name) != nil else { throw FileError(pattern) }
        let made = String(decoding: name.dropLast().map(UInt8.init), as: UTF8.self)
        path = Files.resolved(made) ?? made
        Self.living.withLock { [path] in _ = $0.insert(path) }
        for number in [SIGINT, SIGTERM] where Self.alarm >= 0 {
            signal(number) { number in
                _ = withUnsafeBytes(of: number) { write(TemporaryFolder.alarm, $0.baseAddress, 4) }
            }
        }
    }

    deinit { Self.remove(path) }

    /// For a program that ends while some are still held.
    package static func removeAll() { living.withLock { $0 }.forEach(remove) }

    private static func remove(_ top: String) {
        Files.removeWithContents(top)
        living.withLock { _ = $0.remove(top) }
    }
}

extension Files {
    /// - Returns: whether it was made.
    package static func link(_ path: String, to target: String, isSymbolic: Bool) -> Bool {
        (isSymbolic ? symlink(target, path) : linkat(AT_FDCWD, target, AT_FDCWD, path, 0)) == 0
    }
}
