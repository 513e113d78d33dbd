import OutlineBytes
import OutlinePlatform

extension Site {
    /// Writes the site for the last time.
    ///
    /// The outline repeats every page's text. So a large site writes its pages first, and then lets each go as the
    /// outline takes it in.
    package mutating func publishOnce(to folder: String) throws(BuildError) -> OutputSummary {
        guard var waiting = waitingPages.take() else { return try publish(to: folder) }
        return try outputFolder(folder).write { stage throws(BuildError) in
            let search = try stage(Self.distinct(RankedIndex.files(of: project, pages: waiting)))
            returnFreeMemory()
            let assets = theme.assets(inline: false, reloadsLive: false)
            let inner = try stage(Self.distinct(files(of: innerPages(among: waiting), assets: assets)))
            addOutline(of: &waiting, spendsPages: true)
            return try files(staged: (search, inner))
        }
    }
}
