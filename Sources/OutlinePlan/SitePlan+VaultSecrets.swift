import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension SitePlan {
    /// Notes of a vault that are read as plain Markdown show what the vault keeps private.
    func warningsOfVaultSecrets(settings: Setting) -> [Diagnostic] {
        if shape == .singlePage, !Path.isMarkdown(sources[0].path) { return [] }
        // For each root that is in a vault, whether unmarked notes are published.
        var choices: [String: Bool?] = [:]
        for root in Set(roots.map(\.path)) {
            guard let vault = ProjectKind.topOfVault(around: root) else { continue }
            choices[root] = .some(ProjectKind.publishesUnmarked(in: vault, settings: settings))
        }
        let exposed = sources.filter { choices[$0.root.path] != nil && Path.isMarkdown($0.path) }
        let marks = Self.preview(exposed) { VaultMarks($0) }
        let isAnyMarked = marks.contains(where: \.isPublic)
        func isKeptBack(_ note: Int) -> Bool {
            let publishesUnmarked = choices[exposed[note].root.path]! ?? !isAnyMarked
            return marks[note].isWithheld || !(publishesUnmarked || marks[note].isPublic)
        }
        let faults = [
            ("%%comments%% that the vault hides", marks.indices.filter { marks[$0].hasComment }),
            (
                "notes that the vault keeps back",
                marks.indices.filter { !marks[$0].isDraft && !exposed[$0].isNamed && isKeptBack($0) }
            ),
        ]
        return faults.compactMap { what, found in
            guard let first = found.first else { return nil }
            let message =
                "\(what) are published (\(found.count.counting("file"))); to leave them out, build the folder with "
                + "--from vault"
            return Diagnostic(.warning, message, file: exposed[first].path, line: 1)
        }
    }
}

private struct VaultMarks {
    let isDraft: Bool
    let isWithheld: Bool
    let isPublic: Bool
    let hasComment: Bool

    init(_ text: ByteView) {
        let preview = MarkdownPreview(text, hidesPercentComments: true)
        (isDraft, isWithheld, isPublic) = (preview.fields.markDraft, preview.isWithheld, preview.isMarkedPublic)
        hasComment =
            !isDraft && text.find("%%", from: 0) != nil
            && preview.lines.joined() != MarkdownPreview(text).lines.joined()
    }
}
