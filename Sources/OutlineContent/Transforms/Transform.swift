import OutlineInput
import OutlinePlan

/// A change to the documents of a site, once all that is withheld has gone from them.
struct Transform: Sendable {
    static let all: [Transform] = [.symbolLinks, .gitDates, .blogs, .frontPage, .rendering, .branches]

    let apply: @Sendable (inout Draft, SitePlan, Settings) -> Void
}

/// What will become a site's pages. `sources` and `documents` are in the same order.
struct Draft {
    var sources: [PageSource]
    var documents: [Document]
    var navigation: [NavigationEntry]
    var splits: [SplitOutline] = []
    var warnings: [Diagnostic] = []
}
