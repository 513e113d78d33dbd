import OutlineBytes
import OutlineCore
import OutlineMarkdown

/// Turns what Roam and Logseq add to Markdown into Markdown.
struct BlockSyntax {
    let isRoam: Bool
    /// The text of each block, by its id.
    var blocks: [String: String] = [:]
    /// The row id of each page, by its name in lower case.
    private var pages: [String: String] = [:]

    init(isRoam: Bool) { self.isRoam = isRoam }

    mutating func addPage(named name: String, id: String?) {
        var slugger = Slugger()
        pages[name.lowercased()] = id ?? String.build { output in name.withBytes { slugger.write($0, to: output) } }
    }

    private static let roamMarkers: KeyValuePairs<String, Bool> = [
        "{{[[TODO]]}}": false, "{{TODO}}": false, "{{[[DONE]]}}": true, "{{DONE}}": true,
    ]

    /// A task's state, and its text without the marker.
    func task(in text: String) -> (isChecked: Bool, rest: String)? {
        guard isRoam else { return Extension.logseqTask(in: text) }
        for (marker, isChecked) in Self.roamMarkers {
            if let rest = text.after(prefix: marker) { return (isChecked, rest.trimmed) }
        }
        return nil
    }

    /// A block's first line is its title, unless it starts some code.
    func parts(of block: String) -> (title: String, note: String, isChecked: Bool?, properties: [(String, String)]) {
        let task = task(in: block)
        var (lines, properties, isInLog, isInCode) = ([String](), [(String, String)](), false, false)
        for line in (task?.rest ?? block).pieces(between: "\n") {
            if line.pieces(between: "```").count == 2 { isInCode.toggle() }
            isInLog = isInLog || line.trimmed == ":LOGBOOK:"
            if !isRoam, !isInCode, let property = line.trimmed.withBytes(Extension.property) {
                properties.append(property)
            } else if !isInLog {
                lines.append(line)
            }
            isInLog = isInLog && line.trimmed != ":END:"
        }
        let title = lines.first?.hasPrefix("```") == false ? lines.removeFirst() : ""
        var note = lines.joined(separator: "\n")
        // Roam closes a fence on the last line of the code.
        if isRoam, let code = note.before(suffix: "```"), !code.hasSuffix("\n") { note = code + "\n```" }
        return (markdown(title), markdown(note), task?.isChecked, properties)
    }

    /// - Parameter isQuoted: whether the text stands for a reference to its block, and so can hold no link.
    func markdown(_ text: String, isQuoted: Bool = false) -> String {
        text.withBytes { text in
            String.build { output in
                var (index, unclosed) = (0, Set<String>())
                while index < text.count {
                    guard Self.signs.contains(text[index]),
                        let (replacement, end) = rewrite(text, at: index, isQuoted: isQuoted, unclosed: &unclosed)
                    else {
                        output.append(text[index])
                        index += 1
                        continue
                    }
                    output.append(replacement)
                    index = end
                }
            }
        }
    }

    private static let signs = ByteSet("`[]({^_#")
    private static let inLabel = Escaping(["[": "\\[", "]": "\\]"])

    /// A link's label cannot hold another link. Code stays as it is.
    private static func asLabel(_ text: String) -> String {
        text.pieces(between: "`").enumerated().map { $0.isMultiple(of: 2) ? inLabel($1) : $1 }.joined(separator: "`")
    }

    /// - Parameter unclosed: closers that are known not to follow, which keeps a long text linear.
    private func rewrite(_ text: ByteView, at index: Int, isQuoted: Bool, unclosed: inout Set<String>) -> (String, Int)?
    {
        func inside(_ opener: StaticString, _ closer: String) -> (text: String, end: Int)? {
            guard text.has(opener, at: index), !unclosed.contains(closer) else { return nil }
            let start = index + opener.utf8CodeUnitCount
            guard let end = text.find(closer, from: start) else {
                unclosed.insert(closer)
                return nil
            }
            return end - start > 2000 && opener.utf8Start[0] != "`"
                ? nil : (text.part(start..<end).string, end + closer.utf8.count)
        }
        func link(_ label: String, to id: String?) -> String {
            isQuoted ? label : id.map { "[\(label)](#\($0.percentEncoded))" } ?? label
        }
        func quote(_ id: String) -> String? {
            guard !isQuoted, let block = blocks[id]?.before("\n") else { return nil }
            if !isRoam, block.withBytes(Extension.property) != nil { return link("↗", to: id) }
            let words = (task(in: block)?.rest ?? block).drop { $0 == "#" }
            return link(Self.asLabel(markdown(String(words).trimmed.shortened(to: 1000), isQuoted: true)), to: id)
        }
        if let (_, end) = inside("```", "```") ?? inside("`", "`") { return (text.part(index..<end).string, end) }
        if let (name, end) = inside("]([[", "]])") {
            return pages[name.lowercased()].map { ("](#\($0.percentEncoded))", end) } ?? ("] (\(name))", end)
        }
        if let (id, end) = inside("](((", ")))") { return (blocks[id] == nil ? "]" : "](#\(id.percentEncoded))", end) }
        if let (name, end) = inside("#[[", "]]") {
            return (link("#" + Self.inLabel(name), to: pages[name.lowercased()]), end)
        }
        if let (name, end) = inside("[[", "]]"), !name.holds("[[") {
            return (link(Self.inLabel(name), to: pages[name.lowercased()]), end)
        }
        if let (id, end) = inside("((", "))"), let quoted = quote(id) { return (quoted, end) }
        if let (macro, end) = inside("{{", "}}") {
            let target = ["[[embed]]:", "embed:", "embed "].lazy.compactMap(macro.after(prefix:)).first
            return (
                target.map { markdown($0.trimmed, isQuoted: isQuoted) }
                    ?? "{{\(macro.replacingEach("[[", with: "").replacingEach("]]", with: ""))}}", end
            )
        }
        if let (words, end) = inside("^^", "^^") { return ("<mark>\(markdown(words, isQuoted: isQuoted))</mark>", end) }
        if isRoam, !text.at(index - 1).isLetterOrDigit, text.at(index - 1) != "/", let (words, end) = inside("__", "__")
        {
            return ("<i>\(markdown(words, isQuoted: isQuoted))</i>", end)
        }
        return nil
    }
}
