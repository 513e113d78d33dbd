import Jinja
import OutlineBytes
import OutlineData

/// How a project has set up the macros plugin.
package struct MacroOptions: Sendable {
    package var delimiters = Delimiters()
    package var variables: @Sendable (String) -> Value? = { _ in nil }
    /// Whether the project has Python that may define more.
    package var mayLackVariables = false
    /// Whether a page is a template unless its front matter says otherwise, by its path.
    package var rendersUnasked: @Sendable (String) -> Bool = { _ in true }
    /// From the project's folder.
    package var includeFolder = ""
    /// Whether the include-markdown plugin has its turn afterwards.
    package var leavesIncludeTags = false

    package init() {}
}

extension Extension {
    /// Runs a page as a template, code and all, before it is read as Markdown.
    static func macros(_ options: MacroOptions) -> Extension {
        let delimiters = options.delimiters
        return Extension(
            signs: [delimiters.statement.open, delimiters.output.open, delimiters.comment.open],
            source: { source, parser in
                guard parser.metadata.isOn("render_macros") ?? options.rendersUnasked(parser.path) else { return }
                let renderer = parser.renderer(options, for: source)
                do throws(Fault) {
                    let chunks = try renderer.render(source.text)
                    for warning in renderer.warnings {
                        parser.note(.fault(warning.message, kind: "macro"), at: source.place(ofLine: warning.line))
                    }
                    source.lines = source.lines(of: chunks)
                } catch {
                    let line = source.place(ofLine: error.line).line
                    parser.fault = MarkdownFault(message: "in the macros, " + error.message, line: line)
                }
            })
    }
}

extension MarkdownParser {
    fileprivate func renderer(_ options: MacroOptions, for source: SourceText) -> Renderer {
        let fields = frontMatter.map { Value($0) } ?? .map([])
        let heading = source.text.pieces(between: "\n").lazy.compactMap { $0.after(prefix: "# ") }.first
        let title = (metadata.field("title") ?? heading).map(Value.text) ?? .undefined
        // Where a page will stand is not known yet.
        let unknown = ["url", "abs_url", "canonical_url", "file", "is_homepage"].map { ($0, Value.guess(.undefined)) }
        let page = Value.map([("meta", fields), ("title", title)] + unknown)
        let renderer = Renderer { [frontMatter] name in
            frontMatter?[name].map { Value($0) } ?? (name == "page" ? page : options.variables(name))
        }
        (renderer.delimiters, renderer.mayLackVariables) = (options.delimiters, options.mayLackVariables)
        renderer.isForeign = { options.leavesIncludeTags && $0.trimmed.hasPrefix("include") }
        renderer.load = { [self] name, line, isOptional in
            let path = options.includeFolder + "/" + name
            if isOptional, case .failure? = resolver?.include(path, from: self.path) { return nil }
            return open(path, part: "", from: self.path, after: [], at: source.place(ofLine: line))?.file.text
                .withLineFeeds
        }
        return renderer
    }
}

extension SourceText {
    fileprivate func lines(of chunks: [Renderer.Chunk]) -> [Line] {
        var lines: [Line] = [("", place(ofLine: 1))]
        for chunk in chunks {
            for (index, text) in chunk.text.pieces(between: "\n").enumerated() {
                let origin = place(ofLine: chunk.line + (chunk.isOwnText ? index : 0))
                if index > 0 { lines.append(("", origin)) }
                if lines[lines.count - 1].text.isEmpty { lines[lines.count - 1].place = origin }
                lines[lines.count - 1].text += text
            }
        }
        return lines
    }
}

extension Value {
    /// What lies deeper than settings ever do is left out.
    package init(_ data: DataValue, depth: Int = 0) {
        if depth > 32 {
            self = .guess(.undefined)
        } else if data.tag == "!ENV" {
            self = .guess(data.count > 1 ? Value(data.elements[data.count - 1], depth: depth + 1) : .undefined)
        } else if data.isObject {
            self = .map(data.pairs.map { ($0, Value($1, depth: depth + 1)) })
        } else if data.isArray {
            self = .list(data.elements.map { Value($0, depth: depth + 1) })
        } else if data.isString {
            self = .text(data.text)
        } else {
            let number = Int(data.text).map(Value.integer) ?? Double(data.text).map(Value.real)
            self = data.isNull ? .none : data.bool.map(Value.bool) ?? number ?? .text(data.text)
        }
    }
}
