import Mustache
import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A theme's templates, parsed with the words of one language in them.
struct PageTemplates: Sendable {
    let page: Template
    let row: Template
    let more: Template
    let notFound: Template
    /// The row template for the page's script, as JSON.
    let rowProgram: String
    private(set) var warnings: [Diagnostic] = []

    /// - Parameter strings: nil for the templates as they are written, in which a fault's column is right.
    init(in files: ThemeFiles, strings: StringTable?) throws(Diagnostic) {
        var warnings: [Diagnostic] = []
        func parse(_ name: String, _ names: Set<String>) throws(Diagnostic) -> Template {
            try Self.template(name, in: files, names: names, strings: strings, warnings: &warnings)
        }
        page = try parse("page", PageFiles.variableNames)
        row = try parse("row", Set(RowVariable.byName.keys))
        more = try parse("more", ["count", "url"])
        notFound = try parse("404", PageFiles.variableNames)
        let used = Set(
            [page, row, more, notFound].flatMap(\.parts).map { $0 + ".mustache" } + ThemeFiles.builtIn.map(\.path))
        for name in (files.folder.flatMap { try? Files.names(in: $0) } ?? []).sorted()
        where Path.suffix(of: name) == "mustache" && !used.contains(name) {
            warnings.append(
                Diagnostic(
                    .warning, "no template uses this file" + name.suggestion(among: used),
                    file: files.location(of: name)))
        }
        (self.warnings, rowProgram) = (warnings, Self.program(of: row))
    }

    /// The variables of `page.mustache` itself. Its partials may be newer than it is.
    var pageVariables: Set<String> {
        Set(page.names.filter { $0.place.template == "page" }.map { $0.name.before(".") })
    }

    private static func template(
        _ name: String, in files: ThemeFiles, names: Set<String>, strings: StringTable?, warnings: inout [Diagnostic]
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
                    try files.text(of: path).map { strings?.filling($0) ?? $0 }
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
        let names = names.union(StringTable.keys.map { "strings." + $0 })
        for (name, place) in template.names
        where name != "." && !names.contains(name) && !names.contains(name.before(".")) {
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
