import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Tells of changes to the entries of some folders, but not of the folders inside them.
package protocol FolderEvents: AnyObject {
    /// - Returns: false if the system will watch no more.
    func watch(_ folder: String) -> Bool
    /// The paths that have changed, or none once the time has passed. An empty path means that some were missed.
    func changes(waiting milliseconds: Int) -> [String]
}

/// The system's own events, which cost nothing while nothing changes.
package func systemFolderEvents() -> (any FolderEvents)? {
    #if canImport(Glibc)
        Inotify()
    #else
        nil
    #endif
}

#if canImport(Glibc)
    private final class Inotify: FolderEvents {
        private let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        private var folders: [Int32: String] = [:]
        private var buffer = [UInt8](repeating: 0, count: 1 << 16)

        init?() { if descriptor < 0 { return nil } }
        deinit { close(descriptor) }

        func watch(_ folder: String) -> Bool {
            let kinds = IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
            let number = inotify_add_watch(descriptor, folder, UInt32(kinds))
            guard number >= 0 else { return errno != ENOSPC }
            folders[number] = folder
            return true
        }

        func changes(waiting milliseconds: Int) -> [String] {
            var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
            guard poll(&request, 1, Int32(clamping: milliseconds)) > 0 else { return [] }
            let count = read(descriptor, &buffer, 1 << 16)
            var (paths, offset) = ([String](), 0)
            while offset < count {
                let event = buffer.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self) }
                let start = offset + MemoryLayout<inotify_event>.size
                offset = start + Int(event.len)
                let name = String(decoding: buffer[start..<offset].prefix { $0 != 0 }, as: UTF8.self)
                if event.mask & UInt32(IN_Q_OVERFLOW) != 0 { paths.append("") }
                if let folder = folders[event.wd], !name.isEmpty { paths.append(Path.join(folder, name)) }
            }
            return paths
        }
    }
#endif

/// Looks again twice a second, for folders that give no events, as those shared with a container or a network.
package final class PolledFolders: FolderEvents {
    private static let interval = 500
    private var listings: [String: [String: FileStatus]] = [:]

    package init() {}

    package func watch(_ folder: String) -> Bool {
        listings[folder] = listings[folder] ?? Self.listing(of: folder)
        return true
    }

    package func changes(waiting milliseconds: Int) -> [String] {
        guard milliseconds >= Self.interval else { return [] }
        Console.pause(milliseconds: Self.interval)
        return listings.keys.flatMap { folder in
            let new = Self.listing(of: folder)
            let old = listings.updateValue(new, forKey: folder)!
            return Set(old.keys).union(new.keys).filter { old[$0] != new[$0] }.map { Path.join(folder, $0) }
        }
    }

    private static func listing(of folder: String) -> [String: FileStatus] {
        ((try? Files.names(in: folder)) ?? []).reduce(into: [:]) { statuses, name in
            let status = Files.status(Path.join(folder, name))
            statuses[name] = status?.kind == .folder ? FileStatus(kind: .folder, size: 0, modified: 0) : status
        }
    }
}

extension Files {
    /// The time as `FileStatus.modified` counts it.
    package static var now: Int {
        var time = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        return time.tv_sec * 1_000_000_000 + time.tv_nsec
    }

    /// Whether this program's messages go to the file.
    package static func isOwnLog(_ path: String) -> Bool {
        var (file, stream) = (stat(), stat())
        return stat(path, &file) == 0
            && [STDOUT_FILENO, STDERR_FILENO].contains {
                fstat($0, &stream) == 0 && stream.st_ino == file.st_ino && stream.st_dev == file.st_dev
            }
    }
}
