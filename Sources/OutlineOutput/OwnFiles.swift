import OutlineBytes
import OutlinePlatform

/// Knows treepress's files by what they hold, where the manifest is gone or a minifier has been at them.
enum OwnFiles {
    /// Whether it is a page of a folder that treepress wrote. A self-contained page belongs to no folder's build.
    static func isPage(at path: String) -> Bool {
        guard Path.suffix(of: path) == "html", Files.status(path, followingLinks: false)?.kind == .file,
            let text = (try? Files.read(path))?.withView({ $0.upTo(20_000).string })
        else { return false }
        let tags = text.before("<body").filter { $0 != "\"" && $0 != "'" }.pieces(between: "<").map {
            $0.before(">").words
        }
        return tags.contains {
            $0.first == "meta" && $0.contains("name=generator") && $0.contains { $0.hasPrefix("content=treepress") }
        }
            && tags.contains {
                $0.first == "link"
                    && $0.contains {
                        $0.hasPrefix("href=") && $0.holds(OutputFile.assetFolder + "/") && !$0.holds("data:")
                    }
            }
    }

    static func isAsset(_ inner: String) -> Bool { Path.name(of: Path.folder(of: inner)) == OutputFile.assetFolder }

    /// The paths inside an output folder of its pages and their assets. Another site within it is left alone.
    static func all(in output: String) -> [String] {
        var (pages, assets, pending) = ([String](), [String](), [""])
        while let folder = pending.popLast() {
            let entries = (try? Files.entries(in: Path.join(output, folder))) ?? []
            guard
                folder.isEmpty
                    || !entries.contains(where: { [Manifest.name, OutputFile.assetFolder].contains($0.name) })
            else { continue }
            for (name, isPlainFile) in entries where !name.hasPrefix(".") {
                let inner = Path.join(folder, name)
                if !isPlainFile {
                    if Files.status(Path.join(output, inner), followingLinks: false)?.kind == .folder {
                        pending.append(inner)
                    }
                } else if isAsset(inner) {
                    assets.append(inner)
                } else if isPage(at: Path.join(output, inner)) {
                    pages.append(inner)
                }
            }
        }
        return pages.isEmpty ? [] : pages + assets
    }
}
