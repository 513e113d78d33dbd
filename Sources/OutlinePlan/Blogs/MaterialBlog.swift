import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// The blog plugin of Material for MkDocs.
struct MaterialBlog {
    private let options: Setting

    init(_ options: Setting) { self.options = options }

    private var folder: String { Path.confined(options["blog_dir"].text ?? "blog") ?? "blog" }
    var postFolder: String { path("post_dir", or: "{blog}/posts") }

    private func path(_ key: String, or usual: String) -> String {
        Path.confined((options[key].text ?? usual).replacingEach("{blog}", with: folder.nonEmpty ?? ".")) ?? folder
    }

    func add(to plan: inout SitePlan, usesDirectoryURLs: Bool) {
        var blog = Blog(root: plan.roots[0], folder: folder, route: folder, usesDirectoryURLs: usesDirectoryURLs)
        blog.archiveTitle = options["archive_name"].text ?? blog.archiveTitle
        blog.topicsTitle = options["categories_name"].text ?? blog.topicsTitle
        blog.pageRoute = options["pagination_url_format"].text ?? blog.pageRoute
        let perPage = options["pagination_per_page"].text.flatMap { Int($0) } ?? blog.postsPerPage
        blog.postsPerPage = options["pagination"].bool == false ? .max : max(perPage, 1)
        let authorsPath = Path.join(blog.root.path, path("authors_file", or: "{blog}/.authors.yml"))
        let authors = plan.blogAuthors(at: authorsPath)["authors"]
        let indices = plan.sources.indices.filter { Path.isWithin(plan.sources[$0].inner, folder: postFolder) }
        let previews = SitePlan.preview(indices.map { plan.sources[$0] }) { MarkdownPreview($0) }
        for (index, own) in zip(indices, previews) {
            let source = plan.sources[index]
            let preview = own.adopting(plan.policy.givenFields(of: source.file))
            guard let date = preview.date else {
                plan.warnOfMissingDate(in: source, preview)
                continue
            }
            let day = CalendarDay(number: Int(date.rounded(.down)))
            let url = SiteURL.of(
                stem: Path.join(folder, route(of: source, preview, on: day)), asFolder: usesDirectoryURLs)
            (plan.sources[index].url, plan.sources[index].linkBase) = (url, Path.folder(of: url))
            plan.sources[index].formerURLs.append(source.url)
            blog.posts[source.absolutePath] = post(preview, date: date, on: day, authors: authors)
        }
        for (url, path) in plan.assets {
            guard let moved = url.inside(postFolder).map({ Path.join(folder, $0) }), plan.assets[moved] == nil else {
                continue
            }
            (plan.assets[moved], plan.assets[url]) = (path, nil)
        }
        plan.add(blog, separators: [options["post_excerpt_separator"].text ?? "<!-- more -->"])
    }

    private func slug(_ words: String, of kind: String) -> String {
        Blog.slug(words, separator: options[kind + "_slugify_separator"].text ?? "-")
    }

    private func route(of source: PageSource, _ preview: MarkdownPreview, on day: CalendarDay) -> String {
        let name = Path.droppingSuffix(Path.name(of: source.inner))
        let title = preview.fields.field("title") ?? preview.title ?? Document.title(forFileName: name)
        let most = max(options["post_url_max_categories"].text.flatMap { Int($0) } ?? 1, 0)
        let parts = [
            ("{date}", day.text(options["post_url_date_format"].text ?? "yyyy/MM/dd")),
            ("{file}", name), ("{slug}", preview.fields.field("slug") ?? slug(title, of: "post")),
            (
                "{categories}",
                preview.list("categories").prefix(most).map { slug($0, of: "categories") }.joined(separator: "/")
            ),
        ]
        let route = parts.reduce(options["post_url_format"].text ?? "{date}/{slug}") {
            $0.replacingEach($1.0, with: $1.1)
        }
        return Path.confined(route)?.nonEmpty ?? name
    }

    private func post(_ preview: MarkdownPreview, date: Double, on day: CalendarDay, authors: Setting) -> Blog.Post {
        let topicRoute = options["categories_url_format"].text ?? "category/{slug}"
        let topics = options["categories"].bool == false ? [] : preview.list("categories")
        var post = Blog.Post(
            date: date,
            authors: (options["authors"].bool == false ? [] : preview.list("authors")).map {
                (authors[$0, "name"].text ?? $0, authors[$0, "url"].address)
            },
            topics: topics.map { ($0, topicRoute.replacingEach("{slug}", with: slug($0, of: "categories"))) })
        post.isPinned = preview.fields.isOn("pin") == true
        guard options["archive"].bool != false else { return post }
        let archiveRoute = (options["archive_url_format"].text ?? "archive/{date}").replacingEach(
            "{date}", with: day.text(options["archive_url_date_format"].text ?? "yyyy"))
        post.archive = (day.text(options["archive_date_format"].text ?? "yyyy"), archiveRoute)
        return post
    }
}
