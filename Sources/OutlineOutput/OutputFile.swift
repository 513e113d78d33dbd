import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A file of the site. Most are only rendered when a sink wants their contents.
package struct OutputFile: @unchecked Sendable {
    /// Holds the theme's files and the indexes.
    package static let assetFolder = "_treepress"

    private enum Contents {
        /// Never changed once it is here, which makes sharing it safe.
        case ready(ByteBuffer)
        case rendered(@Sendable (ByteBuffer) -> Void)
        case copied(from: String)
    }

    /// The path in the site.
    package private(set) var path: String
    /// The input that the file comes from, if it comes from one.
    let origin: String?
    /// Whether it is left out, with no error, where the user has put a file of their own.
    package var givesWay = false
    private let source: Contents
    /// The hash of its contents, if its name needed that already.
    private(set) var knownHash: UInt64?
    private var remake: (@Sendable () -> ByteBuffer)?

    package init(path: String, origin: String? = nil, write: @escaping @Sendable (ByteBuffer) -> Void) {
        (self.path, self.origin, source) = (path, origin, .rendered(write))
    }

    package init(path: String, text: String) {
        let contents = ByteBuffer(capacity: text.utf8.count)
        contents.append(text)
        self.init(path: path, contents: contents)
    }

    private init(path: String, contents: ByteBuffer) { (self.path, origin, source) = (path, nil, .ready(contents)) }

    package init(path: String, copying file: String) { (self.path, origin, source) = (path, file, .copied(from: file)) }

    /// A file whose name carries the hash of its contents, so that caches never mix versions.
    /// - Parameter remake: gives the contents again, so that they need not be held.
    package init(asset name: String, contents: ByteBuffer, remake: (@Sendable () -> ByteBuffer)? = nil) {
        let hash = stableHash(contents.view)
        let hashedName = "\(Path.droppingSuffix(name)).\(hexadecimal(hash, digits: 12)).\(Path.suffix(of: name))"
        self.init(path: Path.join(Self.assetFolder, hashedName), contents: contents)
        (knownHash, self.remake) = (hash, remake)
    }

    /// The file that an open page polls while the site is watched. Each is different, so that the page reloads.
    package static func reloadStamp() -> OutputFile {
        OutputFile(path: assetFolder + "/stamp.js", text: "treepressStamp(\"\(UInt64.random(in: 0 ... .max))\");\n")
    }

    func moved(under folder: String) -> OutputFile {
        var file = self
        file.path = Path.join(folder, path)
        return file
    }

    /// The file without its contents, if they can be made again.
    var withoutContents: OutputFile {
        guard let remake else { return self }
        return OutputFile(path: path) { output in remake().withView { output.append($0) } }
    }

    /// The file that it is a copy of, which is better streamed than held.
    package var copiedPath: String? { if case .copied(let path) = source { path } else { nil } }

    /// Whether there is nothing to do but write a few bytes.
    var isSlight: Bool { if case .ready(let contents) = source { contents.count < 100_000 } else { false } }

    package func contents() throws(BuildError) -> ByteBuffer {
        switch source {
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
