import Jinja
import OutlineBytes
import OutlineData
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

extension MacroOptions {
    /// - Parameter resolver: reads the data files, as it would an include.
    init(_ plugin: Setting, of settings: MkDocsSettings, resolver: ProjectResolver, tree: RevisionTree?)
        throws(BuildError)
    {
        self.init()
        func pair(_ kind: String, or usual: (open: String, close: String)) -> (String, String) {
            let signs = ["start", "end"].map { plugin["j2_\(kind)_\($0)_string"].text?.nonEmpty }
            return (signs[0] ?? usual.open, signs[1] ?? usual.close)
        }
        delimiters.statement = pair("block", or: delimiters.statement)
        delimiters.output = pair("variable", or: delimiters.output)
        delimiters.comment = pair("comment", or: delimiters.comment)
        includeFolder = plugin["include_dir"].text ?? settings.config["docs_dir"].text ?? "docs"
        mayLackVariables =
            [plugin["module_name"], plugin["modules"], settings.config["hooks"]].contains(where: \.exists)
            || settings.plugins.contains { $0.word == "meta" }
            || ["main.py", "main/__init__.py"].contains { Files.isFile(Path.join(settings.folder, $0)) }
        let (isUsual, docs) = (plugin["render_by_default"].bool != false, settings.docs)
        let forced = IgnorePatterns(plugin["force_render_paths"].texts.joined(separator: "\n"))
        rendersUnasked = { isUsual || forced.ignores(file: Path.relative(Path.tidied($0), from: docs)) }

        let config = Self.config(of: settings)
        var known = ["config": config, "extra": settings.config["extra"].templateValue]
        for name in ["environment", "navigation", "files", "plugin"] { known[name] = .guess(.undefined) }
        for (key, value) in settings.config["extra"].pairs { known[key] = value.templateValue }
        for (key, name) in plugin["include_yaml"].elements.flatMap({ $0.isMap ? $0.pairs : [("", $0)] }) {
            let data = try Self.data(named: name, beside: settings.config.path, resolver: resolver)
            if key.isEmpty {
                for (key, value) in data.pairs { known[key] = Value(value) }
            } else {
                known[key] = Value(data)
            }
        }
        let (repository, described) = (Git(in: tree?.repository ?? settings.folder), Locked(Value?.none))
        variables = { [known] name in
            guard name == "git", known[name] == nil else { return known[name] }
            return described.withLock { value in
                value = value ?? repository.templateValue(at: tree?.commit ?? "HEAD")
                return value
            }
        }
    }

    /// MkDocs fills in defaults, also inside a theme or a plugin, so only plain values and `extra` are sure.
    private static func config(of settings: MkDocsSettings) -> Value {
        let filledIn = """
            config_file_path dev_addr docs_dir edit_uri markdown_extensions plugins remote_branch remote_name repo_name \
            site_dir theme use_directory_urls validation
            """.words
        let written = (settings.config.templateValue.pairs ?? []).map { key, value in
            (key, key != "extra" && settings.config[key].text == nil ? Value.guess(value) : value)
        }
        return .map(filledIn.map { ($0, .guess(.undefined)) } + [("extra", .map([]))] + written)
    }

    private static func data(named name: Setting, beside path: String, resolver: ProjectResolver) throws(BuildError)
        -> DataValue
    {
        switch resolver.include(name.text ?? "", from: path) {
        case .failure(let fault): throw name.failure("cannot read '\(name.text ?? "")': \(fault.reason)")
        case .success(let file):
            let contents = ByteBuffer()
            contents.append(file.text)
            do {
                return try Source(name: file.path, contents: contents, encoding: nil).data(
                    as: .yaml, allowingRepeatedKeys: true)
            } catch { throw BuildError([error]) }
        }
    }
}

extension Git {
    /// The plugin's `git`. Without a repository, nothing in it is known.
    fileprivate func templateValue(at revision: String) -> Value {
        func answer(_ words: String...) -> Value {
            (try? run(words + [revision]))?.string.trimmed.nonEmpty.map(Value.text) ?? .guess(.undefined)
        }
        let facts = [
            ("commit", "%H"), ("short_commit", "%h"), ("author", "%an"), ("date_ISO", "%ad"), ("message", "%B"),
        ]
        return .map(
            [("tag", answer("describe", "--tags")), ("short_tag", answer("describe", "--tags", "--abbrev=0"))]
                + [("status", .bool((try? commit(named: revision)) != nil))]
                + facts.map { ($0, answer("log", "-1", "--format=" + $1)) })
    }
}
