import OutlineBytes
import OutlineCmark

/// The size in pixels that a note gives an image.
struct ImageSize {
    fileprivate var width: UInt16?
    fileprivate var height: UInt16?

    func apply(to image: Node) { (image["width"], image["height"]) = (width.map(String.init), height.map(String.init)) }
}

extension ImageSize {
    /// Obsidian's `200` or `200x150`.
    init?(_ text: String) {
        let numbers = text.pieces(between: "x").map { UInt16($0.trimmed) }
        guard numbers.count <= 2, !numbers.contains(nil) else { return nil }
        (width, height) = (numbers[0], numbers.count == 2 ? numbers[1] : nil)
    }

    /// The inside of Logseq's `{:height 150, :width 200}`.
    fileprivate init(map: String) {
        let words = map.replacingEach(",", with: " ").words
        func number(_ key: String) -> UInt16? {
            zip(words, words.dropFirst()).first { $0.0 == key }.flatMap {
                UInt16($0.1.unquoted.before("px").before("."))
            }
        }
        (width, height) = (number(":width"), number(":height"))
    }
}

extension Extension {
    /// `![The shed|200](shed.png)`, or the size alone.
    static let sizesInAlt = Extension(
        signs: ["!["],
        tree: { root, _ in
            root.forEachNode { image in
                guard image.isElement("img"), let last = image.children.last, last.kind == .text,
                    case let pieces = last.text.pieces(between: "|"), pieces.count > 1 || image.children.count == 1,
                    let size = ImageSize(pieces[pieces.count - 1])
                else { return }
                last.text = pieces.dropLast().joined(separator: "|")
                size.apply(to: image)
            }
        })

    /// `![The shed](shed.png){:height 150, :width 200}`.
    static let logseqImageSizes = Extension(
        signs: ["){:"],
        tree: { root, _ in
            root.forEachNode { parent in
                for (image, next) in zip(parent.children, parent.children.dropFirst()) where image.isElement("img") {
                    guard next.kind == .text, let (map, rest) = next.text.after(prefix: "{:")?.cut(at: "}") else {
                        continue
                    }
                    ImageSize(map: ":" + map).apply(to: image)
                    next.text = rest
                }
            }
        })
}
