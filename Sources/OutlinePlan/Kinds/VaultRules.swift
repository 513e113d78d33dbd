import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// What Obsidian, Foam and Logseq keep back: all that the author has not chosen.
enum VaultRules {
    static let (obsidianFile, logseqFile) = (".obsidian/publish.json", "logseq/config.edn")

    static func isVault(_ folder: String) -> Bool {
        isLogseq(folder) || [".obsidian", ".foam"].contains { Files.isFolder(Path.join(folder, $0)) }
    }

    /// A folder of that name alone may be a home for graphs, or pages about the application.
    static func isLogseq(_ folder: String) -> Bool {
        Files.isFolder(Path.join(folder, "logseq"))
            && [logseqFile, "pages", "journals"].contains { Files.status(Path.join(folder, $0)) != nil }
    }

    @Sendable static func restrictions(of folder: String) -> [Restriction] {
        guard isVault(folder) else { return [] }
        return [Restriction](orStopping: folder) { () throws(BuildError) in
            let (publish, config) = (Path.join(folder, obsidianFile), Path.join(folder, logseqFile))
            let obsidian = Files.isFile(publish) ? try Setting(contentsOf: publish) : Setting()
            let logseq = try LogseqSettings(path: config)
            let (included, excluded) = (obsidian["included"].texts, obsidian["excluded"].texts)
            // Logseq keeps old and deleted versions of pages in its own folder.
            let hidden = isLogseq(folder) ? logseq.strings(":hidden") + ["logseq/"] : []
            let isAllPublic = logseq.isOn(":publishing/all-pages-public?") || logseq.isOn(":all-pages-public?")
            var restriction = Restriction(of: folder)
            restriction.hiddenText = [.vaultComments] + (isLogseq(folder) ? [.logseqComments] : [])
            restriction.hiddenProperties = Set(logseq.strings(":block-hidden-properties").map { $0.lowercased() })
            restriction.judge = { inner, file, policy in
                if let start = hidden.first(where: { !$0.isEmpty && inner.hasPrefix($0.after(prefix: "/") ?? $0) }) {
                    return Withholding("Logseq hides '\(start)'")
                }
                let isNote =
                    file.isMarkdown || file.use == .page || file.use == .rows
                    || ["org", "canvas", "base"].contains(Path.suffix(of: inner))
                // In Obsidian Publish, a note's own mark outweighs its folder.
                if isNote, file.isChosen { return nil }
                if let folder = excluded.first(where: { !$0.isEmpty && Path.isWithin(inner, folder: $0) }) {
                    return Withholding("Obsidian Publish excludes '\(folder)'")
                }
                guard isNote, !included.contains(where: { !$0.isEmpty && Path.isWithin(inner, folder: $0) }) else {
                    return nil
                }
                return policy.publishesUnmarked(at: file.path) ?? isAllPublic ? nil : .unmarked
            }
            return [restriction]
        }
    }
}

extension Candidate {
    fileprivate var isChosen: Bool {
        (page?.marks ?? (isMarkdown ? preview.marks : (try? outline?.get())?.marks))?.isChosen == true
    }
}

extension Withholding {
    static let unmarked = Withholding(
        "its vault has not chosen it; mark it 'publish: true' or 'public:: true', or pass --publish-unmarked")
}

extension PublicationPolicy {
    /// What the command or the nearest treepress.json says.
    func publishesUnmarked(at path: String) -> Bool? {
        settings.publishesUnmarked ?? rules(around: path).settingsFiles.compactMap(\.publishesUnmarked).last
    }
}
