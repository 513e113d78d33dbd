import OutlineBytes
import OutlinePlatform

/// A self-contained page on disk. It has no manifest, so its last line says who wrote it.
package enum SinglePageFile {
    static let signature = "<!-- Made by treepress, which may replace this file. -->\n"

    package static func write(_ page: ByteBuffer, to path: String) throws(BuildError) {
        if Files.status(path, followingLinks: false) != nil {
            guard Files.isFile(path), let old = try? Files.read(path), old.view.find(signature.trimmed) != nil else {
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
