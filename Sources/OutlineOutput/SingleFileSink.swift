import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Takes the front page alone, as one self-contained file. That has no manifest, so its last line says who wrote it.
package struct SingleFileSink: Sink {
    private static let signature = "<!-- Made by treepress, which may replace this file. -->"

    private let deliver: (ByteBuffer) throws(BuildError) -> Void

    package init(deliver: @escaping (ByteBuffer) throws(BuildError) -> Void) { self.deliver = deliver }

    package init(path: String) {
        self.init { page throws(BuildError) in try Self.write(page, to: path) }
    }

    package var isSelfContained: Bool { true }

    package func receive(_ emit: (Output) throws(BuildError) -> Void) throws(BuildError) -> OutputSummary {
        let pages = Locked([OutputFile]())
        try Output.run(emit) { files in
            pages.withLock { $0 += files.filter { $0.path == "index.html" } }
            return []
        }
        for file in pages.withLock({ $0 }) {
            let page = try file.contents()
            page.append(Self.signature + "\n")
            try deliver(page)
        }
        return OutputSummary()
    }

    private static func write(_ page: ByteBuffer, to path: String) throws(BuildError) {
        if Files.status(path, followingLinks: false) != nil {
            guard Files.isFile(path), let old = try? Files.read(path), old.view.find(signature) != nil else {
                throw BuildError(
                    "treepress did not write this and will not replace it; move it away, or choose another name",
                    file: path)
            }
            if old.view.equals(page.view) { return }
        }
        do {
            try Files.makeFolders(Path.folder(of: path))
            try Files.replace(path, contents: page.view)
        } catch {
            throw BuildError(writing: error)
        }
    }
}
