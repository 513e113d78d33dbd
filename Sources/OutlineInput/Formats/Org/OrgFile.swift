import OutlineBytes
import OutlineCore

/// An Org file cut into sections, without those that are not for export.
struct OrgFile {
    struct Section {
        var line = 1
        /// 0 for the text before the first heading.
        var stars = 0
        var title = ""
        var isChecked: Bool?
        var isComment = false
        var tags: [String] = []
        var fields: [(name: String, value: String)] = []
        var id: String?
        var body: ArraySlice<TextLine> = []

        func field(_ name: String) -> String? { fields.first { $0.name.uppercased() == name }?.value }
    }

    private(set) var sections: [Section] = []
    /// The values of each `#+KEYWORD:`, by its name in lower case.
    private(set) var keywords: [String: [String]] = [:]
    /// Row ids, by each name that a link may give a heading.
    private(set) var targets: [String: String] = [:]
    /// Whether each TODO keyword means done.
    private var states = ["TODO": false, "DONE": true]

    init(_ text: ByteView, keepsComments: Bool) {
        let lines = Array(text.textLines)
        readKeywords(lines)
        let starts = lines.indices.filter { Self.stars(of: lines[$0].whole) > 0 }
        var top = Section(body: lines[..<(starts.first ?? lines.count)])
        Self.takeProperties(of: &top)
        sections = [top]
        for (start, end) in zip(starts, starts.dropFirst() + [lines.count]) {
            var section = heading(lines[start])
            section.body = lines[start + 1..<end]
            Self.takeProperties(of: &section)
            sections.append(section)
        }
        dropUnexported(keepsComments: keepsComments)
        nameSections()
    }

    private static func stars(of line: ByteView) -> Int {
        let count = line.skip(from: 0) { $0 == "*" }
        return line.at(count) == " " || (count > 1 && count == line.count) ? count : 0
    }

    static func keyword(in line: ByteView) -> (name: String, value: String)? {
        let colon = line.skip(from: 0) { $0 != ":" && !$0.isSpace }
        guard line.has("#+"), line.at(colon) == ":" else { return nil }
        return (line.part(2..<colon).lowercasedString, line.part(from: colon + 1).trimmed.string)
    }

    private mutating func readKeywords(_ lines: [TextLine]) {
        var isInBlock = false
        for line in lines {
            let content = line.content
            isInBlock =
                content.has("#+begin_") || (isInBlock && !content.has("#+end_") && Self.stars(of: line.whole) == 0)
            if !isInBlock, let (name, value) = Self.keyword(in: content) { keywords[name, default: []].append(value) }
        }
        for sequence in ["todo", "seq_todo", "typ_todo"].flatMap({ keywords[$0] ?? [] }) {
            let words = sequence.words.map { $0.before("(") }
            let firstDone = words.firstIndex(of: "|") ?? words.count - 1
            for (index, word) in words.enumerated() where word != "|" { states[word] = index >= firstDone }
        }
    }

    private func heading(_ line: TextLine) -> Section {
        var section = Section(line: line.number, stars: Self.stars(of: line.whole))
        var words = line.whole.part(from: section.stars).string.words[...]
        if let last = words.last, last.utf8.count > 2, last.hasPrefix(":"), last.hasSuffix(":"),
            last.allSatisfy({ $0.isLetter || $0.isNumber || ":_@#%-".contains($0) })
        {
            section.tags = words.removeLast().pieces(between: ":").filter { !$0.isEmpty }
        }
        if let state = words.first, let isDone = states[state] {
            section.isChecked = isDone
            if !["TODO", "DONE"].contains(words.removeFirst()) { section.fields.append(("State", state)) }
        }
        if let priority = words.first?.after(prefix: "[#")?.before(suffix: "]") {
            section.fields.append(("Priority", priority))
            words.removeFirst()
        }
        // Keywords that are set in Emacs, and not in the file, may come before it.
        let comment = words.prefix(2).firstIndex(of: "COMMENT")
        if let comment, words[..<comment].allSatisfy({ $0.allSatisfy(\.isUppercase) }) {
            section.isComment = true
            words.remove(at: comment)
        }
        section.title = words.joined(separator: " ")
        return section
    }

    /// Takes the planning line and the property drawer off the start of the body.
    private static func takeProperties(of section: inout Section) {
        let labels = ["SCHEDULED:": "Scheduled", "DEADLINE:": "Deadline", "CLOSED:": "Closed"]
        section.body = section.body.drop(while: \.isBlank)
        while let words = section.body.first?.content.string.words, words.first.flatMap({ labels[$0] }) != nil {
            for word in words {
                if let label = labels[word] {
                    section.fields.append((label, ""))
                } else {
                    section.fields[section.fields.count - 1].value += " " + word.filter { !"<>[]".contains($0) }
                }
            }
            section.body = section.body.dropFirst().drop(while: \.isBlank)
        }
        guard section.body.first?.content.spells(":properties:") == true,
            let end = section.body.firstIndex(where: { $0.content.spells(":end:") })
        else { return }
        for line in section.body[..<end].dropFirst() {
            guard
                let (name, value) = (line.content.string.replacingEach("\t", with: " ") + " ").after(prefix: ":")?.cut(
                    at: ": ")
            else { continue }
            section.fields.append((name, value.trimmed))
        }
        section.body = section.body[(end + 1)...]
    }

    private func tags(_ keyword: String) -> Set<String> {
        Set((keywords[keyword] ?? []).flatMap { $0.replacingEach(":", with: " ").words })
    }

    /// As in Emacs, once any heading is tagged for export, only such trees and their ancestors are.
    private mutating func dropUnexported(keepsComments: Bool) {
        let (excluded, selected) = (tags("exclude_tags").union(["noexport"]), tags("select_tags").union(["export"]))
        var nesting = Nesting()
        let hierarchy = Hierarchy(levels: sections.map { Int32(nesting.level(of: $0.stars)) })
        let chosen = sections.indices.filter { !selected.isDisjoint(with: sections[$0].tags) }
        var isWanted = [Bool](repeating: chosen.isEmpty, count: sections.count)
        for section in chosen where !isWanted[section] {
            for other in section..<hierarchy.end(of: section) { isWanted[other] = true }
            for other in sequence(first: section, next: hierarchy.parent).dropFirst().prefix(while: { !isWanted[$0] }) {
                isWanted[other] = true
            }
        }
        sections[0].tags = Array(tags("filetags"))
        var (kept, index) = ([Section](), 0)
        while index < sections.count {
            var section = sections[index]
            let isOut =
                !isWanted[index] || !excluded.isDisjoint(with: section.tags) || (section.isComment && !keepsComments)
            // Of an archived tree, only the heading is exported.
            let isArchived = section.tags.contains("ARCHIVE")
            if isArchived { section.body = [] }
            section.tags.removeAll(where: selected.contains)
            if !isOut { kept.append(section) }
            index = isOut || isArchived ? hierarchy.end(of: index) : index + 1
        }
        sections = kept
    }

    static func slug(_ text: String, with slugger: inout Slugger) -> String {
        let output = ByteBuffer()
        text.withBytes { slugger.write($0, to: output) }
        return output.string
    }

    /// A heading takes the id that its words make before any list item can, such as one in a list of contents.
    private mutating func nameSections() {
        var slugger = Slugger()
        let slugs = sections.map { Self.slug(OrgInline.words(of: $0.title), with: &slugger) }
        let counts = Dictionary(slugs.map { ($0, 1) }, uniquingKeysWith: +)
        for index in sections.indices.dropFirst() {
            let own = ["CUSTOM_ID", "ID"].compactMap { sections[index].field($0)?.nonEmpty }
            sections[index].id = own.first ?? (counts[slugs[index]] == 1 ? slugs[index] : nil)
            for name in own + [slugs[index]] where targets[name] == nil {
                targets[name] = sections[index].id ?? slugs[index]
            }
        }
    }
}
