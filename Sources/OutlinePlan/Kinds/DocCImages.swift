import OutlineBytes
import OutlineMarkdown
import OutlinePlatform

/// A catalog's pages name a picture without its folder.
extension PageNameIndex {
    /// `name~dark@2x.png` is the dark form of `name`, at twice the size that it shows at.
    mutating func addImages(_ found: [String], in root: SourceRoot) {
        let images = found.filter { ["png", "jpg", "jpeg", "gif", "svg", "webp"].contains(Path.suffix(of: $0)) }
        // The sharpest comes first, and so wins.
        for inner in images.sorted(by: { $0.holds("@2x") && !$1.holds("@2x") }) {
            let stem = Path.droppingSuffix(Path.name(of: inner))
            var target = NamedTarget(address: "/" + inner.percentEncoded)
            if let scale = stem.cut(at: "@").flatMap({ Int($0.after.prefix(1)) }), scale > 1 {
                target.width = Self.widthOfPNG(at: Path.join(root.path, inner)).map { $0 / scale }
            }
            let name = stem.before("@").before("~")
            for written in [name, name + "." + Path.suffix(of: inner), Path.name(of: inner), stem] {
                add(alias: (stem.holds("~dark") ? "dark:" : "image:") + written, target)
            }
        }
    }

    private static func widthOfPNG(at path: String) -> Int? {
        (try? Files.read(path))?.withView {
            $0.has("ihdr", at: 12) && $0.count > 20 ? $0[16..<20].reduce(0) { $0 << 8 | Int($1) } : nil
        }
    }
}
