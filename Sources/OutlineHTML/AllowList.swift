/// The HTML that counts as formatting. Any other tag is shown as text.
package enum AllowList {
    package static func has(_ name: String) -> Bool { rules[name] != nil }

    enum Kind {
        case inline, link, image, lineBreak, rule
        /// The tag goes and its content stays.
        case unwrapped
        /// A player or frame, which becomes a link, since a page makes no request to another site.
        case embed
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
    }

    static let rules: [String: Rule] = {
        var rules: [String: Rule] = [:]
        func add(_ names: String, _ rule: (String) -> Rule) {
            for name in names.split(separator: " ").map(String.init) { rules[name] = rule(name) }
        }
        add("b i u s strong em") { Rule(kind: .inline, element: $0, mayStayOpen: true) }
        add("del ins code kbd samp var small sub sup q cite") { Rule(kind: .inline, element: $0) }
        add("strike") { _ in Rule(kind: .inline, element: "s") }
        add("tt") { _ in Rule(kind: .inline, element: "code") }
        // `mark` is kept for the filter's matches.
        add("mark") { _ in Rule(kind: .inline, element: "span", attributes: " class=\"highlight\"") }
        add("span font time mention abbr big nobr picture source input") { _ in Rule(kind: .unwrapped) }
        add("a") { Rule(kind: .link, element: $0) }
        add("img") { _ in Rule(kind: .image) }
        add("iframe video audio embed") { _ in Rule(kind: .embed) }
        add("br") { _ in Rule(kind: .lineBreak, mayStayOpen: true) }
        add("hr") { _ in Rule(kind: .rule, mayStayOpen: true) }
        add("p") { Rule(kind: .block, element: $0, mayStayOpen: true) }
        // No `div` is ever written: a stray end tag for one could close the page's own.
        add("div center figure figcaption dl dt dd") { _ in Rule(kind: .block, element: "p") }
        add("h1 h2 h3 h4 h5 h6") { _ in Rule(kind: .block, element: "p", attributes: " class=\"subhead\"") }
        add("ul ol blockquote details") { Rule(kind: .block, element: $0) }
        // These scroll sideways, so the keyboard must reach them.
        add("pre table") { Rule(kind: .block, element: $0, attributes: " tabindex=\"0\"") }
        add("li") { Rule(kind: .block, element: $0, parents: ["ul", "ol"], mayStayOpen: true) }
        add("summary") { Rule(kind: .block, element: $0, parents: ["details"]) }
        add("thead tbody tfoot caption") { Rule(kind: .block, element: $0, parents: ["table"]) }
        add("tr") { Rule(kind: .block, element: $0, parents: ["table", "thead", "tbody", "tfoot"]) }
        add("td th") { Rule(kind: .block, element: $0, parents: ["tr"]) }
        return rules
    }()

    /// Elements that hold only other table parts.
    static let tableFrames: Set = ["table", "thead", "tbody", "tfoot", "tr"]
}
