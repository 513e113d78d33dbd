import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// Answers a project's Markdown about the files around it.
struct ProjectResolver: ReferenceResolver {
    /// The project's own folder, which Docusaurus calls `@site`.
    let folder: String
    /// The real folder that no include may lead out of.
    var boundary: String
    /// Where includes are looked for, unless they start with a dot, before the folder of the file that holds them.
    var includeFolders: [String] = []
    var names = PageNameIndex()
    /// The pages under each page, by its path.
    var children: [String: [NamedTarget]] = [:]

    private let policy: PublicationPolicy
    private let top: String
    /// What came of each file that was asked for. It holds while the file is unchanged, since watching asks again.
    private let known = Locked([String: (status: FileStatus?, result: Result<IncludedFile, IncludeFault>)]())

    private static let largestInclude = 20_000_000

    init(for plan: SitePlan, folder: String, boundary: String? = nil) {
        (policy, top) = (plan.policy, plan.roots[0].resolved)
        (self.folder, self.boundary) = (folder, boundary ?? plan.roots[0].boundary)
    }

    /// Makes links of the embeds of pages that may lose rows, and keeps their titles from other pages.
    mutating func hideDroppedRows(of sources: [PageSource]) {
        for file in sources where policy.dropsRows(of: file) { names.update(file) { ($0.path, $0.title) = (nil, "") } }
    }

    func include(_ name: String, from file: String) -> Result<IncludedFile, IncludeFault> {
        let own = Path.folder(of: file)
        let folders = name.hasPrefix(".") ? [own] + includeFolders : includeFolders + [own]
        let paths = name.after(prefix: "@site/").map { [Path.join(folder, $0)] } ?? folders.map { Path.join($0, name) }
        guard let path = paths.first(where: Files.isFile), let resolved = Files.resolved(path) else {
            return .failure(IncludeFault("there is no such file", tried: paths))
        }
        guard Path.isWithin(resolved, folder: boundary), !Path.names(in: resolved).contains(".git") else {
            return .failure(IncludeFault("it leads outside the repository"))
        }
        let (status, key) = (Files.status(resolved), Path.tidied(path) + "\0" + resolved)
        guard status?.size ?? 0 <= Self.largestInclude else {
            return .failure(IncludeFault("it is larger than \(Self.largestInclude / 1_000_000) MB"))
        }
        if let last = known.withLock({ $0[key] }), last.status == status { return last.result }
        let result = read(path, resolved: resolved)
        known.withLock { $0[key] = (status, result) }
        return result
    }

    private func read(_ path: String, resolved: String) -> Result<IncludedFile, IncludeFault> {
        let place = Path.join(Files.resolved(Path.folder(of: path)) ?? "", Path.name(of: path))
        let file = Candidate(place, as: .include, within: top, resolved: resolved)
        if let verdict = policy.verdict(on: file) {
            return .failure(IncludeFault("it is withheld: \(verdict.reason)", tried: [path]))
        }
        guard let bytes = file.source?.bytes, bytes.firstOffset(of: 0) == nil, bytes.firstInvalidUTF8 == nil,
            let text = policy.includableText(of: file)
        else { return .failure(IncludeFault("it is not UTF-8 text, or cannot be read")) }
        return .success(IncludedFile(path: Path.tidied(path), text: text))
    }

    func address(of link: String, in included: String, from file: String) -> String? {
        let aliased = link.after(prefix: "@site/").map { Path.join(folder, $0) }
        guard aliased != nil || (included != file && Files.status(Path.join(Path.folder(of: file), link)) == nil),
            !Path.isAbsolute(link), let target = Files.resolved(aliased ?? Path.join(Path.folder(of: included), link)),
            let origin = Files.resolved(Path.folder(of: file))
        else { return nil }
        return Path.relative(target, from: origin).percentEncoded
    }

    func target(named name: String, from file: String) -> NamedTarget? { names.target(named: name, from: file) }
    func targets(below file: String) -> [NamedTarget] { children[file] ?? [] }
}
