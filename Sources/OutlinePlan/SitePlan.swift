import OutlineBytes
import OutlineInput
import OutlinePlatform

/// What a site would be: its candidate sources, the URLs proposed for them, its navigation and its Markdown.
///
/// A kind of project fills this in, from listings, the project's own files and front matter. Later stages only read it.
package struct SitePlan: Sendable {
    package enum Shape: Sendable {
        /// One file, which is the front page.
        case singlePage
        /// Files and folders that belong to no other generator.
        case folder
        /// Another generator's project, whose pages are Markdown whatever their suffix.
        case project
    }

    package internal(set) var shape = Shape.project
    package internal(set) var roots: [SourceRoot] = []
    package internal(set) var sources: [PageSource] = []
    package internal(set) var navigation: [NavigationEntry] = []
    package internal(set) var metadata = SiteMetadata()
    package internal(set) var prose = ProseOptions()
    /// Files that are copied whether or not a page links to them: the source of each, by its URL.
    package internal(set) var assets: [String: String] = [:]
    /// Files that the settings spell out: the text of each, by its URL.
    package internal(set) var generatedFiles: [String: String] = [:]
    package internal(set) var redirects: [Redirect] = []
    /// The files beside its pages that the plan was read from.
    package internal(set) var settingsPaths: [String] = []
    package internal(set) var warnings: [Diagnostic] = []
    /// Advice that is no warning, and so never fails a strict build.
    package internal(set) var hint: String?

    /// The first input, to name in what is said of them all.
    package var inputName: String { sources[0].isNamed ? sources[0].path : roots[0].path }
}

extension SitePlan {
    package init(paths: [String], settings: Settings) throws(BuildError) {
        if let (kind, path) = try ProjectKind.chosen(for: paths, named: settings.projectKind) {
            self = try kind.read(path, settings)
            prose.policy.keepsClasses = true
            prose.policy.loadsRemoteImages = true
            guard !sources.isEmpty else {
                throw BuildError(warnings + [Diagnostic(.error, "found no pages here", file: path)])
            }
        } else if paths.count == 1, !Files.isFolder(paths[0]) || Document.contents(ofPackage: paths[0]) != nil {
            self = .single(paths[0], settings: settings)
            warnings += warningsOfVaultSecrets(settings: settings.file)
        } else {
            self = try .plain(paths, settings: settings)
            warnings += warningsOfVaultSecrets(settings: settings.file)
            hint = ProjectKind.hint(for: paths)
        }
        apply(settings)
    }

    /// The plan for a document that has been read already.
    package init(documentAt path: String, settings: Settings) {
        self = .single(path, settings: settings)
        apply(settings)
    }
}
