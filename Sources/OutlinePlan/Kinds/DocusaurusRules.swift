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
                for version in published + others {
                    let name = settings.folderName(ofVersion: version, in: options)
                    all += translations(of: settings.folder(ofVersion: version, in: options), named: name, in: settings)
                }
                for version in others {
                    all.append(Restriction(of: settings.folder(ofVersion: version, in: options)))
                    all[all.count - 1].judge = { _, file, _ in
                        file.isMarkdown ? Withholding("Docusaurus does not build this version", kind: .partial) : nil
                    }
                }
            }
            let blogs = settings.blogOptions + (settings.blogOptions.isEmpty ? [settings.preset["blog"]] : [])
            let folders =
                blogs.map { ("blog", settings.folder(ofBlog: $0), $0) }
                + [("pages", settings.pagesFolder, settings.pagesOptions)]
            for (plugin, folder, options) in folders {
                all += restrictions(of: folder, by: options)
                all += translations(of: folder, named: settings.folderName(of: plugin, options: options), in: settings)
            }
            return all
        }
    }

    /// For the folder's translation into each language, also one that the config does not list.
    private static func translations(of folder: String, named name: String, in settings: DocusaurusSettings)
        -> [Restriction]
    {
        let present = (try? Files.names(in: settings.path(settings.i18nFolder))) ?? []
        let locales = settings.config["i18n", "locales"].texts + present
        return Set(locales.map { settings.path(name, translatedInto: $0) }).sorted().filter(Files.isFolder).map {
            path in
            var restriction = Restriction(of: path)
            restriction.hiddenText = [.mdxComments]
            restriction.originals = { [top = Files.resolved(folder) ?? folder] in [Path.join(top, $0)] }
            return restriction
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
