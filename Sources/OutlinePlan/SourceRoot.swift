import OutlineBytes
import OutlinePlatform

/// A folder that links may reach into, and where its files stand in the site.
package struct SourceRoot: Sendable {
    package let path: String
    package let resolved: String
    package let prefix: String
    /// The real folder that a symbolic link may not lead out of.
    package let boundary: String
    /// As `SiteMetadata.editURL`, for a site with several roots.
    var editURL: String?
    /// In a site with translations, the file that stands for each path.
    var translated: [String: TranslatedFile] = [:]
    /// The real folder that holds those, if it is another.
    var mirror: String?

    init(path: String, prefix: String = "", boundary: String? = nil) {
        let resolved = Files.resolved(path) ?? path
        (self.path, self.resolved, self.prefix) = (path, resolved, prefix)
        self.boundary = boundary.flatMap { Path.isWithin(resolved, folder: $0) ? $0 : nil } ?? resolved
    }

    /// The file that stands for a path inside it, as the user would type it.
    func path(of inner: String) -> String { translated[inner]?.path ?? Path.join(path, inner) }

    /// Whether a real file within the boundary is a hidden one, whatever link led to it.
    package func hides(_ file: String) -> Bool {
        let top = Path.isWithin(file, folder: resolved) ? resolved : boundary
        return Path.isHidden(file.after(prefix: top) ?? file)
    }
}
