import OutlineInput
import OutlinePlatform

/// An author who withholds a page today does not mean to go on publishing it in the earlier versions.
extension Rules {
    @Sendable static func withheldToday(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        guard file.page == nil else { return nil }
        if let today = policy.settings.edition.today {
            return today.files(for: file.path, under: file.top).lazy.compactMap {
                today.policy.verdict(today: Candidate($0.path, as: file.use, within: $0.top, naming: file.naming))
            }.first
        }
        // A Docusaurus site keeps its versions in folders. One that does not publish today's still has its marks there.
        return policy.restrictions(on: file.path).lazy.compactMap { restriction -> Withholding? in
            guard let today = restriction.today, let inner = file.path.inside(restriction.folder) else { return nil }
            let current = Candidate(Path.join(today, inner), as: .include, within: today)
            return current.isMarkdown ? marks(current, policy) ?? exclusions(current, policy) : nil
        }.first.map { Withholding("today's version of it is withheld: " + $0.reason) }
    }
}

extension PublicationPolicy {
    /// What a file of an earlier version has become.
    package func todaysFiles(for path: String, under top: String) -> [String] {
        let ofProject = restrictions(on: path).compactMap { restriction in
            restriction.today.flatMap { today in path.inside(restriction.folder).map { Path.join(today, $0) } }
        }
        return (ofProject + (settings.edition.today?.files(for: path, under: top).map(\.path) ?? [])).filter(
            Files.isFile)
    }

    /// A file that is gone is judged only by patterns, since it is in no list of chapters and has no marks.
    fileprivate func verdict(today file: Candidate) -> Withholding? {
        guard Files.status(file.path) != nil else {
            let judged = restrictions(on: file.path).filter(\.isByPattern).lazy.compactMap { restriction in
                file.path.inside(restriction.folder).flatMap { restriction.judge($0, file, self) }
            }
            return Rules.exclusions(file, self) ?? judged.first
        }
        return verdict(onUnread: file)
    }

    /// The verdict that a page would have once it was read, for one that will not be.
    func verdict(onUnread file: Candidate) -> Withholding? {
        let marks = file.use == .page ? Rules.marks(Candidate(file.path, as: .rows, within: file.top), self) : nil
        return verdict(on: file) ?? marks ?? (file.use == .page && dropsHead(of: file) ? .matched : nil)
    }

    /// Whether a query drops a document's first row, and with it its title.
    func dropsHead(of file: Candidate) -> Bool {
        guard case let rows = rowRules(for: file.path), !rows.isEmpty, let document = outline(of: file) else {
            return false
        }
        let first = document.rows.first.map { Int($0.line) } ?? 0
        return rows.droppedLines(of: document)?.contains { $0.contains(first) } != false
    }
}
