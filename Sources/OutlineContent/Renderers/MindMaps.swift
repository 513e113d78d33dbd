import OutlineBytes
import OutlineExport
import OutlineHTML
import OutlineInput
import OutlineMarkdown

extension Renderer {
    /// Mermaid's `mindmap` is an outline, and so is drawn as any other is.
    static let mindMaps = Renderer(
        className: "mermaid",
        draw: { source in
            guard let lines = MermaidSource.mindMapLines(in: source) else { return nil }
            var options = ReadOptions()
            (options.format, options.markup) = (.text, .plain)
            guard
                let document = try? Document(
                    bytes: lines.joined(separator: "\n").utf8, name: "map.txt", options: options)
            else { return nil }
            let picture = String.build { Export(document, depth: .max - 1, to: $0).write(.svg) }
            // The page's own sheet gives it its colours.
            let (before, after) = picture.cut(at: "<style>") ?? (picture, "")
            return (before + (after.cut(at: "</style>")?.after ?? "")).squeezed.replacingEach("&apos;", with: "'")
                .replacingEach("&#39;", with: "'")
        },
        wrap: { _, picture in "<div class=\"diagram mind-map\" tabindex=\"0\">\(picture)</div>" })
}
