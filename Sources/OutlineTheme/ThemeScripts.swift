import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The scripts that a site's pages load: the built-in ones that it needs, and the user's own.
struct ThemeScripts: Sendable {
    private var bundles: [(bundle: ScriptBundle, place: Assets.Place)] = []
    private var own: [(name: String, bytes: [UInt8])] = []
    private let reloadsLive: Bool

    init(for needs: Theme.Needs, userPaths: [String]) throws(Diagnostic) {
        var page = ScriptBundle(.page)
        if !needs.hasSearch { page.parts.removeAll { $0.name == "search-dialog" } }
        bundles.append((page, .body))
        if needs.hasFrame {
            bundles += [(ScriptBundle(.early), .first), (ScriptBundle(.site), .head)]
        } else if needs.hasProse {
            bundles.append((ScriptBundle(.article), .body))
        }
        if needs.hasAnnouncement { bundles.append((ScriptBundle(.announcement), .head)) }
        if needs.expectsMaterial { bundles.append((ScriptBundle(.material), .body)) }
        if needs.hasDiagrams { bundles.append((ScriptBundle(.diagrams), .diagrams)) }
        reloadsLive = needs.reloadsLive
        for path in userPaths {
            let source = try Source(path: path, encoding: nil)
            own.append((Path.droppingSuffix(Path.name(of: path)), withExtendedLifetime(source) { Array(source.bytes) }))
        }
    }

    var parts: [ScriptBundle.Part] { bundles.flatMap(\.bundle.parts) }
    var stringKeys: [String] { Set(bundles.flatMap(\.bundle.stringKeys)).sorted() }

    /// - Parameter styles: by the name of each part that has any.
    func add(to assets: inout Assets, styles: [String: StyleBundle]) {
        // The user's come first, so that they hear all of the page's events.
        for (name, bytes) in own { assets.add(userScript: name, bytes: bytes) }
        for (bundle, place) in bundles { assets.add(bundle, at: place, styles: styles) }
        guard !assets.areInline else { return }
        assets.add(hostScript: ScriptBundle(.host))
        if reloadsLive { assets.add(ScriptBundle(.reload), at: .body, styles: [:]) }
    }
}
