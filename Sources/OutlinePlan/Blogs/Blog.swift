import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// Dated pages, and where their indexes go. Those are made later, from the posts that are published.
package struct Blog: Sendable {
    package struct Post: Sendable {
        /// In days since 1970.
        package let date: Double
        package let authors: [(name: String, address: String?)]
        /// Its categories or tags, each with the route of its index.
        package let topics: [(name: String, route: String)]
        package var isPinned = false
        /// The name and route of the archive's page that lists it.
        package var archive: (name: String, route: String)?
    }

    /// Among the sources, the indexes stand here.
    package let root: SourceRoot
    package let folder: String
    /// The URL of its front page, as a path with no suffix. The other routes start from here.
    package let route: String
    package var title = "Blog"
    package var archiveTitle = "Archive"
    package var topicsTitle = "Categories"
    package var postsPerPage = 10
    package var pageRoute = "page/{page}"
    package var feedName = "feed.xml"
    /// Whether a post with no separator is shown by its first paragraph, and not whole.
    package var shortensPosts = false
    package var usesDirectoryURLs = true
    /// By the absolute path of each one's source.
    package var posts: [String: Post] = [:]

    package var feedPath: String { Path.join(route, feedName) }

    /// Whether a page is a post, or may be an index.
    package func covers(_ source: PageSource) -> Bool {
        posts[source.absolutePath] != nil || Path.isWithin(source.url, folder: route)
    }

    /// The source of an index, whose route is empty for the first.
    package func source(at inner: String) -> PageSource {
        let stem = Path.confined(inner)?.nonEmpty ?? "index"
        let url = SiteURL.of(stem: Path.join(route, stem), asFolder: usesDirectoryURLs)
        var source = PageSource(Path.join(folder, stem + ".md"), in: root, url: url)
        (source.text, source.isSearched) = ("", false)
        return source
    }

    /// Lower case, with only letters, digits and separators.
    static func slug(_ words: String, separator: String = "-") -> String {
        let kept = words.lowercased().filter { $0.isLetter || $0.isNumber || "_- ".contains($0) }
        return kept.trimmed.replacingEach(" ", with: separator)
    }

    /// The day that a path starts with, as in `2024-05-01-name` or `2024/05/01/name`, and what follows it.
    static func date(startingPath path: String) -> (day: CalendarDay, rest: String)? {
        let numbers = path.prefix(10).split { $0 == "-" || $0 == "/" }.compactMap { Int($0) }
        guard numbers.count == 3, numbers[0] > 999,
            let day = CalendarDay(year: numbers[0], month: numbers[1], day: numbers[2])
        else { return nil }
        return (day, String(path.dropFirst(10).drop { $0 == "-" || $0 == "/" }))
    }
}

extension SitePlan {
    /// Its posts leave the navigation, since its indexes list them.
    mutating func add(_ blog: Blog, separators: [String]) {
        navigation = navigation.removingPages { blog.posts[sources[$0].absolutePath] != nil }
        prose.dialect = prose.dialect.markingExcerpts(at: separators)
        blogs.append(blog)
    }

    mutating func warnOfMissingDate(in source: PageSource, _ preview: MarkdownPreview) {
        guard preview.marks.withholding == nil else { return }
        warnings.append(
            Diagnostic(.warning, "this has no 'date', so its blog does not list it", file: source.path, line: 1))
    }
}

extension MarkdownPreview {
    var date: Double? {
        guard let written = frontMatter?["date"].map({ $0["created"] ?? $0 })?.text else { return nil }
        // A post's day is its author's, whatever the zone.
        let local = Blog.date(startingPath: written) == nil ? written : String(written.prefix(16))
        return local.withBytes(Document.days) ?? written.withBytes(Document.days)
    }
}

extension SitePlan {
    /// Nothing, if there is no such file.
    mutating func blogAuthors(at path: String) -> Setting {
        guard Files.isFile(path) else { return Setting() }
        settingsPaths.append(path)
        do { return try Setting(contentsOf: path) } catch {
            warnings += error.diagnostics
            return Setting()
        }
    }
}
