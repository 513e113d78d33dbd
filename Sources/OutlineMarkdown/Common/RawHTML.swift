import OutlineBytes
import OutlineCmark
import OutlineHTML

extension Extension {
    /// A style sheet is not text. GitHub does not apply it either.
    static let styleBlocks = Extension(
        signs: ["<style", "<STYLE"],
        tree: { root, _ in root.forEachBlock { if $0.kind == .html { _ = $0.removeElements(["style"]) } } })
}

extension Node {
    /// Cuts whole elements out of raw HTML.
    /// - Returns: the name of each, and how many lines into the HTML it stood.
    func removeElements(_ names: Set<String>) -> [(name: String, line: Int)] {
        var removed: [(name: String, line: Int)] = []
        text = text.withBytes { html in
            var (kept, copied, line) = ("", 0, 0)
            var open: (name: String, start: Int)?
            HTMLTag.scan(html) { tag, start in
                if open == nil, !tag.isClosing, names.contains(tag.name) { open = (tag.name, start) }
                guard let (name, first) = open, tag.name == name, tag.isClosing || html[tag.end - 2] == "/" else {
                    return
                }
                line += html.part(copied..<first).lineCount
                removed.append((name, line))
                // The lines stay, so that what follows keeps its place.
                let lines = html.part(first..<tag.end).lineCount
                kept += html.part(copied..<first).string + String(repeating: "\n", count: lines)
                (copied, line, open) = (tag.end, line + lines, nil)
            }
            return kept + html.part(from: copied).string
        }
        return removed
    }
}
