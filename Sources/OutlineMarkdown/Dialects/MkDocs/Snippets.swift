import OutlineBytes

extension Extension {
    /// PyMdown's `--8<-- "file"`, with `:1:3` for lines or `:name` for a section, and its form for several files.
    static func snippets(appending appended: [String]) -> Extension {
        Extension(
            signs: appended.isEmpty ? ["8<-"] : [],
            source: { source, parser in
                var page = parser.inclusion(of: source)
                let end = page.lines[page.lines.count - 1].place
                page.lines += appended.flatMap { [("", end), ("--8<-- \"\($0)\"", end)] }
                source.lines = parser.expandingSnippets(in: page) + [("", end)]
            })
    }

    /// The other ways that plugins include a file: `{!file!}` and `{% include-markdown "file" start="…" end="…" %}`.
    static func pluginIncludes(braces: Bool, tags: Bool) -> Extension {
        Extension(
            signs: ["{!", "{%"],
            source: { source, parser in
                source.lines = parser.expandingPluginIncludes(
                    in: parser.inclusion(of: source), braces: braces, tags: tags)
            })
    }
}

extension String {
    /// What follows the scissors that start a line.
    fileprivate var afterScissors: String? {
        guard let (before, after) = trimmed.cut(at: "-8<-"), before.allSatisfy({ $0 == "-" }) else { return nil }
        return String(after.drop { $0 == "-" }).trimmed
    }

    /// `start:name` or `end:name`, if the line marks a section.
    fileprivate var sectionMark: String? {
        guard let (before, after) = cut(at: "-8<-"), !before.holds(";-"),
            let mark = String(after.drop { $0 == "-" }).trimmed.after(prefix: "[")?.cut(at: "]")?.before
        else { return nil }
        let name = mark.words.joined()
        return name.hasPrefix("start:") || name.hasPrefix("end:") ? name : nil
    }
}

extension MarkdownParser {
    fileprivate func expandingSnippets(in parent: Inclusion) -> [SourceText.Line] {
        var isInList = false
        return parent.lines.flatMap { line -> [SourceText.Line] in
            guard isInList || line.text.holds("8<-") else { return [line] }
            if line.text.sectionMark != nil { return [] }
            if let (before, after) = line.text.cut(at: ";-"), ("-" + after).afterScissors != nil {
                return [(before + "-" + after, line.place)]
            }
            let argument = line.text.afterScissors
            if argument == "" { isInList.toggle() }
            guard isInList || argument == "" || argument != argument?.unquoted else { return [line] }
            let name = argument?.unquoted ?? line.text.trimmed
            if name.isEmpty { return argument == nil ? [line] : [] }
            return name.hasPrefix(";")
                ? [] : snippet(name, in: parent, at: line.place).indented(by: line.text.indentation)
        }
    }

    private func snippet(_ written: String, in parent: Inclusion, at place: Place) -> [SourceText.Line] {
        let (name, part) = written.holds("://") ? (written, "") : written.cut(at: ":") ?? (written, "")
        guard var file = include(name.trimmed, part: part, into: parent, at: place) else { return [] }
        if part.utf8.first?.isLetter == true {
            guard let start = file.lines.firstIndex(where: { $0.text.sectionMark == "start:" + part }) else {
                noteMissing("the section '\(part)'", in: file, at: place)
                return []
            }
            file.lines = Array(file.lines[start...].prefix { $0.text.sectionMark != "end:" + part })
        } else if !part.isEmpty {
            let all = file.lines
            file.lines = part.pieces(between: ",").flatMap { range in
                let ends = range.pieces(between: ":").map {
                    Int32($0).map { $0 < 0 ? all.count + Int($0) + 1 : Int($0) }
                }
                return all.prefix(max((ends.count > 1 ? ends[1] : nil) ?? all.count, 0)).dropFirst(
                    max((ends[0] ?? 1) - 1, 0))
            }
        }
        return expandingSnippets(in: file)
    }

    fileprivate func expandingPluginIncludes(in parent: Inclusion, braces: Bool, tags: Bool) -> [SourceText.Line] {
        var (kept, rest, isRaw) = ([SourceText.Line](), parent.lines[...], false)
        while let line = rest.popFirst() {
            let text = line.text.trimmed
            var (name, settings) = (
                braces ? text.after(prefix: "{!")?.before(suffix: "!}") : nil, AttributeList(.empty)
            )
            if let last = JinjaTags.names(in: text).last(where: { $0.hasSuffix("raw") }) { isRaw = last == "raw" }
            if tags, !isRaw, text.hasPrefix("{%"),
                let last = ([line] + rest.prefix(20)).firstIndex(where: { $0.text.holds("%}") })
            {
                let whole = ([line] + rest.prefix(last)).map(\.text).joined(separator: " ").trimmed
                let words = whole.dropFirst(2).drop { $0 == "-" || $0 == " " }
                if words.hasPrefix("include"), whole.hasSuffix("%}"), let first = whole.quotedStrings.first {
                    (name, settings) = (first, whole.withBytes(AttributeList.init))
                    rest = rest.dropFirst(last)
                }
            }
            guard let name = name.map({ String($0.drop { $0 == ">" }).trimmed }) else {
                kept.append(line)
                continue
            }
            guard var file = include(name, part: settings["start"] ?? "", into: parent, at: line.place) else {
                continue
            }
            if name.hasSuffix(".md") { file.lines = file.lines.withoutFrontMatter }
            if let mark = settings["start"] {
                guard let start = file.lines.firstIndex(where: { $0.text.holds(mark) }) else {
                    noteMissing("from '\(mark)'", in: file, at: line.place)
                    continue
                }
                file.lines.removeFirst(start)
                file.lines[0].text = file.lines[0].text.cut(at: mark)!.after
            }
            if let mark = settings["end"], let end = file.lines.firstIndex(where: { $0.text.holds(mark) }) {
                file.lines = Array(file.lines[...end])
                file.lines[end].text = file.lines[end].text.before(mark)
            }
            kept += expandingPluginIncludes(in: file, braces: braces, tags: tags).indented(by: line.text.indentation)
        }
        return kept
    }
}
