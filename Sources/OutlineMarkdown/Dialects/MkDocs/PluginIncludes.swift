import OutlineBytes

extension Extension {
    /// The ways that plugins include a file: `{!file!}` and `{% include-markdown "file" start="…" end="…" %}`.
    static func pluginIncludes(braces: Bool, tags: Bool) -> Extension {
        Extension(
            signs: ["{!", "{%"],
            source: { source, parser in
                source.lines = parser.expandingPluginIncludes(
                    in: parser.inclusion(of: source), braces: braces, tags: tags)
            })
    }
}

/// One include, and the text on either side of it.
private struct PluginInclude {
    let name: String
    var settings = AttributeList(.empty)
    let before: String
    var after = ""
    /// How many more lines it runs over.
    var furtherLines = 0

    private static let mostLines = 20

    init?(inBraces line: String) {
        let text = Margin(of: line).rest
        guard let inner = text.trimmed.after(prefix: "{!")?.before(suffix: "!}") else { return nil }
        (name, before) = (String(inner.drop { $0 == ">" }).trimmed, line.before(suffix: text) ?? "")
    }

    /// One between backticks is an example.
    init?(inTag line: String, following: ArraySlice<SourceText.Line>) {
        guard let start = line.withBytes(Self.startOfTag) else { return nil }
        before = line.withBytes { $0.upTo(start).string }
        let isQuoted = Margin(of: line).isQuoted
        var text = line.withBytes { $0.part(from: start).string }
        for next in following.prefix(Self.mostLines) where !text.holds("%}") {
            text += " " + (isQuoted ? Margin(of: next.text).rest : next.text)
            furtherLines += 1
        }
        guard let (tag, rest) = text.cut(at: "%}"), JinjaTags.names(in: tag).first == "include",
            let first = tag.quotedStrings.first
        else { return nil }
        (name, settings, after) = (first, tag.withBytes(AttributeList.init), rest)
    }

    private static func startOfTag(in line: ByteView) -> Int? {
        var index = 0
        while let start = line.findOutsideCode("{%", from: index) {
            index = line.skip(from: start + 2) { $0 == "-" || $0 == " " }
            if index == line.count || line.begins("include", at: index) { return start }
        }
        return nil
    }
}

extension MarkdownParser {
    fileprivate func expandingPluginIncludes(in parent: Inclusion, braces: Bool, tags: Bool) -> [SourceText.Line] {
        var (kept, rest, isRaw) = ([SourceText.Line](), parent.lines[...], false)
        while var line = rest.popFirst() {
            let raws = JinjaTags.names(in: line.text).filter { $0.hasSuffix("raw") }
            if let last = raws.last { isRaw = last == "raw" }
            let readsTags = tags && !isRaw && raws.isEmpty
            var found = braces && line.text.holds("{!") ? PluginInclude(inBraces: line.text) : nil
            if found == nil, readsTags { found = PluginInclude(inTag: line.text, following: rest) }
            let margin = found.map { Margin(of: $0.before).continuation } ?? ""
            // The start of the line that is being made. `line` holds what is still to be searched.
            var made = (text: "", place: line.place)
            while let include = found {
                rest = rest.dropFirst(include.furtherLines)
                made.text += include.before
                let file = self.include(
                    include.name, part: include.settings["start"] ?? "", into: parent, at: line.place
                ) {
                    chosenLines(for: include, in: $0, at: line.place)
                }
                let lines = file.map { expandingPluginIncludes(in: $0, braces: braces, tags: tags) } ?? []
                for (index, included) in lines.enumerated() {
                    if index > 0 { kept.append(made) }
                    made = ((index > 0 ? margin : made.text) + included.text, included.place)
                }
                line.text = include.after
                found = readsTags ? PluginInclude(inTag: line.text, following: rest) : nil
            }
            kept.append((made.text + line.text, made.place))
        }
        return kept
    }

    private func chosenLines(for include: PluginInclude, in file: IncludedFile, at place: Place) -> [IncludedFile.Line]?
    {
        let size = file.text.utf8.count
        var start = include.name.hasSuffix(".md") ? min(file.offset(ofLine: file.frontMatterLineCount), size) : 0
        if let mark = include.settings["start"] {
            guard let found = PhraseIndex.find(mark, in: file, from: start) else {
                noteMissing("from '\(mark)'", in: file, at: place)
                return nil
            }
            start = found + mark.utf8.count
        }
        let end = include.settings["end"].flatMap { mark in file.text.withBytes { $0.find(mark, from: start) } }
        let lines = file.lines(ofBytes: start..<(end ?? size))
        return include.settings["dedent"] == "true" ? lines.dedented : lines
    }
}
