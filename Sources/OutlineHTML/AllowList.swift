import OutlineBytes

/// The HTML that counts as formatting. Any other tag is shown as text.
package enum AllowList {
    package static func has(_ name: String) -> Bool { rules[name]?.isForPagesOnly == false }
    package static func hasInPages(_ name: String) -> Bool { rules[name] != nil }
    package static func isBlock(_ name: String) -> Bool { rules[name]?.kind == .block || name == "hr" }

    enum Kind {
        case inline, link, image, lineBreak, rule
        /// The tag goes and its content stays.
        case unwrapped
        /// A player or frame, which becomes a link, since a page makes no request to another site.
        case embed
        /// An image for a picture, or a file for a player.
        case source
        /// An empty element that nothing is lost without.
        case dropped
        case block
    }

    struct Rule {
        var kind: Kind
        /// The element written in its place.
        var element = ""
        var attributes = ""
        /// The elements that it may stand directly in, if that is restricted.
        var parents: [String] = []
        /// Whether authors leave it open. Other tags need an end tag or a value, or else `List<time>` would vanish.
        var mayStayOpen = false
        /// Whether it counts only in a page's own HTML. In an outline's text it is more likely meant as text.
        var isForPagesOnly = false
    }

    static let rules: [String: Rule] = {
        var rules: [String: Rule] = [:]
        func add(_ names: String, _ rule: (String) -> Rule) {
            for name in names.split(separator: " ").map(String.init) { rules[name] = rule(name) }
        }
        add("b i u s strong em") { Rule(kind: .inline, element: $0, mayStayOpen: true) }
        add("del ins code kbd samp var small sub sup q cite abbr ruby rt rp picture") {
            Rule(kind: .inline, element: $0)
        }
        add("strike") { _ in Rule(kind: .inline, element: "s") }
        add("tt") { _ in Rule(kind: .inline, element: "code") }
        // `mark` is kept for the filter's matches.
        add("mark") { _ in Rule(kind: .inline, element: "span", attributes: " class=\"highlight\"") }
        add("span font time mention big nobr input") { _ in Rule(kind: .unwrapped) }
        add("bdi bdo dfn label rb colgroup") { _ in Rule(kind: .unwrapped, isForPagesOnly: true) }
        add("wbr col track") { _ in Rule(kind: .dropped, isForPagesOnly: true) }
        add("source") { _ in Rule(kind: .source) }
        add("a") { Rule(kind: .link, element: $0) }
        add("img") { _ in Rule(kind: .image) }
        add("iframe video audio embed") { _ in Rule(kind: .embed) }
        add("br") { _ in Rule(kind: .lineBreak, mayStayOpen: true) }
        add("hr") { _ in Rule(kind: .rule, mayStayOpen: true) }
        add("p") { Rule(kind: .block, element: $0, mayStayOpen: true) }
        add("center") { _ in Rule(kind: .block, element: "div", attributes: " align=\"center\"") }
        add("section article aside header footer nav main address") { _ in
            Rule(kind: .block, element: "div", isForPagesOnly: true)
        }
        // The page's own title is its only h1.
        add("h1 h2 h3 h4 h5 h6") { Rule(kind: .block, element: $0 == "h1" ? "h2" : $0, attributes: subhead) }
        add("ul ol dl blockquote details figure div") { Rule(kind: .block, element: $0) }
        // These scroll sideways, so the keyboard must reach them.
        add("pre table") { Rule(kind: .block, element: $0, attributes: " tabindex=\"0\"") }
        add("li") { Rule(kind: .block, element: $0, parents: ["ul", "ol"], mayStayOpen: true) }
        add("dt dd") { Rule(kind: .block, element: $0, parents: ["dl"]) }
        add("figcaption") { Rule(kind: .block, element: $0, parents: ["figure"]) }
        add("summary") { Rule(kind: .block, element: $0, parents: ["details"]) }
        add("thead tbody tfoot caption") { Rule(kind: .block, element: $0, parents: ["table"]) }
        add("tr") { Rule(kind: .block, element: $0, parents: ["table", "thead", "tbody", "tfoot"]) }
        add("td th") { Rule(kind: .block, element: $0, parents: ["tr"]) }
        return rules
    }()

    static func rule(for tag: HTMLTag) -> Rule? {
        var slot = firstSlot(for: tag.key)
        while slots[slot].key != tag.key, slots[slot].rule != nil { slot = (slot + 1) % slotCount }
        return slots[slot].rule
    }

    /// The rules again, in a table that is far quicker to ask than a dictionary of names.
    nonisolated(unsafe) private static let slots: UnsafePointer<(key: UInt64, rule: Rule?)> = {
        var table = [(key: UInt64, rule: Rule?)](repeating: (0, nil), count: slotCount)
        for (name, rule) in rules {
            let key = name.withBytes(HTMLTag.key)
            var slot = firstSlot(for: key)
            while table[slot].rule != nil { slot = (slot + 1) % slotCount }
            table[slot] = (key, rule)
        }
        return lastingTable(table)
    }()
    private static let slotCount = 512
    private static func firstSlot(for key: UInt64) -> Int { Int((key &* 0x9E37_79B9_7F4A_7C15) >> 55) }

    static let subhead = " class=\"subhead\""
}

/// What the elements around a place in the text mean for it.
struct Surroundings: OptionSet {
    let rawValue: UInt8

    static let preformatted = Self(rawValue: 1)
    static let code = Self(rawValue: 2)
    static let link = Self(rawValue: 4)
    /// These are about the innermost element alone. In a frame, no text or anchor may stand directly.
    static let frame = Self(rawValue: 8)
    static let tableFrame = Self(rawValue: 16)
    static let picture = Self(rawValue: 32)

    func entering(_ element: String) -> Self {
        guard !element.isEmpty else { return self }
        let inherited = intersection([.preformatted, .code, .link])
        return element.withBytes { name in
            if name.spells("a") { return inherited.union(.link) }
            if name.count == 1 || name.spells("span") { return inherited }
            if name.spells("code") { return inherited.union(.code) }
            if name.spells("pre") { return inherited.union([.preformatted, .code]) }
            if name.spells("picture") { return inherited.union(.picture) }
            if name.spells("ul") || name.spells("ol") || name.spells("dl") || name.spells("details") {
                return inherited.union(.frame)
            }
            let isTablePart = name.spells("tr") || (name.count == 5 && name[0] == "t")
            return isTablePart ? inherited.union([.frame, .tableFrame]) : inherited
        }
    }
}
