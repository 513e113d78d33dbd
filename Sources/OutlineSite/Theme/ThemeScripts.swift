import OutlineInput
import OutlinePlatform

/// A theme's scripts, which are joined on another core while the documents are read.
struct ThemeScripts {
    private typealias Job = Pending<Result<ScriptBundle, Diagnostic>>

    private let files: ThemeFiles
    private let mainJob: Job
    private let siteJob: Job?

    init(folder: String?, isSinglePage: Bool) {
        let files = ThemeFiles(folder: folder)
        func start(_ entry: String, unused: Set<String> = []) -> Job {
            Pending { Result { () throws(Diagnostic) in try ScriptBundle(entry: entry, in: files, unused: unused) } }
        }
        self.files = files
        mainJob = start("scripts/main.js", unused: isSinglePage ? ["scripts/search/results.js"] : [])
        siteJob = isSinglePage ? nil : start("scripts/site/main.js")
    }

    func main() throws(Diagnostic) -> ScriptBundle { try mainJob.value.get() }

    /// What pages load beside the main script.
    func others(drawsSite: Bool, hasProse: Bool) throws(Diagnostic) -> [(place: Assets.Place, bundle: ScriptBundle)] {
        guard drawsSite, let siteJob else {
            return hasProse ? [(.body, try ScriptBundle(entry: "scripts/article/main.js", in: files))] : []
        }
        return [
            (.first, try ScriptBundle(entry: "scripts/site/early.js", in: files)), (.head, try siteJob.value.get()),
        ]
    }
}
