import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// What a site says of itself.
package struct SiteMetadata: Sendable {
    package internal(set) var title: String?
    package internal(set) var description: String?
    package internal(set) var language: String?
    /// As it was written. See `siteAddress`.
    var baseURL: String?
    package internal(set) var repository: String?
    /// The address that a page's `inner` path is added to, or that holds `{path}`, to edit its source.
    var editURL: String?
    package internal(set) var accent: String?
    /// Each is a URL in the site, or a full address.
    package internal(set) var logo: String?
    package internal(set) var favicon: String?
    package internal(set) var styleSheets: [String] = []
    package internal(set) var scripts: [(url: String, isModule: Bool)] = []
    package internal(set) var showsBacklinks = false

    /// The full address of the top of the site, which ends in a slash.
    package var siteAddress: String? { baseURL.map { ($0.hasSuffix("/") ? $0 : $0 + "/").asAddress } }

    /// The way from the top of the host to the top of the site, with a slash at each end.
    package var basePath: String? {
        siteAddress.map { address in
            let folders = Path.names(in: address).dropFirst(2)
            return "/" + folders.map { $0 + "/" }.joined()
        }
    }

    package func editAddress(of source: PageSource) -> String? {
        guard source.text == nil, let base = source.root.editURL ?? editURL else { return nil }
        let path = source.inner.percentEncoded
        return base.holds("{path}") ? base.replacingEach("{path}", with: path) : Path.join(base, path)
    }
}
