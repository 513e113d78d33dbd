import OutlineBytes
import OutlinePlan
import OutlinePlatform

/// What a page's first script is told, so that readers stay on the site's own addresses. See `own-address.js`.
enum OwnAddress {
    /// A site below the top of a host that answers at `guide` for `guide/` cannot even load that script. The page is
    /// then read once more, under its own address. A strict content policy reports it, so no other site has it.
    private static let rescue = """
        /\\/$|\\.html$/.test(location.pathname)||fetch(location.href).then(r=>r.text()).then(t=>{\
        history.replaceState(null,'',location.origin+location.pathname+'/'+location.search+location.hash);\
        document.open();document.write(t);document.close()})
        """

    static let ofFile = " data-page=\"file\""

    static func ofFolder(in metadata: SiteMetadata) -> String {
        let isBelowTop = metadata.basePath.map { $0 != "/" } ?? false
        return " data-page=\"folder\"" + (isBelowTop ? " onerror=\"\(rescue.replacingEach(">", with: "&gt;"))\"" : "")
    }

    static func isFolder(_ url: String) -> Bool { Path.name(of: url) == SiteURL.front }
}
