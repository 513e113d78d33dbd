import OutlineBytes
import OutlinePlatform

extension Site {
    package func publish(to folder: String) throws(BuildError) -> OutputSummary {
        guard let search else { return try outputFolder(folder).write(try files()) }
        // The pages are written while the ranked index is still being made. Its files go in beside them, since they
        // share one folder, where two cores would only wait for each other.
        return try outputFolder(folder).write { stage throws(BuildError) in
            let assets = assets
            func staging(_ files: [OutputFile]) -> Result<[OutputFile], BuildError> {
                Result { () throws(BuildError) in try stage(Self.distinct(files)) }
            }
            var (rendered, ranked): (Result<[OutputFile], BuildError>?, Result<[OutputFile], BuildError>?)
            sideBySide({ rendered = staging(files(of: pages, assets: assets)) }, { ranked = staging(search.value) })
            return try files(around: rendered!.get(), search: ranked!.get(), assets: assets)
        }
    }

    /// Writes the site for the last time.
    ///
    /// The outline repeats every page's text. So a large site writes its pages first, and then lets each go as the
    /// outline takes it in.
    package mutating func publishOnce(to folder: String) throws(BuildError) -> OutputSummary {
        guard var waiting = waitingPages.take() else { return try publish(to: folder) }
        return try outputFolder(folder).write { stage throws(BuildError) in
            let search = try stage(Self.distinct(RankedIndex.files(of: project, pages: waiting)))
            Allocator.returnFreeMemory()
            let assets = assets
            let inner = try stage(Self.distinct(files(of: innerPages(among: waiting), assets: assets)))
            addOutline(of: &waiting, spendsPages: true)
            waiting = []
            Allocator.returnFreeMemory()
            return try files(around: inner + files(of: [pages[0]], assets: assets), search: search, assets: assets)
        }
    }

    private func outputFolder(_ path: String) -> OutputFolder {
        OutputFolder(path: path, progress: options.progress, isAbandoned: options.isAbandoned)
    }
}
