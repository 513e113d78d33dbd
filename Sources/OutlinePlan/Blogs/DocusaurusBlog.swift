import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension DocusaurusSite {
    /// - Returns: nil if the blog has no folder.
    mutating func readBlog(_ options: Setting) throws(BuildError) -> Blog? {
        let source = settings.folder(ofBlog: options)
        guard Files.isFolder(source) else { return nil }
        let route = Path.confined(options["routeBasePath"].text ?? "blog") ?? "blog"
        var root = try plan.addRoot(source, prefix: route, of: folder)
        var blog = Blog(root: root, folder: "", route: route, topicsTitle: "Tags", feedName: "atom.xml")
        let translations = settings.folderName(of: "blog", options: options)
        blog.title = messages(in: translations + "/options.json")["title"] ?? options["blogTitle"].text ?? blog.title
        blog.postsPerPage = options["postsPerPage"].text.map { max(Int($0) ?? .max, 1) } ?? blog.postsPerPage
        let authors = plan.blogAuthors(at: Path.join(source, options["authorsMapPath"].text ?? "authors.yml"))
        let tags = plan.blogAuthors(at: Path.join(source, "tags.yml"))
        let first = plan.sources.count
        scan.use = { DocusaurusDocs.isPage($0) ? .page : nil }
        let found = try pages(in: &root, translatedIn: translations)
        plan.sources += found.map { PageSource($0, in: root, url: "") }
        for (index, preview) in zip(first..., plan.previews(from: first)) {
            let stem = Path.droppingSuffix(plan.sources[index].inner)
            let name = stem.before(suffix: "/index") ?? stem
            let above = Path.names(in: name).prefix { Blog.date(startingPath: $0) == nil && Int($0) == nil }
            let dated = Blog.date(startingPath: Path.names(in: name).dropFirst(above.count).joined(separator: "/"))
            let usual = dated.map { ([$0.day.text("yyyy/MM/dd")] + above + [$0.rest]).joined(separator: "/") } ?? name
            let own = Path.join(route, Path.confined(preview.fields.field("slug") ?? usual)?.nonEmpty ?? name)
            (plan.sources[index].url, plan.sources[index].title) = (Path.join(own, SiteURL.front), dated?.rest ?? name)
            plan.sources[index].linkBase = config["trailingSlash"].bool == true ? own : Path.folder(of: own)
            guard let date = preview.date ?? dated.map({ Double($0.day.number) }) else {
                plan.warnOfMissingDate(in: plan.sources[index], preview)
                continue
            }
            let tagRoute = options["tagsBasePath"].text ?? "tags"
            blog.posts[plan.sources[index].absolutePath] = Blog.Post(
                date: date, authors: Self.authors(of: preview, known: authors),
                topics: Self.tags(of: preview, known: tags).map { ($0, tagRoute + "/" + $1) },
                archive: (blog.archiveTitle, options["archiveBasePath"].text ?? "archive"))
        }
        return blog
    }

    private static func authors(of preview: MarkdownPreview, known: Setting) -> [(name: String, address: String?)] {
        let written = preview.frontMatter?["authors"].map { $0.isArray ? $0.elements : [$0] } ?? []
        let listed = written.map { author in
            let key = author["key"]?.text ?? (author.isObject ? "" : author.text)
            return (
                author["name"]?.text ?? known[key, "name"].text ?? key, author["url"]?.text ?? known[key, "url"].address
            )
        }
        return listed + (preview.fields.field("author").map { [($0, preview.fields.field("author_url"))] } ?? [])
    }

    private static func tags(of preview: MarkdownPreview, known: Setting) -> [(name: String, slug: String)] {
        (preview.frontMatter?["tags"]?.elements ?? []).map { tag in
            let name = tag["label"]?.text ?? known[tag.text, "label"].text ?? tag.text
            let given = tag["permalink"]?.text ?? known[tag.text, "permalink"].text
            return (name, given.flatMap(Path.confined) ?? kebabCase(tag["label"]?.text ?? tag.text))
        }
    }

    /// A word ends at any sign, before a capital, and between a letter and a digit.
    private static func kebabCase(_ name: String) -> String {
        let spaced = zip(" " + name, name).map { before, character in
            let startsWord = (before.isLowercase && character.isUppercase) || before.isNumber != character.isNumber
            return character.isLetter || character.isNumber ? (startsWord ? " " : "") + character.lowercased() : " "
        }
        return spaced.joined().words.joined(separator: "-")
    }
}
