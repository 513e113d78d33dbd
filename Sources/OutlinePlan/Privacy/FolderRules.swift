import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// What a project or a vault keeps back of one folder. Its functions are given a path inside that.
struct Restriction: Sendable {
    /// A real path.
    let folder: String
    var hiddenText: [HiddenText] = []
    var hiddenProperties: Set<String> = []
    /// Whether it judges a path that has no file as it would one that has. A list of chapters does not.
    var isByPattern = false
    /// The real folder that has today's state of these files, if they are an earlier version.
    var today: String?
    /// The real paths that a file's original may have, if it is a translation.
    var originals: @Sendable (String) -> [String] = { _ in [] }
    /// The fields that the project gives a page, the weightiest first.
    var fields: @Sendable (String) throws(BuildError) -> [PageField] = { _ in [] }
    var judge: @Sendable (String, Candidate, PublicationPolicy) -> Withholding? = { _, _, _ in nil }

    init(of folder: String) { self.folder = Files.resolved(folder) ?? folder }
}

/// The keys of one treepress.json that withhold.
struct SettingsFileRules: Sendable {
    let path: String
    private(set) var excludes = PathPatterns([])
    private(set) var rows = RowRules()
    private(set) var publishesUnmarked: Bool?
    private(set) var translations: Translations?
    private(set) var fault: Diagnostic?

    init(path: String) {
        self.path = path
        do { try read(Setting(contentsOf: path)) } catch { fault = error.diagnostics.first }
    }

    private mutating func read(_ file: Setting) throws(BuildError) {
        if let version = file["version"].text, version != String(Settings.fileVersion) {
            throw file["version"].failure(
                "this treepress reads version \(Settings.fileVersion) of the settings, not \(version)")
        }
        func texts(_ key: String) throws(BuildError) -> [String] {
            let value = file[key]
            guard !value.exists || value.isString || (value.isList && value.elements.allSatisfy(\.isString)) else {
                throw value.failure("'\(key)' takes a string or a list of strings")
            }
            return value.texts
        }
        excludes = PathPatterns(try texts("exclude"))
        (rows.roots, rows.matching, rows.without) = (try texts("root"), try texts("where"), try texts("without"))
        publishesUnmarked = file["publishUnmarked"].bool
        translations = Translations(listedIn: file)
    }
}

/// What a folder and all those above it say about the files in it.
struct FolderRules: Sendable {
    /// Outermost first.
    private(set) var settingsFiles: [SettingsFileRules] = []
    private(set) var restrictions: [Restriction] = []
    private(set) var git = GitIgnore()
    /// The files of this very folder that were read.
    private(set) var ownPaths: [String] = []

    init() {}

    /// - Parameter known: the real path of a project whose restrictions the caller has already.
    init(in folder: String, inside outer: FolderRules, skippingProjectAt known: String?) {
        (settingsFiles, restrictions, git) = (outer.settingsFiles, outer.restrictions, outer.git.entering(folder))
        if case let path = Path.join(folder, Settings.fileName), Files.isFile(path) {
            settingsFiles.append(SettingsFileRules(path: path))
            ownPaths.append(path)
            if let translations = settingsFiles.last?.translations {
                restrictions.append(Restriction(of: folder, translatedBy: translations))
            }
        }
        if git.hasFile(in: folder) { ownPaths.append(Path.join(folder, ".gitignore")) }
        for kind in ProjectKind.all {
            for path in kind.projects(governing: folder) {
                ownPaths += kind.settingsFiles.map { Path.join(path, $0) } + (Files.isFile(path) ? [path] : [])
                if path != known { restrictions += kind.restrictions(path) }
            }
        }
    }
}
