import OutlineBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// For files that may be too large to hold, such as a video.
extension Files {
    private static let pieceLength = 1 << 18

    /// The `stableHash` of a file's contents.
    package static func hash(of path: String) throws(FileError) -> UInt64 { try stream(path) { _ in } }

    /// The first bytes of a regular file, by which its kind may be told.
    package static func start(of path: String, count: Int) -> ByteBuffer? {
        guard isFile(path), let file = fopen(path, "rb") else { return nil }
        defer { fclose(file) }
        let start = ByteBuffer(capacity: count)
        start.appendUnchecked(upTo: count) { fread($0, 1, count, file) }
        return start
    }

    /// Copies a file to a path that has none yet.
    /// - Returns: the `stableHash` of what was copied.
    package static func copy(_ source: String, to path: String) throws(FileError) -> UInt64 {
        let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0o666)
        guard descriptor >= 0 else { throw FileError(path) }
        let hash = Result { () throws(FileError) in
            try stream(source) { piece throws(FileError) in
                if case let code = writeAll(piece, to: descriptor), code != 0 { throw FileError(path, code: code) }
            }
        }
        guard close(descriptor) == 0 else { throw FileError(path) }
        return try hash.get()
    }

    private static func stream(_ path: String, to take: (ByteView) throws(FileError) -> Void) throws(FileError)
        -> UInt64
    {
        guard let file = fopen(path, "rb") else { throw FileError(path) }
        defer { fclose(file) }
        var left = status(path)?.size ?? 0
        var hasher = StableHasher(count: left)
        let piece = ByteBuffer(capacity: min(left, 2 * pieceLength) + 1)
        while true {
            let length = left < 2 * pieceLength ? left : pieceLength
            piece.removeAll()
            piece.appendUnchecked(upTo: length) { fread($0, 1, length, file) }
            guard piece.count == length else { throw FileError(path, code: ferror(file) == 0 ? EIO : errno) }
            try take(piece.view)
            left -= length
            guard left > 0 else { return hasher.finish(with: piece.view) }
            hasher.add(piece.view)
        }
    }
}
