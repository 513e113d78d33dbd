import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension SitePlan {
    /// The setting `blog`, which names a folder of posts. They keep their addresses.
    mutating func addBlog(_ setting: Setting, usesDirectoryURLs: Bool) {
        guard let name = setting.text else { return }
        let (root, folder) = (roots[0], Path.confined(name) ?? name)
        var blog = Blog(root: root, folder: folder, route: Path.join(root.prefix, folder), topicsTitle: "Tags")
        blog.title = folder.isEmpty ? metadata.title ?? blog.title : Document.title(forFileName: Path.name(of: folder))
        (blog.shortensPosts, blog.usesDirectoryURLs) = (true, usesDirectoryURLs)
        let posts = sources.filter {
            $0.root.resolved == root.resolved && Path.isWithin($0.inner, folder: folder) && Path.isMarkdown($0.inner)
                && $0.url != blog.source(at: "").url
        }
        if posts.isEmpty { warnings.append(setting.warning("there is no Markdown in the folder '\(name)'")) }
        for (source, preview) in zip(posts, Self.preview(posts) { MarkdownPreview($0) }) {
            let names = Path.names(in: source.inner).reversed()
            guard let date = preview.date ?? names.lazy.compactMap(Blog.date).first.map({ Double($0.day.number) })
            else {
                warnOfMissingDate(in: source, preview)
                continue
            }
            let year = CalendarDay(number: Int(date.rounded(.down))).text("yyyy")
            blog.posts[source.absolutePath] = Blog.Post(
                date: date,
                authors: (preview.list("authors") + [preview.fields.field("author")].compactMap(\.self)).map {
                    ($0, nil)
                },
                topics: (preview.list("categories") + preview.list("tags")).map {
                    ($0, "tags/" + Blog.slug($0.replacingEach("+", with: "p").replacingEach("#", with: "-sharp")))
                },
                isPinned: preview.fields.isOn("pin") == true, archive: (year, "archive/" + year))
        }
        add(blog, separators: ["<!-- more -->", "<!-- truncate -->"])
    }
}
