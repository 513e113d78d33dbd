import OutlineBytes
import OutlineInput
import OutlinePlatform

/// What Docusaurus keeps out of a site.
enum DocusaurusRules {
    private static let usualExcludes = ["**/_*", "**/*.test.{js,jsx,ts,tsx}", "**/__tests__/**"]

    @Sendable static func restrictions(of path: String) -> [Restriction] {
        let root = Files.isFolder(path) ? path : Path.folder(of: path)
        let usual = ["docs", "../docs"].map { Path.join(root, $0) }
        return [Restriction](orStopping: usual.first(where: Files.isFolder) ?? usual[0]) { () throws(BuildError) in
            let settings = try DocusaurusSettings(path)
            let presets = settings.config["presets"]
            try refuseCode(
                in: [presets, settings.preset, settings.preset["..."]] + presets.elements, named: "the preset")
            var all: [Restriction] = []
            for options in settings.docsOptions {
                let (published, others) = try settings.versions(of: options)
                for version in published {
                    all += restrictions(of: settings.folder(ofVersion: version, in: options), by: options)
                    if version != "current" {
                        all[all.count - 1].today = Files.resolved(settings.folder(ofVersion: "current", in: options))
                    }
                }
                for version in others {
                    all.append(Restriction(of: settings.folder(ofVersion: version, in: options)))
                    all[all.count - 1].judge = { _, file, _ in
                        file.isMarkdown ? Withholding("Docusaurus does not build this version", kind: .partial) : nil
                    }
                }
            }
            let blogs = settings.blogOptions + (settings.blogOptions.isEmpty ? [settings.preset["blog"]] : [])
            all += blogs.flatMap { restrictions(of: settings.folder(ofBlog: $0), by: $0) }
            return all + restrictions(of: settings.pagesFolder, by: settings.pagesOptions)
        }
    }

    private static func restrictions(of folder: String, by options: Setting) -> [Restriction] {
        [Restriction](orStopping: folder) { () throws(BuildError) in
            try refuseCode(in: [options, options["..."]], named: "the choice of docs or pages")
            for key in ["include", "exclude", "includeCurrentVersion", "onlyIncludeVersions"] {
                try refuseCode(in: [options[key]] + options[key].elements, named: "'\(key)'")
            }
            let written = options["include"].exists ? options["include"].texts : ["**"]
            let negated = written.compactMap { $0.after(prefix: "!") }
            let wanted = try globs(written.filter { !$0.hasPrefix("!") }, in: options["include"])
            let unwanted = try globs(
                (options["exclude"].exists ? options["exclude"].texts : usualExcludes) + negated, in: options["exclude"]
            )
            var restriction = Restriction(of: folder)
            (restriction.hiddenText, restriction.isByPattern) = ([.mdxComments], true)
            restriction.judge = { [isOff = options.bool == false] inner, file, _ in
                guard file.isMarkdown || file.use == .page else { return nil }
                if isOff || unwanted.contains(where: { $0.covers(inner) }) {
                    return Withholding("Docusaurus excludes it", kind: .partial)
                }
                return wanted.contains { $0.matches(inner) }
                    ? nil : Withholding("Docusaurus's 'include' does not fit it", kind: .partial)
            }
            return [restriction]
        }
    }

    /// A guess at these could publish what they keep back.
    private static func refuseCode(in settings: [Setting], named name: String) throws(BuildError) {
        guard let code = settings.first(where: \.isUnread) else { return }
        throw code.failure(
            "\(name) is worked out by code, which treepress does not run, and may keep pages back; write it out here")
    }

    private static func globs(_ patterns: [String], in setting: Setting) throws(BuildError) -> [Glob] {
        if let pattern = patterns.first(where: {
            $0.holds("(") || $0.hasPrefix("!") || ($0.holds("{") && $0.holds(".."))
        }) {
            throw setting.failure("treepress cannot follow the pattern '\(pattern)'; write it with *, ** and {a,b}")
        }
        return patterns.flatMap(Glob.all)
    }
}
