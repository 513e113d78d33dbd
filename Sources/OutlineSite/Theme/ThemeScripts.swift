import OutlineInput
import OutlinePlatform

/// The scripts that a theme's modules are joined into.
enum ScriptEntry {
    case singlePage, pageOfSite, site, early, article, host, reload

    private var path: String {
        switch self {
        case .singlePage, .pageOfSite: "main.js"
        case .site: "site/main.js"
        case .early: "site/early.js"
        case .article: "article/main.js"
        case .host: "embedding/host.js"
        case .reload: "reload.js"
        }
    }

    func join(in files: ThemeFiles) throws(Diagnostic) -> ScriptBundle {
        try ScriptBundle(
            entry: "scripts/" + path, in: files, unused: self == .singlePage ? ["scripts/search/results.js"] : [])
    }
}

/// A theme's scripts. Unless the binary holds them ready, the large ones are joined while the documents are read.
struct ThemeScripts {
    private let files: ThemeFiles
    let isSinglePage: Bool
    private var jobs: [ScriptEntry: Pending<Result<ScriptBundle, Diagnostic>>] = [:]

    init(folder: String?, isSinglePage: Bool) {
        (files, self.isSinglePage) = (ThemeFiles(folder: folder), isSinglePage)
        guard folder != nil || !PreparedTheme.isLinked else { return }
        for entry in isSinglePage ? [mainEntry] : [mainEntry, .site] {
            jobs[entry] = Pending { [files] in Result { () throws(Diagnostic) in try entry.join(in: files) } }
        }
    }

    private var mainEntry: ScriptEntry { isSinglePage ? .singlePage : .pageOfSite }

    func bundle(_ entry: ScriptEntry) throws(Diagnostic) -> ScriptBundle {
        if let job = jobs[entry] { return try job.value.get() }
        return try entry.join(in: files)
    }

    func main() throws(Diagnostic) -> ScriptBundle { try bundle(mainEntry) }

    /// What pages load beside the main script.
    func others(drawsSite: Bool, hasProse: Bool) throws(Diagnostic) -> [(place: Assets.Place, bundle: ScriptBundle)] {
        guard drawsSite, !isSinglePage else { return hasProse ? [(.body, try bundle(.article))] : [] }
        return [(.first, try bundle(.early)), (.head, try bundle(.site))]
    }
}
