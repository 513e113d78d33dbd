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

    init(path: String, prefix: String = "", boundary: String? = nil) {
        let resolved = Files.resolved(path) ?? path
        (self.path, self.resolved, self.prefix) = (path, resolved, prefix)
        self.boundary = boundary.flatMap { Path.isWithin(resolved, folder: $0) ? $0 : nil } ?? resolved
    }

    /// Whether a real file within the boundary is a hidden one, whatever link led to it.
    package func hides(_ file: String) -> Bool {
        let top = Path.isWithin(file, folder: resolved) ? resolved : boundary
        return Path.isHidden(file.after(prefix: top) ?? file)
    }
}
