import OutlineBytes
import OutlineHTML

extension Renderer {
    /// Only the icons that a page uses are in it. One that stands for a sign keeps that as its name.
    static let icons = Renderer(
        className: Icons.classPrefix, isPrefix: true,
        wrap: { element, _ in
            let names = element.classes.words
            guard let picture = names[0].after(prefix: Icons.classPrefix).flatMap(Icons.html) else {
                return element.html
            }
            let classes = Escaping.html.quoted((["twemoji"] + names.dropFirst()).joined(separator: " "))
            let label = element.text.isEmpty ? "" : " role=\"img\" aria-label=" + Escaping.xml.quoted(element.text)
            return "<span class=\(classes)\(label)>\(picture)</span>"
        })
}
