import OutlinePlatform

/// A URL in a site is a file's path there, such as `guide/setup.html`, and is not yet percent-encoded.
package enum SiteURL {
    package static let front = "index.html"
    /// The whole site as one outline, where that is not the front page.
    package static let outline = "site-outline.html"
    package static let notFound = "404.html"

    /// The URL of a page at a path without a suffix, as a file or as a folder of its own.
    static func of(stem: String, asFolder: Bool) -> String {
        asFolder && Path.name(of: stem) != "index" && stem != "404" ? Path.join(stem, front) : stem + ".html"
    }

    /// The URL of a Markdown file, where a README is its folder's page.
    package static func of(markdown inner: String, asFolder: Bool) -> String {
        let stem = Path.isReadme(inner) ? Path.join(Path.folder(of: inner), "index") : Path.droppingSuffix(inner)
        return of(stem: stem, asFolder: asFolder)
    }
}
