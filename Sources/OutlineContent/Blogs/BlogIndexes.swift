import OutlineBytes
import OutlineInput
import OutlinePlan
import OutlinePlatform

extension Transform {
    /// Gives each post its byline, and each blog its paged index, its archive and its topics.
    static let blogs = Transform { draft, plan, _ in
        for blog in plan.blogs {
            var indexes = BlogIndexes(blog: blog, plan: plan)
            indexes.add(to: &draft)
        }
    }
}

private struct BlogIndexes {
    let blog: Blog
    let plan: SitePlan
    /// The page at each URL.
    var pages: [String: Int] = [:]

    mutating func add(to draft: inout Draft) {
        pages = Dictionary(zip(draft.sources.map(\.url), 0...)) { first, _ in first }
        var posts: [BlogPost] = []
        for (index, source) in draft.sources.enumerated() {
            guard let facts = blog.posts[source.absolutePath] else { continue }
            let page = Page(draft.documents[index], url: source.url, language: plan.metadata.language)
            let post = BlogPost(facts, page: page, source: source, isShortened: blog.shortensPosts)
            draft.documents[index].open(with: post.byline(on: source, of: blog), underFirstRow: page.isTitledByRow)
            draft.documents[index].setDate(facts.date, author: facts.authors.map(\.name).joined(separator: ", "))
            if post.isListed { posts.append(post) }
        }
        guard !posts.isEmpty else { return }
        posts.sort { $0.facts.date > $1.facts.date }
        let pinned = posts.filter(\.facts.isPinned) + posts.filter { !$0.facts.isPinned }
        let front = addIndex(of: pinned, title: blog.title, route: "", to: &draft)
        if !draft.navigation.contains(where: { $0.page == front }) {
            draft.navigation.append(NavigationEntry(page: front, level: 0))
        }
        let archive = addIndexes(of: posts, hasExcerpts: false, to: &draft) { $0.archive.map { [$0] } ?? [] }
        let topics = addIndexes(of: pinned, hasExcerpts: true, to: &draft, by: \.topics).sorted { $0.name < $1.name }
        let entries = [(blog.archiveTitle, archive), (blog.topicsTitle, topics)].flatMap { title, lists in
            let isOwnHeading = lists.map(\.name) == [title]
            return (isOwnHeading || lists.isEmpty ? [] : [NavigationEntry(group: title, level: 0)])
                + lists.map { NavigationEntry(page: $0.page, level: isOwnHeading ? 0 : 1) }
        }
        draft.navigation.insert(entries, under: front, isNested: draft.sources[front].url != SiteURL.front)
    }

    private mutating func addIndexes(
        of posts: [BlogPost], hasExcerpts: Bool, to draft: inout Draft,
        by lists: (Blog.Post) -> [(name: String, route: String)]
    ) -> [(name: String, page: Int)] {
        var (order, members) = ([(name: String, route: String)](), [String: [BlogPost]]())
        for post in posts {
            for list in lists(post.facts) where members[list.route]?.last?.source.url != post.source.url {
                if members[list.route] == nil { order.append(list) }
                members[list.route, default: []].append(post)
            }
        }
        return order.map {
            (
                $0.name,
                addIndex(
                    of: members[$0.route] ?? [], title: $0.name, route: $0.route, hasExcerpts: hasExcerpts, to: &draft)
            )
        }
    }

    /// - Returns: its first page.
    private mutating func addIndex(
        of posts: [BlogPost], title: String, route: String, hasExcerpts: Bool = true, to draft: inout Draft
    ) -> Int {
        let count = (posts.count - 1) / blog.postsPerPage + 1
        let sources = (1...count).map { number in
            let own = blog.source(
                at: number == 1 ? route : Path.join(route, blog.pageRoute.replacingEach("{page}", with: String(number)))
            )
            return pages[own.url].map { draft.sources[$0] } ?? own
        }
        var title = title
        for (number, source) in sources.enumerated() {
            // What the author wrote at this address opens the list.
            let written = pages[source.url].map { Page(draft.documents[$0], url: source.url, language: nil) }
            title = written?.document.title ?? title
            let shown = posts.dropFirst(number * blog.postsPerPage).prefix(blog.postsPerPage)
            let numbers = sources.enumerated().filter {
                abs($0.offset - number) <= 2 || [0, count - 1].contains($0.offset)
            }.map {
                $0 == number ? "<b>\($0 + 1)</b>" : "<a href=\"\(source.address(of: $1))\">\($0 + 1)</a>"
            }
            let text =
                "# \(title.asMarkdown)\n\n" + (written?.html().nonEmpty.map { "<div>\($0)</div>\n\n" } ?? "")
                + shown.map { $0.entry(on: source, of: blog, hasExcerpt: hasExcerpts) }.joined()
                + (count > 1 ? "<p class=\"post-pages\">\(numbers.joined(separator: " "))</p>\n" : "")
            put(text, at: source, keeping: written?.document, in: &draft)
        }
        return pages[sources[0].url] ?? 0
    }

    private mutating func put(_ markdown: String, at source: PageSource, keeping old: Document?, in draft: inout Draft)
    {
        var options = ReadOptions()
        (options.format, options.prose.policy) = (.markdown, plan.prose.policy)
        do {
            var document = try Document(bytes: markdown.utf8, name: source.path, options: options)
            if let old { document.adoptFields(of: old) }
            if let index = pages[source.url] {
                draft.documents[index] = document
                return
            }
            pages[source.url] = draft.sources.count
            draft.sources.append(source)
            draft.documents.append(document)
        } catch {
            draft.warnings.append(error)
        }
    }
}
