/// The files of the first release, any of which a user's theme may still hold. These lists never change.
///
/// The built-in file of such a name keeps its exports and gains none, since its importers must work with the old one too.
enum ReleasedTheme {
    static let scripts = Set(
        """
        address chain-view clipboard columns-view drawn filter folding folds highlight keyboard main markup memory \
        navigation outline-view page place pointer print query reload row-tools row-window rows search selection \
        serialize siblings state store trail tree views
        """.split(separator: " ").map { "scripts/\($0).js" })

    /// The sheets that `main.css` imports, and that now wait for their views unless a theme has changed either.
    static let viewSheets: Set = ["styles/columns.css", "styles/chain.css"]
}
