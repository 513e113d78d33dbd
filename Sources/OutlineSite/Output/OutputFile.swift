import OutlineBytes
import OutlinePlatform

/// A file of the site. Most are only rendered when they are written, so a large site is never whole in memory.
struct OutputFile: @unchecked Sendable {
    /// Takes the files of an index as soon as they are made, and gives back what stands for them. An index repeats a
    /// site's text, so holding them all would double its memory.
    typealias Keeper = @Sendable ([OutputFile]) -> [OutputFile]

    private enum Contents {
        /// Never changed once it is here, which makes sharing it safe.
        case ready(ByteBuffer)
        case rendered(@Sendable (ByteBuffer) -> Void)
        case copied(from: String)
        case staged(Staging.Entry)
    }

    /// The path in the site.
    let path: String
    /// The input that the file comes from, if it comes from one.
    let origin: String?
    /// Whether it is left out, with no error, where the user has put a file of their own.
    var givesWay = false
    private var source: Contents
    /// The hash of its contents, if its name needed that already.
    private(set) var knownHash: UInt64?
    private var remake: (@Sendable () -> ByteBuffer)?

    init(path: String, origin: String? = nil, write: @escaping @Sendable (ByteBuffer) -> Void) {
        (self.path, self.origin, source) = (path, origin, .rendered(write))
    }

    init(path: String, text: String) {
        let contents = ByteBuffer(capacity: text.utf8.count)
        contents.append(text)
        self.init(path: path, contents: contents)
    }

    init(path: String, contents: ByteBuffer) { (self.path, origin, source) = (path, nil, .ready(contents)) }

    init(path: String, copying file: String) { (self.path, origin, source) = (path, file, .copied(from: file)) }

    /// A file whose name carries the hash of its contents, so that caches never mix versions.
    /// - Parameter remake: gives the contents again.
    init(asset name: String, contents: ByteBuffer, remake: (@Sendable () -> ByteBuffer)? = nil) {
        let whole = stableHash(contents.view)
        let hash = hexadecimal(whole, digits: 12)
        self.init(
            path: "\(Assets.folder)/\(Path.droppingSuffix(name)).\(hash).\(Path.suffix(of: name))", contents: contents)
        (knownHash, self.remake) = (whole, remake)
    }

    /// The file without its contents, if they can be made again.
    var lightened: OutputFile {
        remake.map { remake in OutputFile(path: path) { output in remake().withView { output.append($0) } } } ?? self
    }

    /// Whether there is nothing to do but write a few bytes.
    var isSlight: Bool { if case .ready(let contents) = source { contents.count < 100_000 } else { staged != nil } }

    var staged: Staging.Entry? { if case .staged(let entry) = source { entry } else { nil } }

    func emptied(as entry: Staging.Entry) -> OutputFile {
        var file = self
        (file.source, file.remake) = (.staged(entry), nil)
        return file
    }

    func contents() throws(BuildError) -> ByteBuffer {
        switch source {
        case .staged: preconditionFailure("a staged file has no contents in memory")
        case .ready(let contents): return contents
        case .rendered(let write):
            // Room for a usual page, so that it is not copied as it grows.
            let output = ByteBuffer(capacity: 64_000)
            write(output)
            return output
        case .copied(let file):
            do { return try Files.read(file) } catch {
                throw BuildError("cannot read the file: \(error.reason)", file: file)
            }
        }
    }
}

extension BuildError {
    static let cannotWrite = "cannot write here: "

    package init(writing error: FileError) { self.init(Self.cannotWrite + error.reason, file: error.path) }
}
