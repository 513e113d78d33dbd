/// What a Markdown file may ask of the project around it. Paths are as the user would type them.
package protocol ReferenceResolver: Sendable {
    /// The text of a file that an include names.
    /// - Parameter file: the file that holds the include.
    func include(_ name: String, from file: String) -> Result<IncludedFile, IncludeFault>
    /// The page or file that a name means, as in `[[name]]` or `<doc:name>`.
    func target(named name: String, from file: String) -> NamedTarget?
    /// The address by which a file reaches what a link means in another that it includes, if that differs.
    func address(of link: String, in included: String, from file: String) -> String?
    /// The pages under a file's own in the navigation.
    func targets(below file: String) -> [NamedTarget]
}

package struct IncludeFault: Error {
    package let reason: String
    /// Where a missing file was looked for.
    package let tried: [String]

    package init(_ reason: String, tried: [String] = []) { (self.reason, self.tried) = (reason, tried) }
}

package struct NamedTarget: Sendable {
    /// The address to link to it by, or nil if it is not published.
    package var address: String?
    package var title = ""
    /// The source, if it is a Markdown page.
    package var path: String?
    /// The text of each heading, by its anchor.
    package var headings: [String: String] = [:]
    /// An image's width in pixels, where that is known.
    package var width: Int?

    package init(address: String?, title: String = "", path: String? = nil) {
        (self.address, self.title, self.path) = (address, title, path)
    }
}
