import OutlineBytes
import OutlinePlan
import OutlinePlatform

/// What a page's first script is told, so that readers stay on the site's own addresses. See `own-address.js`.
enum OwnAddress {
    /// A site below the top of a host that answers at `guide` for `guide/` cannot even load that script. The page is
    /// then read once more, under its own address. This runs in no other case, so a strict policy has nothing to refuse.
    private static let rescue = """
        /\\/$|\\.html$/.test(location.pathname)||fetch(location.href).then(r=>r.text()).then(t=>{\
        history.replaceState(null,'',location.origin+location.pathname+'/'+location.search+location.hash);\
        document.open();document.write(t);document.close()})
        """

    static let ofFile = " data-page=\"file\""
    static let ofFolder = " data-page=\"folder\" onerror=\"\(rescue.replacingEach(">", with: "&gt;"))\""

    static func isFolder(_ url: String) -> Bool { Path.name(of: url) == SiteURL.front }
}
