/// What lies at a path that a page links to, where that is not the source of a page.
package struct LinkedFile: Sendable {
    /// A file that may be published.
    package struct Copy: Sendable {
        package let url: String
        /// The path as the user would type it.
        package let path: String
        package let resolvedPath: String
    }

    package enum Finding: Sendable {
        /// A file, or a ready-made folder's own page with the other files that it needs.
        case file(Copy, companions: [Copy])
        case refused(reason: String)
        case folder
        /// With the names of the files beside it, one of which may have been meant.
        case missing(neighbours: [String])
        /// In none of the site's roots. The plan may copy it all the same, to this URL.
        case outside(assetURL: String?)
        /// Its author has said that the link leads out of the site.
        case external
    }

    package let finding: Finding
    /// Whether the very path that was written names a file.
    package internal(set) var isFile = false
    /// The URL that it would have, if it is in one of the site's roots.
    package internal(set) var url: String?
}
