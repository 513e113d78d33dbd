import OutlineBytes
import OutlineCmark
import OutlineData

extension MarkdownParser {
    /// Opens a page with the `hero` and the `features` of its front matter, which have VitePress's keys.
    func addHero(to root: Node) {
        let hero = frontMatter?["hero"].flatMap { $0.isObject ? $0 : nil }
        let features = frontMatter?["features"]?.elements.filter { $0["title"] != nil } ?? []
        guard hero != nil || !features.isEmpty else { return }
        var heading = root.children.first.flatMap { $0.headingLevel == 1 ? $0 : nil }
        var text = words(hero?["text"])
        if let hero {
            metadata.insert(("layout", "home"), at: 0)
            let own = metadata.field("title").flatMap { $0.lowercased() == "home" ? nil : $0 }
            if let name = hero["name"]?.text.nonEmpty ?? (heading == nil ? own ?? hero["text"]?.text.nonEmpty : nil) {
                if name == hero["text"]?.text { text = [] }
                if heading?.headingName != name {
                    for node in root.children where node.headingLevel == 1 { node.name = "h2" }
                    heading = .block("h1", [:], [.text(name)])
                    root.children.insert(heading!, at: 0)
                }
            }
            title = heading?.headingName
        }
        let blocks = [hero.map { banner($0, text: text) }, features.isEmpty ? nil : cards(features)].compactMap(\.self)
        for block in blocks {
            block.forEachNode {
                ($0.line, $0["_file"], $0["_fileLine"]) = (1, $0["href"] ?? $0["src"] == nil ? nil : path, "1")
            }
        }
        root.children.insert(contentsOf: blocks, at: heading == nil ? 0 : 1)
    }

    private func words(_ value: DataValue?) -> [Node] {
        guard let text = value?.text.squeezed.nonEmpty, value?.isContainer == false, value?.isNull == false else {
            return []
        }
        return parseInline(text, line: 1)
    }

    private func paragraph(_ name: String, _ children: [Node]) -> [Node] {
        children.isEmpty ? [] : [.block("p", ["class": name], children)]
    }

    /// A path, or an object with `src`, or with `light` and `dark`.
    private func images(_ value: DataValue?) -> [Node] {
        guard let value else { return [] }
        let forms = [
            (value.isString ? value : value["src"], ""), (value["light"], "#only-light"), (value["dark"], "#only-dark"),
        ]
        return forms.compactMap { address, mark in
            address.map { .inline("img", ["src": $0.text.asAddress + mark, "alt": value["alt"]?.text ?? ""]) }
        }
    }

    private func banner(_ hero: DataValue, text: [Node]) -> Node {
        let actions = (hero["actions"]?.elements ?? []).enumerated().flatMap { number, action -> [Node] in
            let isMain = action["theme"].map { $0.text == "brand" } ?? (number == 0)
            let address = action["link"]?.text.asAddress
            let label = Node.text(action["text"]?.text ?? "")
            return [.inline("a", ["class": isMain ? "hero-main-action" : nil, "href": address], [label]), .text(" ")]
        }
        return .block(
            "div", ["class": "hero-banner"],
            paragraph("hero-text", text) + paragraph("hero-tagline", words(hero["tagline"]))
                + paragraph("hero-actions", actions) + paragraph("hero-image", images(hero["image"])))
    }

    private func cards(_ features: [DataValue]) -> Node {
        let cards = features.map { feature -> Node in
            let title = feature["link"].map { [Node.inline("a", ["href": $0.text.asAddress], words(feature["title"]))] }
            let icon = feature["icon"].map {
                $0.isString ? Node.icon(named: $0.text).map { [$0] } ?? words($0) : images($0)
            }
            return .block(
                "li", [:],
                paragraph("hero-icon", icon ?? []) + paragraph("hero-title", title ?? words(feature["title"]))
                    + paragraph("hero-details", words(feature["details"])))
        }
        return .block("ul", ["class": "hero-features"], cards)
    }
}
