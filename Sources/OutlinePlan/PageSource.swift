import OutlineBytes
import OutlineMarkdown
import OutlinePlatform

/// A file that may become a page.
package struct PageSource: Sendable {
    package internal(set) var root: SourceRoot
    /// The path inside the root.
    package let inner: String
    /// The path as the user would type it.
    package let path: String
    package internal(set) var url: String
    /// URLs that links from elsewhere may know the page by.
    package internal(set) var formerURLs: [String] = []
    /// Whether the user named the file, rather than a folder that holds it.
    package internal(set) var naming = Candidate.Naming.found
    /// The title, if the text has none of its own.
    package internal(set) var title: String?
    /// The folder of the site from which its old generator had browsers follow its links, if not the source's.
    package internal(set) var linkBase: String?
    /// False if the project's settings keep it out of the search.
    package internal(set) var isSearched = true
    /// Whether another page is the one that links to its file lead to.
    package private(set) var isBranch = false
    /// The Markdown of a page that has no file.
    package internal(set) var text: String?
    /// The Markdown that it is in, if not the site's.
    package internal(set) var dialect: Dialect?
    /// What a project's own program has made of its file.
    package internal(set) var processedText: String?

    init(_ inner: String, in root: SourceRoot, url: String, path: String? = nil) {
        (self.root, self.inner, self.url) = (root, inner, url)
        self.path = path ?? root.path(of: inner)
    }

    /// The source of a further page that is made from the same file.
    package func branch(at url: String) -> PageSource {
        var branch = self
        (branch.url, branch.formerURLs, branch.isBranch) = (url, [], true)
        return branch
    }

    package var isNamed: Bool { naming != .found }
    package var absolutePath: String { Path.join(root.resolved, inner) }

    /// The real path of what is read for it, which for a translation is not where its links start from.
    package var file: String { root.translated[inner]?.resolved ?? absolutePath }

    /// Whether it shows the first language's text in another's edition.
    package var isUntranslated: Bool { root.translated[inner]?.isUntranslated == true }

    /// The real path of the file that it translates.
    package var original: String? { root.translated[inner]?.original }

    /// Where a link in this file leads among the sources. A path that starts with a slash starts from the root.
    package func absolutePath(of link: String) -> String {
        let start = Path.isAbsolute(link) ? root.resolved : Path.folder(of: absolutePath)
        return "/" + (Path.confined(start + "/" + link) ?? "")
    }

    /// The host serves this page in place of any that is missing, so it stands in no list and at no fixed depth.
    package var isNotFoundPage: Bool { url == SiteURL.notFound }

    package static func frontMatter(title: String) -> String { "---\ntitle: \(Escaping.json.quoted(title))\n---\n" }
}
