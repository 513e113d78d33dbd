import OutlineBytes
import OutlineCmark
import OutlineHTML

extension Extension {
    /// A project's generator passed any HTML through. What the sanitizer would show as text goes instead, with a
    /// notice, and the words inside it stay.
    static let foreignHTML = Extension(
        signs: ["<"],
        tree: { root, parser in
            var closed = Set<String>()
            var pieces: [Node] = []
            root.forEachNode { node in
                guard node.kind == .html else { return }
                pieces.append(node)
                node.text.withBytes { HTMLTag.scan($0) { tag, _ in if tag.isClosing { closed.insert(tag.name) } } }
            }
            for node in pieces {
                func note(_ what: String, line: Int) {
                    parser.note(.unrendered(what), at: parser.source.place(ofLine: node.line + line))
                }
                for (name, line) in node.removeElements(["script", "style", "template"]) {
                    note("the HTML element <\(name)>", line: line)
                }
                node.text = node.text.withBytes { html in
                    var (kept, copied, line, counted, isInDrawing) = ("", 0, 0, 0, false)
                    HTMLTag.scan(html) { tag, start in
                        (line, counted) = (line + html.part(counted..<start).lineCount, start)
                        if ["iframe", "video", "audio", "embed"].contains(tag.name), !tag.isClosing {
                            note("the player or frame <\(tag.name)>, which becomes a link,", line: line)
                        }
                        // `Vec<T>` is text.
                        guard !AllowList.hasInPages(tag.name),
                            closed.contains(tag.name) || tag.hasValues || html[tag.end - 2] == "/"
                        else { return }
                        if !tag.isClosing, !isInDrawing, !drawingParts.contains(tag.name) {
                            note("the HTML element <\(tag.name)>", line: line)
                        }
                        if tag.name == "svg" { isInDrawing = !tag.isClosing }
                        let breaks = String(repeating: "\n", count: html.part(start..<tag.end).lineCount)
                        (kept, copied) = (kept + html.part(copied..<start).string + breaks, tag.end)
                    }
                    return kept + html.part(from: copied).string
                }
            }
        })

    private static let drawingParts: Set = ["path", "g", "circle", "rect", "line", "polygon", "polyline", "use"]
}
