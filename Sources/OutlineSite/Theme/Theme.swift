import Mustache
import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Parsed templates, and the style sheet and script that go with them.
struct Theme: Sendable {
    let page: Template
    let row: Template
    let more: Template
    let notFound: Template
    /// The row template for the page's script, as JSON.
    let rowProgram: String
    private(set) var warnings: [Diagnostic] = []
    private let styles: ThemeStyles
    private let script: ScriptBundle
    private let reloadScript: ScriptBundle
    private let named: [(path: String, bytes: [UInt8])]

    init(folder: String?, styleSheets: [String]) throws(BuildError) {
        if let folder, !Files.isFolder(folder) {
            throw BuildError("there is no such theme folder; 'treepress theme \(folder)' makes one", file: folder)
        }
        let files = ThemeFiles(folder: folder)
        var warnings: [Diagnostic] = []
        do {
            page = try Self.template("page", in: files, names: PageFiles.variableNames, warnings: &warnings)
            row = try Self.template("row", in: files, names: Set(RowVariable.byName.keys), warnings: &warnings)
            more = try Self.template("more", in: files, names: ["count", "url"], warnings: &warnings)
            notFound = try Self.template("404", in: files, names: PageFiles.variableNames, warnings: &warnings)
            script = try ScriptBundle(entry: "scripts/main.js", in: files)
            reloadScript = try ScriptBundle(entry: "scripts/reload.js", in: files)
            named = try files.assetPaths.map { path throws(Diagnostic) in (path, try files.bytes(of: path) ?? []) }
            styles = try ThemeStyles(for: script, in: files, adding: styleSheets)
        } catch {
            throw BuildError([error])
        }
        let used = Set(
            [page, row, more, notFound].flatMap(\.parts).map { $0 + ".mustache" } + ThemeFiles.builtIn.map(\.path))
        for name in (folder.flatMap { try? Files.names(in: $0) } ?? []).sorted()
        where Path.suffix(of: name) == "mustache" && !used.contains(name) {
            warnings.append(
                Diagnostic(
                    .warning, "no template uses this file" + name.suggestion(among: used),
                    file: files.location(of: name)))
        }
        (self.warnings, rowProgram) = (warnings, Self.program(of: row))
    }

    func assets(inline: Bool, reloadsLive: Bool) -> Assets {
        Assets(styles: styles, scripts: [script] + (reloadsLive ? [reloadScript] : []), named: named, isInline: inline)
    }

    private static func template(
        _ name: String, in files: ThemeFiles, names: Set<String>, warnings: inout [Diagnostic]
    ) throws(Diagnostic) -> Template {
        func diagnostic(_ severity: Diagnostic.Severity, _ message: String, at place: Template.Place) -> Diagnostic {
            Diagnostic(
                severity, message, file: files.location(of: place.template + ".mustache"), line: place.line,
                column: place.column)
        }
        var unreadable: Diagnostic?
        func source(of name: String) -> String? {
            do {
                return try Path.confined(name + ".mustache").flatMap { path throws(Diagnostic) in
                    try files.text(of: path)
                }
            } catch {
                unreadable = error
                return nil
            }
        }
        let template: Template
        do { template = try Template(source(of: name) ?? "", name: name, partial: source) } catch {
            throw diagnostic(.error, error.message, at: error.place)
        }
        if let unreadable { throw unreadable }
        if let (name, place) = template.missingPartials.first {
            throw diagnostic(.error, "the theme has no \(name).mustache", at: place)
        }
        if let place = template.recursion {
            throw diagnostic(.error, "this partial includes itself; a row's children go in {{{children}}}", at: place)
        }
        for (name, place) in template.names where name != "." && !names.contains(String(name.prefix { $0 != "." })) {
            warnings.append(
                diagnostic(.warning, "unknown variable '\(name)'\(name.suggestion(among: names))", at: place))
        }
        return template
    }

    /// `{"bodies": [[start, end], …], "steps": […]}`, where a step is text or `[sigil, name, end]`.
    private static func program(of template: Template) -> String {
        let quoted = Escaping.scriptJSON.quoted
        let steps = template.instructions.map { instruction in
            switch instruction {
            case .text(let start, let end): quoted(String(decoding: template.text[start..<end], as: UTF8.self))
            case .variable(let name, let isEscaped):
                "[\"\(isEscaped ? "" : "{")\",\(quoted(template.names[name].name))]"
            case .section(let name, let end): "[\"#\",\(quoted(template.names[name].name)),\(end)]"
            case .inverted(let name, let end): "[\"^\",\(quoted(template.names[name].name)),\(end)]"
            case .partial(let body): "[\">\",\"\",\(body)]"
            }
        }
        let bodies = template.bodies.map { "[\($0.lowerBound),\($0.upperBound)]" }
        return "{\"bodies\":[\(bodies.joined(separator: ","))],\"steps\":[\(steps.joined(separator: ","))]}"
    }
}
