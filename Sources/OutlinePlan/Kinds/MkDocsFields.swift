import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// The fields that MkDocs's plugins give a page from outside its file.
enum MkDocsFields {
    typealias Giver = @Sendable (_ inner: String) throws(BuildError) -> [PageField]

    static let plugins: [String: @Sendable (Setting, MkDocsSettings) -> Giver] = [
        "meta": ofFolders, "exclude-search": unsearched,
    ]

    /// Material's `.meta.yml` speaks for the pages in its folder and below.
    @Sendable private static func ofFolders(_ options: Setting, _ settings: MkDocsSettings) -> Giver {
        let (name, known) = (options["meta_file"].text ?? ".meta.yml", Locked([String: [PageField]]()))
        @Sendable func fields(at path: String) throws(BuildError) -> [PageField] {
            if let fields = known.withLock({ $0[path] }) { return fields }
            let file = Files.isFile(path) ? try Setting(contentsOf: path) : Setting()
            guard file.isMap || !file.exists else { throw file.failure("this must be fields, such as 'draft: true'") }
            let fields = file.pageFields
            known.withLock { $0[path] = fields }
            return fields
        }
        return { inner throws(BuildError) in
            let paths = ([""] + Path.folders(above: inner)).map { Path.join(Path.join(settings.docs, $0), name) }
            return try paths.reversed().map(fields).flatMap(\.self)
        }
    }

    /// The plugin can also exclude or spare a section, whose whole page here stays out of the search.
    @Sendable private static func unsearched(_ options: Setting, _ settings: MkDocsSettings) -> Giver {
        let (excluded, nav) = (options["exclude"].texts.map { $0.before("#") }, settings.config["nav"])
        let followsNav = options["exclude_unreferenced"].bool == true && nav.exists
        let referenced = followsNav ? nav.navigatedPaths.union(["index.md"]) : nil
        return { inner in
            let isExcluded = excluded.contains { Path.matches(inner, pattern: $0) || Path.name(of: inner) == $0 }
            return isExcluded || referenced?.contains(inner) == false ? [.unsearched] : []
        }
    }
}
