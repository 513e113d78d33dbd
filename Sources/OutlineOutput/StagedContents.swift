import OutlineBytes
import OutlineInput
import OutlinePlatform

/// What goes into one file of an output folder. A copy is streamed, and never held.
enum StagedContents {
    case held(ByteBuffer, hash: UInt64)
    case copy(of: String)

    init(_ file: OutputFile) throws(BuildError) {
        if let path = file.copiedPath {
            self = .copy(of: path)
        } else {
            let contents = try file.contents()
            self = .held(contents, hash: file.knownHash ?? stableHash(contents.view))
        }
    }

    func hash(ifSameAs path: String, ofSize size: Int) -> UInt64? {
        switch self {
        case .held(let contents, let hash):
            return contents.count == size && (try? Files.hash(of: path)) == hash ? hash : nil
        case .copy(let source):
            guard Files.status(source)?.size == size, let hash = try? Files.hash(of: source) else { return nil }
            return (try? Files.hash(of: path)) == hash ? hash : nil
        }
    }

    /// - Returns: the hash of what was written.
    func write(to path: String) throws(FileError) -> UInt64 {
        switch self {
        case .held(let contents, let hash):
            try Files.create(path, contents: contents.view)
            return hash
        case .copy(let source): return try Files.copy(source, to: path)
        }
    }
}
