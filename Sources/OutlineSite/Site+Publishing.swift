import OutlineBytes
import OutlinePlatform

extension Site {
    package func publish(to folder: String) throws(BuildError) -> OutputSummary {
        try outputFolder(folder).write { stage throws(BuildError) in
            let assets = assets
            func unranked() throws(BuildError) -> [OutputFile] {
                try files(around: files(of: pages, assets: assets, keptBy: stage.keep), search: [], assets: assets)
            }
            guard let search else { return try unranked() }
            // The ranked index has one folder, in which two cores would only wait for each other.
            var (others, ranked) = (Result<[OutputFile], BuildError>.success([]), [OutputFile]())
            sideBySide(
                { others = Result(catching: unranked).map(stage.keep) },
                { ranked = search.value.files(keptBy: stage.keep) })
            return try Self.distinct(ranked + others.get())
        }
    }

    /// Writes the site for the last time.
    ///
    /// The outline repeats every page's text. So a large site writes its pages first, and then lets each go as the
    /// outline takes it in.
    package mutating func publishOnce(to folder: String) throws(BuildError) -> OutputSummary {
        guard var waiting = waitingPages.take() else { return try publish(to: folder) }
        return try outputFolder(folder).write { stage throws(BuildError) in
            let search = RankedIndex(project, pages: waiting).files(keptBy: stage.keep)
            Allocator.returnFreeMemory()
            let assets = assets
            let inner = try stage(
                Self.distinct(files(of: innerPages(among: waiting), assets: assets, keptBy: stage.keep)))
            addOutline(of: &waiting, spendsPages: true)
            waiting = []
            Allocator.returnFreeMemory()
            let outline = files(of: [pages[0]], assets: assets, keptBy: stage.keep)
            return try files(around: inner + outline, search: search, assets: assets)
        }
    }

    private func outputFolder(_ path: String) -> OutputFolder {
        OutputFolder(path: path, progress: options.progress, isAbandoned: options.isAbandoned)
    }
}
