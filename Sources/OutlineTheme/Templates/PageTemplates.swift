import Mustache
import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A theme's templates, parsed with the words of one language in them.
package final class PageTemplates: Sendable {
    private static let sharedNames = ["controls", "menu"]
    private static let variablesOfKind: Set = [
        "isArticle", "hasCheckboxes", "views", "name", "label", "icon", "stringsDirection",
    ]

    package let page: Template
    package let row: RowTemplate
    package let more: Template
    package let notFound: Template?
    /// The partials that a page of a site marks with `data-shared`, and gets from its `SharedScript`.
    let shared: [(name: String, template: Template)]
    /// Whether a row's text stands where the page's script expects it, which a theme's own template need not have.
    package let hasUsualRows: Bool
    /// Whether the shared partials ask only what kind of page it is, so that one script serves all of that kind.
    package let sharesByKind: Bool
    package let hasHeadScripts: Bool
    /// The row template for the page's script, as JSON.
    package let rowProgram: String

    init(in files: ThemeFiles, strings: StringTable, hasNotFoundPage: Bool) throws(Diagnostic) {
        func parse(_ name: String) throws(Diagnostic) -> Template {
            try Self.template(name, in: files, prepare: strings.filling)
        }
        page = try parse("page")
        row = RowTemplate(try parse("row"))
        more = try parse("more")
        notFound = hasNotFoundPage ? try parse("404") : nil
        shared = try Self.sharedNames.map { name throws(Diagnostic) in (name, try parse(name)) }
        hasUsualRows = try files.bytes(of: "row.mustache") == ThemeFiles(folder: nil).bytes(of: "row.mustache")
        sharesByKind = Self.variablesOfKind.isSuperset(of: shared.flatMap(\.template.names).map(\.name))
        hasHeadScripts = page.names.contains { $0.name == "headScripts" }
        rowProgram = Self.program(of: row.whole)
    }

    /// Parses the templates with no words filled in, so that a fault's column is right.
    static func warnings(in files: ThemeFiles) throws(Diagnostic) -> [Diagnostic] {
        var warnings: [Diagnostic] = []
        var used = Set(BuiltInFiles.themePaths)
        let variables = [
            ("page", PageVariables.names), ("row", Set(RowVariable.byName.keys)), ("more", ["count", "url"]),
            ("404", PageVariables.names),
        ]
        for (file, own) in variables {
            let template = try template(file, in: files) { $0 }
            let names = own.union(StringTable.keys.map { "strings." + $0 })
            used.formUnion(template.parts.map { $0 + ".mustache" })
            for (name, place) in template.names
            where name != "." && !names.contains(name) && !names.contains(name.before(".")) {
                let message = "unknown variable '\(name)'\(name.suggestion(among: names))"
                warnings.append(files.diagnostic(.warning, message, at: place))
            }
        }
        for name in (files.folder.flatMap { try? Files.names(in: $0) } ?? []).sorted()
        where Path.suffix(of: name) == "mustache" && !used.contains(name) {
            let message = "no template uses this file" + name.suggestion(among: used)
            warnings.append(Diagnostic(.warning, message, file: files.location(of: name)))
        }
        return warnings
    }

    /// - Parameter prepare: gives the text to parse, for the template and for each partial.
    private static func template(
        _ name: String, in files: ThemeFiles, prepare: (String) -> String
    ) throws(Diagnostic) -> Template {
        var unreadable: Diagnostic?
        func source(of name: String) -> String? {
            do {
                return try Path.confined(name + ".mustache").flatMap { path throws(Diagnostic) in
                    try files.text(of: path).map(prepare)
                }
            } catch {
                unreadable = error
                return nil
            }
        }
        let template: Template
        do { template = try Template(source(of: name) ?? "", name: name, partial: source) } catch {
            throw files.diagnostic(.error, error.message, at: error.place)
        }
        if let unreadable { throw unreadable }
        if let (name, place) = template.missingPartials.first {
            throw files.diagnostic(.error, "the theme has no \(name).mustache", at: place)
        }
        if let place = template.recursion {
            throw files.diagnostic(
                .error, "this partial includes itself; a row's children go in {{{children}}}", at: place)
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

extension ThemeFiles {
    fileprivate func diagnostic(_ severity: Diagnostic.Severity, _ message: String, at place: Template.Place)
        -> Diagnostic
    {
        Diagnostic(
            severity, message, file: location(of: place.template + ".mustache"), line: place.line, column: place.column)
    }
}
