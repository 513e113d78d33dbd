import OutlineBytes

extension Extension {
    /// Spells Logseq's own forms as the rest of the dialect reads them: task words, block references and embeds.
    static let logseq = Extension(source: { source, parser in
        LogseqHiding(properties: [], isLogseq: true).apply(to: &source)
        if source.text.holds("#+") {
            let lines = source.lines
            source.lines = zip(LogseqBlocks.spelled(lines.map(\.text)), lines).map { ($0, $1.place) }
        }
        var (fences, isInDrawer) = (FenceTracker(), false)
        source.lines = source.lines.compactMap { line in
            if line.text.withBytes({ fences.isCode($0) }) { return line }
            let word = line.text.trimmed
            defer { isInDrawer = word == ":LOGBOOK:" || (isInDrawer && word != ":END:") }
            if isInDrawer || word == ":LOGBOOK:" { return nil }
            if let kind = word.cut(at: "#+BEGIN_")?.after.words.first {
                parser.note(.unrendered("the frame of '#+BEGIN_\(kind)'"), at: line.place)
            }
            if word.holds("#+BEGIN_") || word.hasPrefix("#+END_") {
                return word.hasPrefix("-") ? (line.text.indentation + "-", line.place) : nil
            }
            var text = line.text.replacingEach("#[[", with: "[[")
            if let task = text.trimmed.after(prefix: "- ").flatMap(logseqTask) {
                text = line.text.indentation + (task.isChecked ? "- [x] " : "- [ ] ") + task.rest
            }
            return (parser.spellingReferences(in: text, at: line.place), line.place)
        }
    })

    /// Whether a property only tells Logseq how to draw its block.
    package static func isLogseqSetting(_ property: String) -> Bool {
        ["logseq.", "card-", "query-", "background-color", "heading"].contains(where: property.hasPrefix)
    }

    /// A task's state, and its text without the word for it. Words that say more than a checkbox can stay.
    package static func logseqTask(in text: String) -> (isChecked: Bool, rest: String)? {
        guard let (word, rest) = text.cut(at: " ") else { return nil }
        return switch word {
        case "TODO", "LATER": (false, rest.trimmed)
        case "DONE": (true, rest.trimmed)
        case "DOING", "NOW", "IN-PROGRESS", "WAITING", "WAIT": (false, text)
        case "CANCELED", "CANCELLED": (true, text)
        default: nil
        }
    }
}

extension MarkdownParser {
    fileprivate func spellingReferences(in line: String, at place: Place) -> String {
        func block(_ id: String) -> NamedTarget? { resolver?.target(named: "((\(id)))", from: path) }
        let spelled = line.replacingOutsideCode(from: "{{", to: "}}") { macro in
            guard let what = macro.after(prefix: "embed ")?.trimmed else {
                note(.unrendered("the macro '{{\(macro.words.first ?? "")}}'"), at: place)
                return nil
            }
            return what.after(prefix: "((")?.before(suffix: "))").map { "![[((\($0)))#^\($0)]]" } ?? "!" + what
        }
        guard !spelled.holds("![[((") else { return spelled }
        return spelled.replacingOutsideCode(from: "((", to: "))") { id in
            guard id.utf8.count == 36 else { return nil }
            guard let target = block(id), let address = target.address else {
                note(.unrendered("a reference to a block that is missing or not published"), at: place)
                return nil
            }
            // A block that starts with a property or a comment has no words to show, and those may be hidden.
            let isWordless = target.title.withBytes { Extension.property(in: $0) != nil || $0.has("#+begin_") }
            return "[\(isWordless ? "↗" : target.title.filter { $0 != "[" && $0 != "]" })](\(address)#\(id))"
        }
    }
}

extension String {
    fileprivate func replacingOutsideCode(from opener: String, to closer: String, _ change: (String) -> String?)
        -> String
    {
        withBytes { text in
            var (made, index) = ("", 0)
            while let start = text.findOutsideCode(opener, from: index), let end = text.find(closer, from: start + 2) {
                made +=
                    text.part(index..<start).string
                    + (change(text.part(start + 2..<end).string) ?? text.part(start..<end + 2).string)
                index = end + 2
            }
            return made + text.part(from: index).string
        }
    }
}
