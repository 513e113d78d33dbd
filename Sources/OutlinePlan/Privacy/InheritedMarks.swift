import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// What is said of a page outside its own file: by its project, by its original, and by today's state of both.
extension PublicationPolicy {
    /// Those that cannot be read are left for the file's verdict to report.
    package func givenFields(of path: String) -> [PageField] {
        let own = restrictions(on: path).flatMap { restriction in
            path.inside(restriction.folder).flatMap { try? restriction.fields($0) } ?? []
        }
        // Today's settings speak for their folder, also where its file has since been deleted.
        guard let today = settings.edition.today, let same = today.files(for: path).first?.path, !Files.isFile(same)
        else { return own }
        return today.policy.givenFields(of: same) + own
    }

    func preview(of file: Candidate) -> MarkdownPreview { file.preview.adopting(givenFields(of: file.path)) }

    /// The file read by itself, if it can be.
    func outline(of file: Candidate) -> Document? {
        var document = try? file.outline?.get()
        document?.adopt(givenFields(of: file.path))
        return document
    }

    /// The marks of each other file that speaks for a page.
    package func inheritedMarks(of source: PageSource) -> [PageMarks] {
        let (originals, top) = (source.original.map { [$0] } ?? originals(of: source.file), source.root.resolved)
        let todays =
            settings.edition.version == nil
            ? [] : ([source.file] + originals).flatMap { todaysFiles(for: $0, under: top) }
        let today = settings.edition.today?.policy ?? self
        return originals.compactMap { marks(of: $0, within: top) }
            + todays.compactMap { today.marks(of: $0, within: top) }
    }

    /// Whether only those who have a page's address should find it, before it has been read.
    package func isUnlisted(_ source: PageSource) -> Bool {
        source.text == nil
            && (marks(of: source.file, within: source.root.resolved)?.isUnlisted == true
                || inheritedMarks(of: source).contains(where: \.isUnlisted))
    }

    private func marks(of path: String, within top: String) -> PageMarks? {
        let file = Candidate(path, as: .page, within: top, resolved: path)
        return file.isMarkdown ? preview(of: file).marks : outline(of: file)?.marks
    }
}

extension Restriction {
    /// Markdown that is withheld by the fields it is given is so before it is read.
    init(of folder: String, giving fields: @escaping @Sendable (String) throws(BuildError) -> [PageField]) {
        self.init(of: folder)
        (self.fields, isByPattern) = (fields, true)
        judge = { inner, file, policy in
            guard file.isMarkdown || file.use == .page, file.page == nil else { return nil }
            do throws(BuildError) {
                guard !(try fields(inner)).isEmpty, file.isMarkdown else { return nil }
                return policy.preview(of: file).marks.withholding.map { Withholding($0, of: file.path) }
            } catch { return Withholding(undecided: error.diagnostics[0]) }
        }
    }
}
