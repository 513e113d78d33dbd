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

    /// Elements that hold only other table parts.
    static let tableFrames: Set = ["table", "thead", "tbody", "tfoot", "tr"]
    /// Elements in which no text or anchor may stand directly.
    static let frames = tableFrames.union(["ul", "ol", "dl", "details"])
    static let subhead = " class=\"subhead\""
}
