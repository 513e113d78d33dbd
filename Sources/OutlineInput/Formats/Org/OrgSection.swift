import OutlineBytes

/// A heading of an Org file with the lines under it, or the lines before the first heading.
struct OrgSection {
    typealias Pair = (name: String, value: String)

    var line = 1
    /// 0 for the text before the first heading.
    var stars = 0
    var title = ""
    var task: (keyword: String, isDone: Bool)?
    var priority: String?
    var isComment = false
    var tags: [String] = []
    var planning: [Pair] = []
    var properties: [Pair] = []
    var headerArguments = OrgHeaderArguments()
    var id: String?
    var body: ArraySlice<TextLine> = []

    init() {}

    /// - Parameter states: whether each TODO keyword means done.
    init(heading: TextLine, states: [String: Bool]) {
        (line, stars) = (heading.number, Self.stars(of: heading.whole))
        var words = heading.whole.part(from: stars).string.words[...]
        if let last = words.last, last.utf8.count > 2, last.hasPrefix(":"), last.hasSuffix(":"),
            last.allSatisfy({ $0.isLetter || $0.isNumber || ":_@#%-".contains($0) })
        {
            tags = words.removeLast().pieces(between: ":").filter { !$0.isEmpty }
        }
        if let keyword = words.first, let isDone = states[keyword] { task = (words.removeFirst(), isDone) }
        priority = words.first?.after(prefix: "[#")?.before(suffix: "]")
        if priority != nil { words.removeFirst() }
        // Keywords that are set in Emacs, and not in the file, may come before it.
        let comment = words.prefix(2).firstIndex(of: "COMMENT")
        if let comment, words[..<comment].allSatisfy({ $0.allSatisfy(\.isUppercase) }) {
            isComment = true
            words.remove(at: comment)
        }
        title = words.joined(separator: " ")
    }

    static func stars(of line: ByteView) -> Int {
        let count = line.skip(from: 0) { $0 == "*" }
        return line.at(count) == " " || (count > 1 && count == line.count) ? count : 0
    }

    func property(_ name: String) -> String? { properties.first { $0.name.uppercased() == name }?.value }

    /// Takes the planning line and the property drawer off the start of the lines, and the rest as the body.
    mutating func take(_ lines: ArraySlice<TextLine>) {
        let labels = ["SCHEDULED:": "Scheduled", "DEADLINE:": "Deadline", "CLOSED:": "Closed"]
        body = lines.drop(while: \.isBlank)
        while let words = body.first?.content.string.words, words.first.flatMap({ labels[$0] }) != nil {
            for word in words {
                if let label = labels[word] {
                    planning.append((label, ""))
                } else {
                    planning[planning.count - 1].value += " " + word.filter { !"<>[]".contains($0) }
                }
            }
            body = body.dropFirst().drop(while: \.isBlank)
        }
        // The file's own drawer may follow comments.
        let drawer = stars == 0 ? body.drop { $0.content.has("# ") } : body
        guard drawer.first?.content.spells(":properties:") == true,
            let end = drawer.firstIndex(where: { $0.content.spells(":end:") })
        else { return }
        for line in drawer[..<end].dropFirst() {
            let text = line.content.string.replacingEach("\t", with: " ") + " "
            if let (name, value) = text.after(prefix: ":")?.cut(at: ": ") { properties.append((name, value.trimmed)) }
        }
        if drawer.startIndex == body.startIndex { body = body[(end + 1)...] }
    }
}
