import OutlineBytes
import OutlineInput
import OutlineMarkdown

extension Project {
    /// Notes of a vault that are read as plain Markdown show what the vault keeps private.
    func warningsOfVaultSecrets() -> [Diagnostic] {
        let notes = files.filter { Self.isMarkdown($0.path) }
        let vaults = Set(Set(notes.map(\.root.path)).filter(ProjectKind.isInVault))
        let exposed = notes.filter { vaults.contains($0.root.path) }
        let marks = Self.skim(exposed) { VaultMarks($0) }
        let isAnyMarked = marks.contains(where: \.isPublic)
        let faults = [
            ("%%comments%% that the vault hides", marks.indices.filter { marks[$0].hasComment }),
            (
                "notes that the vault keeps back",
                marks.indices.filter {
                    !marks[$0].isDraft && !exposed[$0].isNamed
                        && (marks[$0].isWithheld || (isAnyMarked && !marks[$0].isPublic))
                }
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
        let skim = Skim(text, hidesPercentComments: true)
        (isDraft, isWithheld, isPublic) = (skim.fields.markDraft, skim.isWithheld, skim.isMarkedPublic)
        hasComment = !isDraft && text.find("%%", from: 0) != nil && skim.lines.joined() != Skim(text).lines.joined()
    }
}
