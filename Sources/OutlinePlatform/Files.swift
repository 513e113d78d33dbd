import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A failed system call.
package struct FileError: Error {
    package let path: String
    package let code: Int32

    init(_ path: String, code: Int32 = errno) { (self.path, self.code) = (path, code) }

    package var reason: String {
        code == ENOENT && Files.isMisspelled(path) ? Files.misspelling : String(cString: strerror(code)).lowercased()
    }
    package var isTooLarge: Bool { code == EFBIG }
}

package struct FileStatus: Equatable, Sendable {
    package enum Kind: Sendable { case file, folder, other }
    package let kind: Kind
    package let size: Int
    /// Nanoseconds since 1970.
    package let modified: Int
}

/// The file system, through POSIX: Foundation would double the start-up time and the size of the binary.
package enum Files {
    package static func status(_ path: String, followingLinks: Bool = true) -> FileStatus? {
        var info = stat()
        guard (followingLinks ? stat(path, &info) : lstat(path, &info)) == 0 else { return nil }
        #if canImport(Glibc)
            let time = info.st_mtim
        #else
            let time = info.st_mtimespec
        #endif
        let type = info.st_mode & S_IFMT
        return FileStatus(
            kind: type == S_IFREG ? .file : type == S_IFDIR ? .folder : .other, size: Int(info.st_size),
            modified: time.tv_sec &* 1_000_000_000 &+ time.tv_nsec)
    }

    package static func isFolder(_ path: String) -> Bool { status(path)?.kind == .folder }
    package static func isFile(_ path: String) -> Bool { status(path)?.kind == .file }

    package static let misspelling = "its name is not UTF-8 text"

    /// Whether a path came from bytes that are not UTF-8, and so no longer names its file.
    package static func isMisspelled(_ path: String) -> Bool {
        path.holds("\u{FFFD}") && status(path, followingLinks: false) == nil
    }

    /// The absolute path with symbolic links resolved, if it exists.
    package static func resolved(_ path: String) -> String? {
        guard let resolved = realpath(path.isEmpty ? "." : path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    /// A path inside a folder as the disk spells it, which for accents may differ from how it was typed.
    package static func spelling(of inner: String, in folder: String) -> String? {
        if status(Path.join(folder, inner)) != nil { return inner }
        guard inner.utf8.contains(where: { $0 >= 0x80 }) else { return nil }
        return Path.names(in: inner).reduce("") { found, name in
            found.flatMap { path in
                (try? names(in: Path.join(folder, path)))?.first { $0 == name }.map { Path.join(path, $0) }
            }
        }
    }

    /// Reads a file, or standard input for "-".
    package static func read(_ path: String, limit: Int = .max) throws(FileError) -> ByteBuffer {
        let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path, O_RDONLY)
        guard descriptor >= 0 else { throw FileError(path) }
        defer { close(descriptor) }
        var info = stat()
        let size = fstat(descriptor, &info) == 0 && info.st_mode & S_IFMT == S_IFREG ? Int(info.st_size) : 0
        guard size <= limit else { throw FileError(path, code: EFBIG) }
        let contents = ByteBuffer(capacity: size + 1)
        while contents.count <= limit {
            let room = contents.count < size ? size - contents.count : contents.count == size ? 1 : 1 << 16
            var count = 0
            contents.appendUnchecked(upTo: room) {
                count = systemRead(descriptor, $0, room)
                return max(count, 0)
            }
            if count == 0 { return contents }
            if count < 0, errno != EINTR { throw FileError(path) }
        }
        throw FileError(path, code: EFBIG)
    }

    /// Writes a file that does not exist yet.
    package static func create(_ path: String, contents: ByteView) throws(FileError) {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0o666)
        guard descriptor >= 0 else { throw FileError(path) }
        let code = writeAll(contents, to: descriptor)
        let closing = close(descriptor) == 0 ? 0 : errno
        guard code == 0, closing == 0 else {
            unlink(path)
            throw FileError(path, code: code == 0 ? closing : code)
        }
    }

    /// Writes a file so that it is whole or untouched, whatever happens.
    package static func replace(_ path: String, contents: ByteView) throws(FileError) {
        let temporary = Path.join(Path.folder(of: path), ".\(Path.name(of: path)).treepress-partial")
        unlink(temporary)
        do { try create(temporary, contents: contents) } catch { throw FileError(path, code: error.code) }
        try move(temporary, to: path)
    }

    package static func move(_ source: String, to path: String) throws(FileError) {
        guard rename(source, path) == 0 else { throw FileError(path) }
    }

    package static func remove(_ path: String) throws(FileError) {
        guard unlink(path) == 0 || errno == ENOENT else { throw FileError(path) }
    }

    @discardableResult
    package static func removeFolderIfEmpty(_ path: String) -> Bool { rmdir(path) == 0 }

    /// Removes as much as it can of a file, or of a folder and all in it. It follows no symbolic link.
    package static func removeWithContents(_ top: String) {
        var (folders, pending) = ([String](), [top])
        while let path = pending.popLast() {
            guard status(path, followingLinks: false)?.kind == .folder else {
                try? remove(path)
                continue
            }
            folders.append(path)
            pending += ((try? names(in: path)) ?? []).map { Path.join(path, $0) }
        }
        for folder in folders.reversed() { removeFolderIfEmpty(folder) }
    }

    package static func makeFolders(_ path: String) throws(FileError) {
        if path.isEmpty || isFolder(path) { return }
        try makeFolders(Path.folder(of: path))
        guard mkdir(path, 0o777) == 0 || (errno == EEXIST && isFolder(path)) else { throw FileError(path) }
    }

    /// The names in a folder, in no particular order.
    package static func names(in folder: String) throws(FileError) -> [String] { try entries(in: folder).map(\.name) }

    /// As `names(in:)`, and whether each is a file and no symbolic link. Most file systems say so unasked.
    package static func entries(in folder: String) throws(FileError) -> [(name: String, isPlainFile: Bool)] {
        guard let stream = opendir(folder.isEmpty ? "." : folder) else { throw FileError(folder) }
        defer { closedir(stream) }
        var entries: [(name: String, isPlainFile: Bool)] = []
        while let entry = readdir(stream) {
            let start = UnsafeRawPointer(entry.pointer(to: \.d_name)!).assumingMemoryBound(to: CChar.self)
            let (name, type) = (String(cString: start), entry.pointer(to: \.d_type)!.pointee)
            guard name != ".", name != ".." else { continue }
            let isPlainFile =
                type == DT_UNKNOWN
                ? status(Path.join(folder, name), followingLinks: false)?.kind == .file : type == DT_REG
            entries.append((name, isPlainFile))
        }
        return entries
    }

    /// Runs `body` while no other process holds the same folder.
    package static func withLock<Result, Failure>(
        on folder: String, _ body: () throws(Failure) -> Result
    ) throws(Failure) -> Result {
        let descriptor = open(folder, O_RDONLY)
        defer { close(descriptor) }
        flock(descriptor, LOCK_EX)
        return try body()
    }
}

private func systemRead(_ descriptor: Int32, _ target: UnsafeMutableRawPointer, _ count: Int) -> Int {
    read(descriptor, target, count)
}

/// - Returns: 0, or the error code.
func writeAll(_ bytes: ByteView, to descriptor: Int32) -> Int32 {
    var done = 0
    while done < bytes.count {
        let count = write(descriptor, bytes.unchecked.baseAddress! + done, bytes.count - done)
        if count >= 0 { done += count } else if errno != EINTR { return errno }
    }
    return 0
}
