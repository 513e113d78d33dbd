import OutlineBytes

extension Extension {
    /// `{{#include}}`, `{{#rustdoc_include}}`, `{{#playground}}` and `{{#title}}`, which work in code too.
    static let bookLinks = Extension(
        signs: ["{{#", "{{ #"],
        source: { source, parser in source.lines = parser.expandingBookLinks(in: parser.inclusion(of: source)) })
}

extension MarkdownParser {
    fileprivate func expandingBookLinks(in parent: Inclusion) -> [SourceText.Line] {
        var fences = FenceTracker()
        return parent.lines.flatMap { line -> [SourceText.Line] in
            let isCode = line.text.withBytes { fences.isCode($0) } || parent.trail.count > 1
            guard line.text.holds("{{") else { return [line] }
            let pieces = line.text.pieces(between: "{{")
            var made = [(text: pieces[0], place: line.place)]
            for piece in pieces.dropFirst() {
                let (inner, after) = piece.cut(at: "}}") ?? ("", piece)
                let words = inner.trimmed.after(prefix: "#")?.words ?? []
                let escaped = words.isEmpty ? nil : made[made.count - 1].text.before(suffix: "\\")
                guard escaped == nil, !words.isEmpty, let lines = bookLink(words, in: parent, at: line.place) else {
                    if escaped == nil, !isCode, let name = words.first,
                        line.text.withBytes({ $0.findOutsideCode("{{", from: 0) }) != nil
                    {
                        note(.unrendered("the preprocessor's '{{#\(name)}}'"), at: line.place)
                    }
                    made[made.count - 1].text = (escaped ?? made[made.count - 1].text) + "{{" + piece
                    continue
                }
                let head = made.removeLast()
                made += lines.isEmpty ? [head] : [(head.text + lines[0].text, lines[0].place)]
                // In an indented fence, the included lines belong at its depth.
                made += Array(lines.dropFirst()).indented(by: head.text.trimmed.isEmpty ? head.text : "")
                made[made.count - 1].text += after
            }
            return made
        }
    }

    private func bookLink(_ words: [String], in parent: Inclusion, at place: Place) -> [SourceText.Line]? {
        guard words.count > 1 else { return nil }
        if words[0] == "title" {
            title = words.dropFirst().joined(separator: " ")
            return []
        }
        guard ["include", "rustdoc_include", "playground", "playpen"].contains(words[0]) else { return nil }
        let (name, part) = words[1].cut(at: ":") ?? (words[1], "")
        guard var file = include(name, part: part, into: parent, at: place) else { return [] }
        if words[0].hasPrefix("play") { return [("```rust", place)] + file.lines + [("```", place), ("", place)] }
        let ends = part.pieces(between: ":")
        let isAnchor = !ends[0].isEmpty && Int(ends[0]) == nil
        let (first, last) = (Int(ends[0]) ?? 1, Int(ends[ends.count > 1 ? 1 : 0]) ?? .max)
        var (number, isInside, isFound) = (0, false, !isAnchor)
        file.lines = file.lines.compactMap { line in
            number += 1
            if isAnchor, let (opens, anchor) = line.text.anchorMark {
                if anchor == ends[0] { (isInside, isFound) = (opens, isFound || opens) }
                return nil
            }
            if isAnchor ? isInside : number >= first && number <= last { return line }
            return words[0] == "include" ? nil : ("# " + line.text, line.place)
        }
        if !isFound { noteMissing("the anchor '\(ends[0])'", in: file, at: place) }
        if !isAnchor, first > number { noteMissing("line \(first)", in: file, at: place) }
        return expandingBookLinks(in: file)
    }
}

extension String {
    fileprivate var anchorMark: (opens: Bool, name: String)? {
        guard let rest = cut(at: "ANCHOR:")?.after ?? cut(at: "ANCHOR_END:")?.after else { return nil }
        let name = String(rest.trimmed.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" })
        return name.isEmpty ? nil : (!holds("ANCHOR_END:"), name)
    }
}
