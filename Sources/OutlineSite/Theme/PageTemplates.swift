import Mustache
import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A theme's templates, parsed with the words of one language in them.
final class PageTemplates: Sendable {
    let page: Template
    let row: RowTemplate
    let more: Template
    let notFound: Template?
    /// The row template for the page's script, as JSON.
    let rowProgram: String

    /// The built-in partials that draw nothing in a site of one page.
    private static let sitePartials: Set = ["site-header", "sidebar", "contents", "breadcrumb", "footer"]

    init(in files: ThemeFiles, strings: StringTable, for needs: Theme.Needs) throws(Diagnostic) {
        let omitted = files.folder == nil && !needs.hasSeveralPages ? Self.sitePartials : []
        func parse(_ name: String) throws(Diagnostic) -> Template {
            try Self.template(name, in: files) { omitted.contains($0) ? "" : strings.filling($1) }
        }
        (page, row, more) = (try parse("page"), RowTemplate(try parse("row")), try parse("more"))
        notFound = needs.hasNotFoundPage ? try parse("404") : nil
        rowProgram = Self.program(of: row.whole)
    }

    static func of(_ files: ThemeFiles, strings: StringTable, for needs: Theme.Needs) throws(Diagnostic)
        -> PageTemplates
    {
        guard strings.isPlainEnglish,
            var packed = PreparedTheme.unpacker(of: .templates(hasSeveralPages: needs.hasSeveralPages))
        else { return try PageTemplates(in: files, strings: strings, for: needs) }
        return PageTemplates(from: &packed, hasNotFoundPage: needs.hasNotFoundPage)
    }

    func pack(into packer: Packer) {
        packer.add(rowProgram)
        for template in [page, row.whole, more, notFound!] { template.pack(into: packer) }
    }

    init(from packed: inout Unpacker, hasNotFoundPage: Bool) {
        rowProgram = packed.text()
        (page, row, more) = (Template(from: &packed), RowTemplate(Template(from: &packed)), Template(from: &packed))
        notFound = hasNotFoundPage ? Template(from: &packed) : nil
    }

    /// Parses the templates with no words filled in, so that a fault's column is right.
    static func warnings(in files: ThemeFiles) throws(Diagnostic) -> [Diagnostic] {
        var (warnings, used) = ([Diagnostic](), Set(ThemeFiles.builtIn.map(\.path)))
        let variables = [
            ("page", PageFiles.variableNames), ("row", Set(RowVariable.byName.keys)), ("more", ["count", "url"]),
            ("404", PageFiles.variableNames),
        ]
        for (file, own) in variables {
            let (template, names) = (
                try template(file, in: files) { $1 }, own.union(StringTable.keys.map { "strings." + $0 })
            )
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

    /// The variables of `page.mustache` itself. Its partials may be newer than it is.
    var pageVariables: Set<String> {
        Set(page.names.filter { $0.place.template == "page" }.map { $0.name.before(".") })
    }

    /// - Parameter prepare: gives the text to parse, for the template and for each partial.
    private static func template(
        _ name: String, in files: ThemeFiles, prepare: (_ name: String, _ text: String) -> String
    ) throws(Diagnostic) -> Template {
        var unreadable: Diagnostic?
        func source(of name: String) -> String? {
            do {
                return try Path.confined(name + ".mustache").flatMap { path throws(Diagnostic) in
                    try files.text(of: path).map { prepare(name, $0) }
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
