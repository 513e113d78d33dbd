import OutlineBytes

extension Extension {
    /// What MDX has beside Markdown and tags: comments, imports and exports, and the files that those bring in.
    static let mdxSource = Extension(
        signs: ["import ", "export ", "mdx-code-block", "<CodeBlock"] + SourceText.mdxCommentSigns,
        source: { source, parser in source.lines = parser.expandingMDX(in: parser.inclusion(of: source)) })
}

extension MarkdownParser {
    fileprivate func expandingMDX(in file: Inclusion) -> [SourceText.Line] {
        var text = SourceText(.empty)
        var code = FenceTracker()
        text.lines = Self.unwrappingFences(in: file.lines).map { line in
            line.text.withBytes { code.isCode($0) } ? line : (line.text.withHeadingIDOutsideComment, line.place)
        }
        if let place = text.removeMDXComments() {
            note(.fault("this comment never ends, so all that follows is left out", kind: "open comment"), at: place)
        }
        var (kept, rest, fences) = ([SourceText.Line](), text.lines[...], FenceTracker())
        while let line = rest.first {
            let isCode = line.text.withBytes { fences.isCode($0) }
            if !isCode, kept.last?.text.trimmed.isEmpty != false, Self.startsModuleCode(line.text) {
                takeModuleCode(from: &rest)
            } else if !isCode, let lines = replacement(forTagAt: &rest, in: file) {
                kept += lines.indented(by: line.text.indentation)
            } else {
                kept.append(rest.removeFirst())
            }
        }
        return kept + [("", file.lines.last?.place ?? Place(line: 1))]
    }

    /// An `mdx-code-block` fence only hides MDX from other tools.
    private static func unwrappingFences(in lines: [SourceText.Line]) -> [SourceText.Line] {
        var (fences, isWrapper) = (FenceTracker(), false)
        return lines.map { line in
            let wasOpen = fences.isOpen
            guard line.text.withBytes({ fences.isCode($0) }), wasOpen != fences.isOpen else { return line }
            if !wasOpen { isWrapper = line.text.trimmed.hasSuffix("`mdx-code-block") }
            return isWrapper ? ("", line.place) : line
        }
    }

    private static func startsModuleCode(_ line: String) -> Bool {
        if let rest = line.after(prefix: "import ") { return rest.holds("'") || rest.holds("\"") || rest.holds("{") }
        let word = line.after(prefix: "export ")?.words.first ?? ""
        return ["const", "let", "var", "function", "default", "class", "async", "*"].contains(word)
            || word.hasPrefix("{")
    }

    /// It runs to the first blank line at which every bracket is closed.
    private func takeModuleCode(from lines: inout ArraySlice<SourceText.Line>) {
        func balance(_ text: String) -> Int {
            text.utf8.reduce(0) { $0 + ("{([".utf8.contains($1) ? 1 : "})]".utf8.contains($1) ? -1 : 0) }
        }
        var depth = 0
        let isClosed = lines.firstIndex { line in
            depth += balance(line.text)
            return depth <= 0 && line.text.trimmed.isEmpty
        }
        let end = isClosed ?? lines.firstIndex { $0.text.trimmed.isEmpty } ?? lines.endIndex
        for line in lines[..<end] where line.text.hasPrefix("import ") {
            if let name = line.text.words.dropFirst().first { imports[name.before(",")] = line.text.quotedStrings.last }
        }
        lines = lines[end...]
    }

    /// The lines for an imported Markdown file or a `<CodeBlock>`, whose text is not Markdown.
    private func replacement(forTagAt lines: inout ArraySlice<SourceText.Line>, in file: Inclusion) -> [SourceText
        .Line]?
    {
        let place = lines.first!.place
        guard case let first = lines.first!.text.trimmed, first.hasPrefix("<"),
            case let name = String(first.dropFirst().prefix { $0.isLetter || $0.isNumber || $0 == "_" }),
            name == "CodeBlock" || imports[name].map({ $0.hasSuffix(".md") || $0.hasSuffix(".mdx") }) == true,
            case let closer = name == "CodeBlock" ? "</CodeBlock>" : "/>",
            let end = lines.prefix(500).firstIndex(where: { $0.text.trimmed.hasSuffix(closer) }),
            case let whole = lines[...end].map(\.text).joined(separator: "\n").trimmed,
            let tag = whole.withBytes(Tag.init)
        else { return nil }
        lines = lines[(end + 1)...]
        guard name == "CodeBlock" else {
            guard var partial = include(imports[name]!, into: file, at: place, choose: \.linesAfterFrontMatter) else {
                return []
            }
            partial.lines = partial.lines.map { line in
                let text = tag.attributes.reduce(line.text) {
                    $0.replacingEach("{props.\($1.name)}", with: tag[$1.name] ?? $1.value)
                }
                return (text, line.place)
            }
            return [("", place)] + expandingMDX(in: partial)
        }
        let inner = whole.withBytes { $0.part(tag.length..<max($0.count - closer.utf8.count, tag.length)).string }
            .trimmed
        let expression = inner.after(prefix: "{")?.before(suffix: "}")?.trimmed
        let source = expression.flatMap { imports[$0]?.pieces(between: "!").last }
        let literal = expression.flatMap { $0.holds("${") ? nil : $0.quotedStrings.first }
        if expression != nil, source == nil, literal == nil { note(.unrendered("a JavaScript expression"), at: place) }
        let code =
            source.map { include($0, into: file, at: place)?.lines ?? [] }
            ?? (literal ?? inner).pieces(between: "\n").map { ($0, place) }
        let language = tag["language"] ?? tag["className"]?.after(prefix: "language-") ?? "text"
        let fence = String(repeating: "~", count: 12)
        return [(fence + language + (tag["title"].map { " title=\"\($0)\"" } ?? ""), place)] + code + [(fence, place)]
    }
}
