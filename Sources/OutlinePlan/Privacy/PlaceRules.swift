import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The rules about where a file stands.
extension Rules {
    @Sendable static func hiddenFiles(_ file: Candidate, _: PublicationPolicy) -> Withholding? {
        // An include names its file, and projects quote their own dotted settings.
        guard file.use == .page || file.use == .copy, file.path.inside(file.top).map(Path.isHidden) == true else {
            return nil
        }
        return Withholding("hidden files are not published", kind: .skipped)
    }

    /// An editor's copy of a document has all that its page leaves out, and what the author has since deleted.
    @Sendable static func backups(_ file: Candidate, _: PublicationPolicy) -> Withholding? {
        guard let original = backupEndings.lazy.compactMap(file.path.before(suffix:)).first,
            case let suffix = Path.suffix(of: original),
            suffix == "mdx" || ReadOptions.Format.all.contains(where: { $0.suffixes.contains(suffix) })
        else { return nil }
        return Withholding("it is a backup", kind: .skipped)
    }

    private static let backupEndings = ["~", "#", ".bak", ".backup", ".old", ".orig", ".rej", ".save", ".swp", ".tmp"]

    @Sendable static func exclusions(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        if let fault = policy.rules(around: file.path).settingsFiles.lazy.compactMap(\.fault).first {
            return Withholding(undecided: fault)
        }
        return policy.exclusions(fitting: file).first.map { Withholding("it is excluded by '\($0)'") }
    }

    @Sendable static func projectsAndVaults(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        policy.restrictions(on: file.path).lazy.compactMap { restriction in
            file.path.inside(restriction.folder).flatMap { restriction.judge($0, file, policy) }
        }.first { !file.overrides($0) }
    }

    @Sendable static func ignoredByGit(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        guard !policy.isOfGenerator, policy.rules(around: file.path).git.ignores(file.path, within: file.top),
            !policy.isAskedFor(file)
        else { return nil }
        return Withholding("git ignores it", kind: .skipped)
    }

    /// A sheet or an agenda that lies among pages is often only the author's own.
    @Sendable static func furtherFormats(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        let suffix = Path.suffix(of: file.path)
        guard policy.isOfPlainFolder, file.use == .page, isOfFurtherFormat(file.path),
            ReadOptions.Format.publishing(suffix: suffix, asked: policy.settings.reading.format) == nil,
            !policy.isAskedFor(file, byPatterns: policy.settings.includes.filter { Path.suffix(of: $0) == suffix })
        else { return nil }
        return Withholding("a folder does not read '.\(suffix)' files unasked", kind: .skipped)
    }

    /// Whether it could be a page. Text, YAML and HTML are too often something else to be worth a word.
    static func isOfFurtherFormat(_ path: String) -> Bool { furtherSuffixes.contains(Path.suffix(of: path)) }

    private static let furtherSuffixes = Set(
        ReadOptions.Format.all.filter { !$0.isPublishedUnasked }.flatMap(\.suffixes) + ["mdx"]
    )
    .subtracting(["txt", "yaml", "yml", "html", "htm"])
}

extension PublicationPolicy {
    /// The patterns of `--exclude` and of every treepress.json that fit a file or a folder above it.
    func exclusions(fitting file: Candidate) -> [String] {
        func fitting(_ patterns: PathPatterns, from folders: [String]) -> [String] {
            patterns.isEmpty ? [] : folders.compactMap(file.path.inside).flatMap(patterns.covering)
        }
        // The shell has spelled a named file from the current folder.
        let starts =
            [file.top] + (file.naming == .found || settings.excludes.isEmpty ? [] : [Files.resolved(".") ?? "/"])
        return fitting(PathPatterns(settings.excludes), from: starts)
            + rules(around: file.path).settingsFiles.filter { !$0.excludes.isEmpty }.flatMap { rules in
                // Its patterns may have been written for its own folder, or for an input further down.
                let own = Path.folder(of: rules.path)
                let between = file.top.inside(own).map { Path.folders(above: $0 + "/_") } ?? []
                let projects = restrictions(on: file.path).map(\.folder).filter { $0.inside(own) != nil }
                return fitting(rules.excludes, from: [own] + between.map { Path.join(own, $0) } + projects)
            }
    }

    /// Whether `--include` or the navigation in treepress.json names a file that a folder would skip.
    func isAskedFor(_ file: Candidate, byPatterns patterns: [String]? = nil) -> Bool {
        guard let inner = file.path.inside(file.top) else { return false }
        return !PathPatterns(patterns ?? settings.includes).covering(inner).isEmpty
            || navigatedPaths.contains(inner) || navigatedPaths.contains(Path.join(Path.name(of: file.top), inner))
    }
}
