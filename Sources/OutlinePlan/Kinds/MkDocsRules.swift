import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// What MkDocs and its plugins keep out of a site.
enum MkDocsRules {
    typealias Judge = @Sendable (_ inner: String, Candidate, PublicationPolicy) -> Withholding?
    typealias Reader = @Sendable (MkDocsSettings.Plugin, MkDocsSettings) throws(BuildError) -> Judge

    /// The plugins whose withholding treepress follows.
    private static let plugins: [String: Reader] = [
        "exclude": exclude, "file-filter": fileFilter, "macros": macros,
        "exclude-unused-files": { _, _ in { _, _, _ in nil } }, "blog": futurePosts,
    ]
    /// Any other with one of these in its name stops the build.
    private static let warningWords = [
        "encrypt", "exclude", "ignore", "private", "password", "protect", "draft", "conditional", "unpublish",
    ]

    @Sendable static func restrictions(of path: String) -> [Restriction] {
        guard Files.isFile(path) else { return [] }
        return [Restriction](orStopping: Path.join(Path.folder(of: path), "docs")) { () throws(BuildError) in
            let settings = try MkDocsSettings(path)
            return [Restriction](orStopping: settings.docs) { () throws(BuildError) in try restrictions(in: settings) }
        }
    }

    private static func restrictions(in settings: MkDocsSettings) throws(BuildError) -> [Restriction] {
        let excluded = IgnorePatterns(".*\n/templates/\n" + (try lines(of: "exclude_docs", in: settings)))
        let drafts = IgnorePatterns(try lines(of: "draft_docs", in: settings))
        var judges: [Judge] = [
            { inner, _, _ in drafts.ignores(file: inner) ? Withholding("draft_docs lists it", kind: .draft) : nil },
            { inner, _, _ in
                excluded.ignores(file: inner) ? Withholding("exclude_docs leaves it out", kind: .partial) : nil
            },
        ]
        var others: [Restriction] = []
        for plugin in settings.plugins {
            if let read = plugins[plugin.word] {
                judges.append(try read(plugin, settings))
            } else if let read = MkDocsFields.plugins[plugin.word] {
                others.append(Restriction(of: settings.docs, giving: read(plugin.options, settings)))
            } else if plugin.word == "i18n" {
                others.append(Restriction(of: settings.docs, translatedBy: try StaticI18n(plugin.options).translations))
            } else if warningWords.contains(where: plugin.word.holds) {
                throw unevaluable(plugin.options, "the plugin '\(plugin.name)'")
            }
        }
        return others
            + judges.enumerated().map { index, judge in
                var restriction = Restriction(of: settings.docs)
                (restriction.judge, restriction.isByPattern) = (judge, true)
                if index == 0, settings.plugins.contains(where: { $0.word == "macros" }) {
                    restriction.hiddenText = [.jinjaComments]
                }
                return restriction
            }
    }

    private static func unevaluable(_ setting: Setting, _ what: String) -> BuildError {
        setting.failure(
            "\(what) keeps pages back in a way that treepress cannot follow; remove it, and list them under exclude_docs"
        )
    }

    /// The words of a setting that withholds, which must be the same wherever the project is built.
    private static func texts(of setting: Setting, named name: String) throws(BuildError) -> [String] {
        guard !setting.dependsOnEnvironment else { throw unevaluable(setting, "!ENV in \(name)") }
        return setting.texts
    }

    private static func lines(of key: String, in settings: MkDocsSettings) throws(BuildError) -> String {
        let lines = try texts(of: settings.config[key], named: key).flatMap { $0.pieces(between: "\n") }
        return lines.map { $0.before(" #").trimmed }.joined(separator: "\n")
    }

    @Sendable private static func exclude(_ plugin: MkDocsSettings.Plugin, _: MkDocsSettings) throws(BuildError)
        -> Judge
    {
        if let (key, value) = plugin.options.pairs.first(where: {
            !["glob", "enabled"].contains($0.key) && $0.value.exists
        }) {
            throw unevaluable(value, "'\(key)' of the plugin '\(plugin.name)'")
        }
        let globs = try texts(of: plugin.options["glob"], named: "the plugin '\(plugin.name)'")
        return { inner, _, _ in
            globs.contains { Path.matches(inner, pattern: $0) }
                ? Withholding("the plugin 'exclude' leaves it out", kind: .partial) : nil
        }
    }

    @Sendable private static func fileFilter(_ plugin: MkDocsSettings.Plugin, _ settings: MkDocsSettings)
        throws(BuildError) -> Judge
    {
        let name = "the plugin '\(plugin.name)'"
        let external = try texts(of: plugin.options["config"], named: name).first
        let options =
            try external.map { path throws(BuildError) in try Setting(contentsOf: Path.join(settings.folder, path)) }
            ?? plugin.options
        for key in ["exclude_regex", "include_regex"] where !options[key].texts.isEmpty {
            throw unevaluable(options[key], "'\(key)' of \(name)")
        }
        func list(_ key: String) throws(BuildError) -> [String] { try texts(of: options[key], named: name) }
        let (included, excluded) = (
            (try list("include_glob"), try list("include_tag")), (try list("exclude_glob"), try list("exclude_tag"))
        )
        let ignoreFile = Path.join(settings.folder, options["mkdocsignore_file"].text ?? ".mkdocsignore")
        let ignored = IgnorePatterns(
            options["mkdocsignore"].exists && options["mkdocsignore"].bool != false
                ? (try? Files.read(ignoreFile))?.string ?? "" : "")
        let ignoreFolder = Files.resolved(Path.folder(of: ignoreFile)) ?? "/"
        let (property, sparesOthers) = (
            options["metadata_property"].text ?? "tags", options["only_doc_pages"].bool == true
        )
        return { inner, file, policy in
            func fits(_ rule: (globs: [String], tags: [String])) -> Bool {
                rule.globs.contains { Path.matches(inner, pattern: $0) }
                    || (!rule.tags.isEmpty && file.isMarkdown
                        && policy.preview(of: file).list(property).contains(where: rule.tags.contains))
            }
            guard file.isMarkdown || !sparesOthers, !fits(included),
                fits(excluded) || file.path.inside(ignoreFolder).map(ignored.ignores) == true
            else { return nil }
            return Withholding("\(name) leaves it out", kind: .partial)
        }
    }

    @Sendable private static func macros(_ plugin: MkDocsSettings.Plugin, _: MkDocsSettings) -> Judge {
        let opener = plugin.options["j2_block_start_string"].text?.nonEmpty ?? "{%"
        let rendersAll =
            plugin.options["render_by_default"].bool != false || plugin.options["force_render_paths"].exists
        return { _, file, policy in
            // In its own project, a page's conditions are decided as it is read.
            guard !policy.isOfGenerator, file.isMarkdown, file.page == nil, let text = file.source?.bytes,
                text.find(opener) != nil,
                file.preview.marks.withholding == nil, file.preview.fields.isOn("render_macros") ?? rendersAll,
                let line = JinjaTags.firstCondition(in: text.string, opener: opener)
            else { return nil }
            let message =
                "the plugin 'macros' may leave out this text, and runs only when its project is built; name the project's root, or exclude the page"
            return Withholding(undecided: Diagnostic(.error, message, file: file.path, line: line))
        }
    }

    @Sendable private static func futurePosts(_ plugin: MkDocsSettings.Plugin, _: MkDocsSettings) -> Judge {
        let (isOn, folder) = (
            plugin.options["draft_if_future_date"].bool == true, MaterialBlog(plugin.options).postFolder
        )
        return { inner, file, policy in
            guard isOn, file.isMarkdown, Path.isWithin(inner, folder: folder),
                case let preview = policy.preview(of: file), preview.fields.isOn("draft") != false,
                let date = preview.date, date > CalendarDay.now
            else { return nil }
            return Withholding("its date is still to come", kind: .draft)
        }
    }

    /// Whether the plugin exclude-unused-files would remove the file at a URL if no page used it.
    static func removableIfUnused(by settings: MkDocsSettings) -> (String) -> Bool {
        guard let options = settings.plugins.first(where: { $0.word == "exclude-unused-files" })?.options,
            options["dry_run"].bool != true
        else { return { _ in false } }
        let usual = """
            png jpg jpeg gif svg ico tif tiff drawio pdf zip rar tar.gz ogg ogv mp3 mp4 mov vtt doc docx dot dotx pot potx ppsx
            ppt pptx xls xlsx xlt xltx vsd vsdx vst vstx
            """.words
        let (listed, mode) = (options["file_types_to_check"].texts, options["file_types_override_mode"].text)
        let types =
            mode == "remove"
            ? usual.filter { !listed.contains($0) } : mode == "append" || listed.isEmpty ? usual + listed : listed
        func list(_ key: String, or usual: String) -> [String] { options[key].isList ? options[key].texts : [usual] }
        let (folders, names) = (
            list("folders_to_never_remove_from", or: "assets"), list("file_names_to_never_remove", or: "favicon")
        )
        return { url in
            types.contains(where: url.hasSuffix) && !folders.contains { Path.isWithin(url, folder: $0) }
                && !names.contains(Path.droppingSuffix(Path.name(of: url)))
        }
    }
}
