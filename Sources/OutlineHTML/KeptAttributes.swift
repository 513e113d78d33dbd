import OutlineBytes

/// What a site lets its authors' HTML do beyond the usual.
package struct HTMLPolicy: Sendable {
    /// Whether the author's own class names stay, for the project's own style sheets and scripts.
    package var keepsClasses = false
    package var loadsRemoteImages = false

    package init() {}
}

/// The attributes that survive cleaning, apart from addresses. None can run code or load anything.
struct KeptAttributes {
    let tag: HTMLTag
    let text: ByteView
    let policy: HTMLPolicy

    /// The attributes, each after a space, for a tag that is written as `element`.
    func written(for element: String) -> String {
        guard tag.hasAttributes else { return "" }
        let own: String =
            switch element {
            case "a": words("title") + (words("download").nonEmpty ?? flag("download"))
            case "abbr": words("title")
            case "img": size("width") + size("height") + words("title") + choice("align", ["left", "right"])
            case "source": words("media")
            case "td", "th": number("colspan") + number("rowspan") + choice("align", ["left", "center", "right"])
            case "ol": number("start") + choice("type", ["a", "A", "i", "I"]) + flag("reversed")
            case "li": number("value")
            case "details": words("data-kind") + flag("open")
            case "p", "div": words("data-kind") + choice("align", ["center", "right"])
            case "span": number("data-line")
            default: ""
            }
        return classes + own + searchMark
    }

    var searchMark: String { flag(CleanHTML.unsearchedMark) }

    private var classes: String {
        guard let written = tag.value(of: "class", in: text) else { return "" }
        let kept = written.words.filter { name in
            Self.prefixes.contains { name.utf8.starts(with: $0.utf8) } || Self.vocabulary.contains(name)
                || (policy.keepsClasses && !Self.themes.contains(name) && !name.hasPrefix("tp-"))
        }
        return kept.isEmpty ? "" : " class=" + CleanHTML.quoted(kept.joined(separator: " "))
    }

    private func words(_ name: StaticString) -> String {
        tag.value(of: name, in: text).map { " \(name)=" + CleanHTML.quoted($0.squeezed) } ?? ""
    }

    private func number(_ name: StaticString) -> String {
        tag.value(of: name, in: text).flatMap { Int32($0.trimmed) }.map { " \(name)=\"\($0)\"" } ?? ""
    }

    private func size(_ name: StaticString) -> String {
        guard let value = tag.value(of: name, in: text)?.trimmed else { return "" }
        let share = value.before(suffix: "%")
        return UInt16(share ?? value.before("px")).map { " \(name)=\"\($0)\(share == nil ? "" : "%")\"" } ?? ""
    }

    private func choice(_ name: StaticString, _ choices: [String]) -> String {
        let value = tag.value(of: name, in: text) ?? ""
        return [value, value.lowercased()].first(where: choices.contains).map { " \(name)=\"\($0)\"" } ?? ""
    }

    private func flag(_ name: StaticString) -> String { tag.has(name, in: text) ? " \(name)" : "" }

    /// The classes that treepress itself gives to prose, and that the theme draws.
    private static let prefixes = ["hl-", "language-", "line-", "post-", "hero-", "symbol-", Icons.classPrefix]
    private static let vocabulary = Set(
        """
        subhead admonition admonition-title tabs tab tab-label code footnotes footnote-ref footnote-back mermaid \
        arithmatex keys embed missing grid card annotation annotations
        """.words)

    /// The classes of the theme's own parts, whose look or behaviour an author's element must not take on.
    private static let themes = Set(
        """
        page prose masthead intro byline breadcrumb toolbar trail stage empty neighbours parts rows columns column \
        cells detail chain row parent heading done comment chained linked deep current target chosen selected \
        title note fields host feed count progress check number tag row-tools after text long more pick filter tools \
        views menu levels toast help selection-bar image media highlight zoomed last dots sidebar contents
        """.words)
}
