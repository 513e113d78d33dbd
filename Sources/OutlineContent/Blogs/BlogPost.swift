import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlan
import OutlinePlatform

/// A post that is published, as other pages show it.
struct BlogPost {
    let facts: Blog.Post
    let source: PageSource
    let title: String
    let isListed: Bool
    private let excerpt: String
    private let hasMore: Bool
    private let isEnglish: Bool

    init(_ facts: Blog.Post, page: Page, source: PageSource, isShortened: Bool) {
        (self.facts, self.source, title) = (facts, source, page.document.title)
        (isListed, isEnglish) = (!page.document.marks.isUnlisted, page.language?.hasPrefix("en") ?? true)
        let whole = page.html()
        let marked = whole.cut(at: CleanHTML.anchor(Dialect.excerptAnchor))?.before
        // Another page has ids of its own.
        let pieces = (marked ?? (isShortened ? whole.before("</p>") : whole)).pieces(between: "<span data-anchor=")
        let html = pieces[0] + pieces.dropFirst().map { $0.cut(at: "</span>")?.after ?? "" }.joined()
        // Search engines would find its words in the index.
        excerpt = page.document.marks.isNoindex ? "" : html.withBytes { Self.balancing($0) }
        hasMore = marked != nil || (isShortened && whole.pieces(between: "</p>").count > 2)
    }

    /// Closes the elements that the cut has left open.
    private static func balancing(_ html: ByteView) -> String {
        var open: [String] = []
        HTMLTag.scan(html) { tag, _ in
            guard !["br", "hr", "img", "source"].contains(tag.name) else { return }
            if tag.isClosing { _ = open.popLast() } else { open.append(tag.name) }
        }
        return html.string + open.reversed().map { "</\($0)>" }.joined()
    }

    /// Its date, authors and topics, as clean HTML for a page.
    func byline(on page: PageSource, of blog: Blog) -> String {
        let day = CalendarDay(number: Int(facts.date.rounded(.down)))
        let date =
            "<time datetime=\"\(day.text("yyyy-MM-dd"))\">\(day.text(isEnglish ? "d MMMM yyyy" : "yyyy-MM-dd"))</time>"
        let authors = facts.authors.map { name, address in
            let outside = address?.withBytes {
                Address.host(of: $0).isEmpty || !Address.isUsable($0)
                    ? nil : Address.withoutCredentials($0) ?? $0.string
            }
            return CleanHTML.text(name, linkedTo: outside?.asAddress)
        }
        let topics = facts.topics.map {
            CleanHTML.text($0.name, linkedTo: isListed ? page.address(of: blog.source(at: $0.route)) : nil)
        }
        let parts = [date, authors.joined(separator: ", "), topics.joined(separator: ", ")].compactMap(\.nonEmpty)
        return "<p class=\"post-byline\">\(parts.joined(separator: " · "))</p>"
    }

    /// Markdown for an index.
    func entry(on page: PageSource, of blog: Blog, hasExcerpt: Bool) -> String {
        let moved = excerpt.withBytes { html in
            CleanHTML.rewritingLocalAddresses(in: html) { written, _ in
                let path = written.before("#").before("?")
                guard !Path.isAbsolute(path) else { return nil }
                let target = path.isEmpty ? source.absolutePath : source.absolutePath(of: path.percentDecoded)
                return Path.relative(target, from: Path.folder(of: page.absolutePath)).percentEncoded
                    + (written.after(prefix: path) ?? "")
            }
        }
        // Headings inside an excerpt stand below its post's.
        let text =
            (moved ?? excerpt).replacingEach("<h2>", with: "<h3>").replacingEach("</h2>", with: "</h3>")
            + (hasMore
                ? "<p>\(CleanHTML.text(isEnglish ? "Continue reading" : "…", linkedTo: page.address(of: source)))</p>"
                : "")
        return
            "## [\(title.asMarkdown)](<\(page.address(of: source))>)\n\n\(byline(on: page, of: blog))\(hasExcerpt ? text : "")\n\n"
    }
}

extension PageSource {
    /// How this page's source would link to another's.
    func address(of other: PageSource) -> String {
        Path.relative(other.absolutePath, from: Path.folder(of: absolutePath)).percentEncoded
    }
}

extension String {
    /// Words that Markdown leaves as they are.
    var asMarkdown: String {
        squeezed.map { $0.isASCII && ($0.isPunctuation || $0.isSymbol) ? "\\\($0)" : String($0) }.joined()
    }
}
