import OutlineBytes

extension Extension {
    /// `{{#include}}`, `{{#rustdoc_include}}`, `{{#playground}}` and `{{#title}}`, which work in code too.
    static let bookLinks = Extension(
        signs: ["{{#", "{{ #"],
        source: { source, parser in source.lines = parser.expandingBookLinks(in: parser.inclusion(of: source)) })
}

extension MarkdownParser {
    fileprivate func expandingBookLinks(in parent: Inclusion) -> [SourceText.Line] {
        var (fences, fence) = (FenceTracker(), "")
        return parent.lines.flatMap { line -> [SourceText.Line] in
            if !fences.isOpen { fence = line.text }
            let isFenced = line.text.withBytes { fences.isCode($0) }
            guard line.text.holds("{{") else { return [line] }
            let pieces = line.text.pieces(between: "{{")
            let margin = Self.margin(forIncludeAfter: pieces[0], inFence: isFenced ? fence : nil)
            var made = [(text: pieces[0], place: line.place)]
            for piece in pieces.dropFirst() {
                let (inner, after) = piece.cut(at: "}}") ?? ("", piece)
                let link = BookLink(inner)
                let escaped = link == nil ? nil : made[made.count - 1].text.before(suffix: "\\")
                guard escaped == nil, let link, let lines = lines(for: link, in: parent, at: line.place) else {
                    if escaped == nil, !isFenced, parent.trail.count == 1, let link,
                        line.text.withBytes({ $0.findOutsideCode("{{", from: 0) }) != nil
                    {
                        note(.unrendered("the preprocessor's '{{#\(link.name)}}'"), at: line.place)
                    }
                    made[made.count - 1].text = (escaped ?? made[made.count - 1].text) + "{{" + piece
                    continue
                }
                let head = made.removeLast()
                made += lines.isEmpty ? [head] : [(head.text + lines[0].text, lines[0].place)]
                made += Array(lines.dropFirst()).indented(by: margin)
                made[made.count - 1].text += after
            }
            return made
        }
    }

    /// What keeps the further lines of an include in the quotation, item or indented fence that it stands in.
    private static func margin(forIncludeAfter head: String, inFence fence: String?) -> String {
        if head.trimmed.isEmpty { return head }
        let margin = Margin(of: head)
        guard let fence else { return margin.isQuoted || margin.rest.isEmpty ? margin.continuation : "" }
        // Signs past those of the fence itself are code.
        let outer = Margin(of: fence)
        guard outer.isQuoted else { return "" }
        return head.after(prefix: outer.continuation)?.trimmed == "" ? head : outer.continuation
    }

    private func lines(for link: BookLink, in parent: Inclusion, at place: Place) -> [SourceText.Line]? {
        guard !link.argument.isEmpty else { return nil }
        if link.name == "title" {
            title = link.argument.squeezed
            return []
        }
        guard ["include", "rustdoc_include", "playground", "playpen"].contains(link.name) else { return nil }
        let (name, part) = link.target
        if link.name.hasPrefix("play") {
            guard let file = include(name, part: part, into: parent, at: place) else { return [] }
            return [("```rust", place)] + file.lines + [("```", place), ("", place)]
        }
        let file = include(name, part: part, into: parent, at: place) { file in
            lines(of: part, in: file, hidingOthers: link.name != "include", at: place)
        }
        return file.map(expandingBookLinks) ?? []
    }

    /// - Parameter hidingOthers: whether the rest of the file stays, as hidden lines of Rust.
    private func lines(of part: String, in file: IncludedFile, hidingOthers: Bool, at place: Place)
        -> [IncludedFile.Line]
    {
        let ends = part.pieces(between: ":")
        let isAnchor = !ends[0].isEmpty && Int(ends[0]) == nil
        var chosen: [IncludedFile.Line]
        if isAnchor {
            let ranges = file.anchors[ends[0]] ?? []
            if ranges.isEmpty { noteMissing("the anchor '\(ends[0])'", in: file, at: place) }
            chosen = ranges.flatMap { file.lines($0) }
        } else {
            let (first, last) = (max(Int(ends[0]) ?? 1, 1), Int(ends[ends.count > 1 ? 1 : 0]) ?? .max)
            if first > file.lineCount { noteMissing("line \(first)", in: file, at: place) }
            chosen = file.lines(first - 1..<max(last, first - 1))
        }
        if hidingOthers {
            let shown = Set(chosen.map(\.number))
            chosen = file.allLines.map { shown.contains($0.number) ? $0 : ("# " + $0.text, $0.number) }
        }
        return isAnchor ? chosen.filter { $0.text.anchorMark == nil } : chosen
    }
}

/// What stands between `{{` and `}}`.
private struct BookLink {
    let name: String
    let argument: String

    init?(_ text: String) {
        guard let rest = text.trimmed.after(prefix: "#")?.trimmed, let name = rest.words.first else { return nil }
        (self.name, argument) = (name, rest.after(prefix: name)?.trimmed ?? "")
    }

    /// The path, which needs double quotes if it has spaces, and the range or anchor after its colon.
    var target: (path: String, part: String) {
        argument.withBytes { text in
            guard text.at(0) == "\"" else { return argument.words[0].cut(at: ":") ?? (argument.words[0], "") }
            var (path, index) = ([UInt8](), 1)
            while index < text.count, text[index] != "\"" {
                // Any other backslash is part of the path.
                if text.has("\\\"", at: index) || text.has("\\\\", at: index) { index += 1 }
                path.append(text[index])
                index += 1
            }
            let name = String(decoding: path, as: UTF8.self)
            guard text.at(index + 1) == ":" else { return name.cut(at: ":") ?? (name, "") }
            return (name, text.part(from: index + 2).string.words.first ?? "")
        }
    }
}

extension IncludedFile {
    /// The lines from each `ANCHOR:` to its `ANCHOR_END:`, or to the end of the file.
    fileprivate var anchors: [String: [Range<Int>]] {
        index(named: "anchors") {
            var (ranges, open) = ([String: [Range<Int>]](), [String: Int]())
            for (text, number) in allLines {
                guard let (opens, name) = text.anchorMark else { continue }
                if opens {
                    open[name] = open[name] ?? number
                } else if let start = open.removeValue(forKey: name) {
                    ranges[name, default: []].append(start..<number)
                }
            }
            for (name, start) in open { ranges[name, default: []].append(start..<lineCount) }
            return ranges
        }
    }
}

extension String {
    fileprivate var anchorMark: (opens: Bool, name: String)? {
        guard let rest = cut(at: "ANCHOR:")?.after ?? cut(at: "ANCHOR_END:")?.after else { return nil }
        let name = String(rest.trimmed.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" })
        return name.isEmpty ? nil : (!holds("ANCHOR_END:"), name)
    }
}
