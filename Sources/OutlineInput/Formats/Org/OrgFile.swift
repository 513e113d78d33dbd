import OutlineBytes
import OutlineCore

/// An Org file cut into sections, without those that are not for export.
struct OrgFile {
    private(set) var sections: [OrgSection] = []
    let keywords: OrgKeywords
    let export: OrgExport
    /// Row ids, by each name that a link may give a heading.
    private(set) var targets: [String: String] = [:]

    init(_ source: Source, options: ReadOptions) throws(Diagnostic) {
        let lines = Array(try source.text().textLines)
        keywords = try OrgKeywords(lines, path: source.name, encoding: options.encoding)
        export = OrgExport(options: try OrgOptions(keywords.all("options")), macros: keywords["macro"])
        let pruning = OrgPruning(keywords: keywords, options: export.options, keepsComments: options.keepsComments)
        guard !pruning.excludesFile else {
            let message = "#+FILETAGS keeps this whole file from export"
            throw Diagnostic(.error, message, file: source.name, line: 1, kind: Document.withheldFileKind)
        }
        (sections, export.withholdsText) = pruning.prune(sections(of: lines))
        inheritHeaderArguments()
        nameSections()
    }

    /// Whether each TODO keyword means done.
    private var states: [String: Bool] {
        var states = ["TODO": false, "DONE": true]
        for sequence in ["todo", "seq_todo", "typ_todo"].flatMap({ keywords[$0] }) {
            let words = sequence.words.map { $0.before("(") }
            let firstDone = words.firstIndex(of: "|") ?? words.count - 1
            for (index, word) in words.enumerated() where word != "|" { states[word] = index >= firstDone }
        }
        return states
    }

    private func sections(of lines: [TextLine]) -> [OrgSection] {
        let (starts, states) = (lines.indices.filter { OrgSection.stars(of: lines[$0].whole) > 0 }, states)
        var sections = [OrgSection()]
        sections[0].take(lines[..<(starts.first ?? lines.count)])
        sections[0].headerArguments.apply(
            keywords["property"].compactMap { $0.squeezed.cut(at: " ").map { ($0.before, $0.after) } })
        for (start, end) in zip(starts, starts.dropFirst() + [lines.count]) {
            var section = OrgSection(heading: lines[start], states: states)
            section.take(lines[start + 1..<end])
            sections.append(section)
        }
        return sections
    }

    private mutating func inheritHeaderArguments() {
        var ancestors: [Int] = []
        for index in sections.indices {
            while let last = ancestors.last, sections[last].stars >= sections[index].stars { ancestors.removeLast() }
            var arguments = sections[ancestors.last ?? index].headerArguments
            arguments.apply(sections[index].properties)
            sections[index].headerArguments = arguments
            ancestors.append(index)
        }
    }

    static func slug(_ text: String, with slugger: inout Slugger) -> String {
        let output = ByteBuffer()
        text.withBytes { slugger.write($0, to: output) }
        return output.string
    }

    /// A heading takes the id that its words make before any list item can, such as one in a list of contents.
    private mutating func nameSections() {
        var slugger = Slugger()
        let slugs = sections.map { section in
            export.begin(section)
            return Self.slug(OrgInline.words(of: export.text(of: section.title, isForID: true)), with: &slugger)
        }
        let counts = Dictionary(slugs.map { ($0, 1) }, uniquingKeysWith: +)
        for index in sections.indices.dropFirst() {
            let own = ["CUSTOM_ID", "ID"].compactMap { sections[index].property($0)?.nonEmpty }
            sections[index].id = own.first ?? (counts[slugs[index]] == 1 ? slugs[index] : nil)
            for name in own + [slugs[index]] where targets[name] == nil {
                targets[name] = sections[index].id ?? slugs[index]
            }
        }
    }
}
