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
    /// Where it was written, if anyone wrote it.
    package internal(set) var setting: Setting?
    /// The URL in the site that it was written to lead to.
    package internal(set) var next: String?
    /// Whether that must turn out to exist. A full address may name something else on the site's host.
    package internal(set) var expectsNext = false
}

extension SitePlan {
    /// - Parameters:
    ///   - rules: each old URL, or path of a Markdown file that is gone, with its new one.
    ///   - areRelative: whether a new address starts from the old one's folder, and not from the top of the site.
    mutating func addRedirects(
        _ rules: [(key: String, value: Setting)], areRelative: Bool = false, usesDirectoryURLs: Bool
    ) {
        guard !rules.isEmpty else { return }
        let (pages, urlOfSource) = (
            Set(sources.map(\.url)), Dictionary(sources.map { ($0.inner, $0.url) }) { first, _ in first }
        )
        func url(meantBy written: String) -> String? {
            guard let path = Path.confined(written.percentDecoded) else { return nil }
            if let url = urlOfSource[path] { return url }
            if Path.isMarkdown(path) { return SiteURL.of(markdown: path, asFolder: usesDirectoryURLs) }
            let isFile = !written.hasSuffix("/") && (Path.suffix(of: path).hasPrefix("htm") || assets[path] != nil)
            return isFile ? path : Path.join(path, SiteURL.front)
        }
        for (old, new) in rules {
            guard let target = new.address, let origin = url(meantBy: old), !old.holds("#") else {
                warnings.append(new.warning("cannot redirect '\(old)': only whole pages inside the site can be"))
                continue
            }
            if pages.contains(origin) {
                warnings.append(new.warning("'\(old)' is a page, so it is not redirected"))
            } else if target.withBytes(Address.isLocal) {
                let (path, fragment) = (target.before("#"), target.cut(at: "#").map { "#" + $0.after } ?? "")
                let base = areRelative ? Path.folder(of: Path.confined(old) ?? "") : ""
                let inner = metadata.basePath.flatMap { path.after(prefix: $0) } ?? Path.join(base, path)
                // A path with no URL climbs out of the site.
                let local = url(meantBy: inner)
                let address = (local ?? Path.tidied(inner)) + fragment
                redirects.append(
                    Redirect(origin: origin, target: .address(address), setting: new, next: local, expectsNext: true))
            } else {
                let next = metadata.siteAddress.flatMap(target.before("#").after(prefix:)).flatMap(url(meantBy:))
                redirects.append(Redirect(origin: origin, target: .address(target), setting: new, next: next))
            }
        }
    }
}
