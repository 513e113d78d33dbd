import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// An old URL, and where it leads.
package struct Redirect: Sendable {
    package enum Target: Sendable {
        /// A URL in the site, perhaps with a fragment, or a full address.
        case address(String)
        /// The whole site's outline, wherever that comes to stand.
        case outline
    }

    package let origin: String
    package let target: Target
    /// The URL in the site that it was written to lead to, which must turn out to exist.
    package internal(set) var expectation: (url: String, setting: Setting)?
}

extension SitePlan {
    /// - Parameters:
    ///   - old: a URL, or the path of a Markdown file that is gone.
    ///   - base: the folder of the site that a relative `new` starts from.
    mutating func addRedirect(from old: String, to new: Setting, base: String = "", usesDirectoryURLs: Bool) {
        guard let target = new.address, let origin = url(meantBy: old, usesDirectoryURLs), !old.holds("#") else {
            return warnings.append(new.warning("cannot redirect '\(old)': only whole pages inside the site can be"))
        }
        guard !sources.contains(where: { $0.url == origin }) else {
            return warnings.append(new.warning("'\(old)' is a page, so it is not redirected"))
        }
        guard target.withBytes(Address.isLocal) else {
            return redirects.append(Redirect(origin: origin, target: .address(target)))
        }
        let path = target.before("#")
        let fragment = target.cut(at: "#").map { "#" + $0.after } ?? ""
        let inner = metadata.basePath.flatMap { path.after(prefix: $0) } ?? Path.join(base, path)
        // A path with no URL climbs out of the site.
        let local = url(meantBy: inner, usesDirectoryURLs)
        let address = (local ?? Path.tidied(inner)) + fragment
        redirects.append(Redirect(origin: origin, target: .address(address), expectation: local.map { ($0, new) }))
    }

    private func url(meantBy written: String, _ usesDirectoryURLs: Bool) -> String? {
        guard let path = Path.confined(written.percentDecoded) else { return nil }
        if !Path.suffix(of: path).isEmpty, let source = sources.first(where: { $0.inner == path }) { return source.url }
        if Path.isMarkdown(path) { return SiteURL.of(markdown: path, asFolder: usesDirectoryURLs) }
        let isFile = !written.hasSuffix("/") && (Path.suffix(of: path).hasPrefix("htm") || assets[path] != nil)
        return isFile ? path : Path.join(path, SiteURL.front)
    }
}
