import OutlineBytes

extension Extension {
    /// PyMdown's `--8<-- "file"`, with `:1:3` for lines or `:name` for a section, and its form for several files.
    /// - Parameter dedents: whether a part of a file loses the indentation that its lines share.
    static func snippets(appending appended: [String], dedents: Bool) -> Extension {
        Extension(
            signs: appended.isEmpty ? ["8<-"] : [],
            source: { source, parser in
                var page = parser.inclusion(of: source)
                let end = page.lines[page.lines.count - 1].place
                page.lines += appended.flatMap { [("", end), ("--8<-- \"\($0)\"", end)] }
                source.lines = parser.expandingSnippets(in: page, dedents: dedents) + [("", end)]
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
    fileprivate func expandingSnippets(in parent: Inclusion, dedents: Bool) -> [SourceText.Line] {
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
            guard !name.hasPrefix(";"), let file = snippet(name, in: parent, dedents: dedents, at: line.place) else {
                return []
            }
            return expandingSnippets(in: file, dedents: dedents).indented(by: line.text.indentation)
        }
    }

    private func snippet(_ written: String, in parent: Inclusion, dedents: Bool, at place: Place) -> Inclusion? {
        let (name, part) = written.holds("://") ? (written, "") : written.cut(at: ":") ?? (written, "")
        return include(name.trimmed, part: part, into: parent, at: place) { file in
            if part.isEmpty { return file.allLines }
            guard let lines = part.utf8.first!.isLetter ? file.section(part) : file.lines(numbered: part) else {
                noteMissing("the section '\(part)'", in: file, at: place)
                return nil
            }
            return dedents ? lines.dedented : lines
        }
    }
}

extension IncludedFile {
    fileprivate func section(_ name: String) -> [Line]? {
        let starts = index(named: "sections") {
            Dictionary(allLines.compactMap { line in line.text.sectionMark.map { ($0, line.number) } }) { first, _ in
                first
            }
        }
        guard let start = starts["start:" + name] else { return nil }
        let end = (start..<lineCount).first { line(at: $0).sectionMark == "end:" + name }
        return lines(start..<(end ?? lineCount)).filter { $0.text.sectionMark == nil }
    }

    /// - Parameter ranges: such as `1:3,7:`. A negative number counts from the end.
    fileprivate func lines(numbered ranges: String) -> [Line] {
        ranges.pieces(between: ",").flatMap { range in
            let ends = range.pieces(between: ":").map { Int32($0).map { $0 < 0 ? lineCount + Int($0) + 1 : Int($0) } }
            let start = max((ends[0] ?? 1) - 1, 0)
            return lines(start..<max((ends.count > 1 ? ends[1] : nil) ?? lineCount, start))
        }
    }
}
