import OutlineBytes
import OutlinePlatform

/// The `#+KEYWORD:` lines of an Org file, with those of its setup files in their places.
struct OrgKeywords {
    struct Keyword {
        let value: String
        let file: String
        let line: Int

        func failure(_ message: String) -> Diagnostic { Diagnostic(.error, message, file: file, line: line) }
    }

    /// The other files that were read.
    private(set) var paths: [String] = []
    private var keywords: [String: [Keyword]] = [:]
    private var visited = Set<String>()
    private let encoding: String?

    /// Blocks whose lines are only text.
    private static let verbatimBlocks: Set = ["src", "example", "export", "comment", "verse"]
    /// The text of an `#+INCLUDE` is not read, but what it withholds from the including file must hold.
    private static let takenFromIncludes: Set = [
        "options", "exclude_tags", "select_tags", "tags", "todo", "seq_todo", "typ_todo", "property", "macro",
    ]

    init(_ lines: [TextLine], path: String, encoding: String?) throws(Diagnostic) {
        self.encoding = encoding
        visited.insert(Files.resolved(path) ?? path)
        try read(lines, path: path, depth: 0, isIncluded: false)
    }

    /// Each value, by the keyword's name in lower case.
    subscript(name: String) -> [String] { all(name).map(\.value) }
    func all(_ name: String) -> [Keyword] { keywords[name] ?? [] }

    static func keyword(in line: ByteView) -> (name: String, value: String)? {
        guard line.has("#+"), case let colon = line.skip(from: 0, while: { $0 != ":" && !$0.isSpace }),
            line.at(colon) == ":"
        else { return nil }
        return (line.part(2..<colon).lowercasedString, line.part(from: colon + 1).trimmed.string)
    }

    private mutating func read(_ lines: [TextLine], path: String, depth: Int, isIncluded: Bool) throws(Diagnostic) {
        for (line, isCommented) in Self.settingLines(among: lines) {
            if let variable = OrgOptions.withholdingVariable(setIn: line.content) {
                let message =
                    "'\(variable)' may keep text from export, and only Emacs can apply it; "
                    + "say the same with #+OPTIONS, #+EXCLUDE_TAGS or #+SELECT_TAGS"
                throw Diagnostic(.error, message, file: path, line: line.number)
            }
            guard let (name, value) = Self.keyword(in: line.content) else { continue }
            let keyword = Keyword(value: value, file: path, line: line.number)
            switch name {
            case "setupfile" where !value.isEmpty:
                try read(Self.setupFile(namedBy: keyword), for: keyword, depth: depth + 1, isIncluded: isIncluded)
            case "include" where !isCommented:
                guard let file = Self.wholeFile(includedBy: keyword) else { continue }
                try read(file, for: keyword, depth: depth + 1, isIncluded: true)
            // Emacs deletes COMMENT trees first, so a `prop:t` in one shows nothing.
            case "options" where isCommented: continue
            case _ where isIncluded && !Self.takenFromIncludes.contains(name): continue
            default: keywords[name, default: []].append(keyword)
            }
        }
    }

    private mutating func read(_ path: String, for keyword: Keyword, depth: Int, isIncluded: Bool) throws(Diagnostic) {
        guard visited.insert(Files.resolved(path) ?? path).inserted else { return }
        guard depth <= Limits.includeDepth else {
            throw keyword.failure("setup files are nested past the limit of \(Limits.includeDepth)")
        }
        let source = try Source(path: path, encoding: encoding)
        defer { withExtendedLifetime(source) {} }
        paths.append(path)
        try read(Array(try source.text().textLines), path: path, depth: depth, isIncluded: isIncluded)
    }

    private static func setupFile(namedBy keyword: Keyword) throws(Diagnostic) -> String {
        let name = keyword.value.unquoted
        let (isRemote, path) = (name.holds("://"), path(of: name, beside: keyword.file))
        guard isRemote || !Files.isFile(path) else { return path }
        throw keyword.failure(
            "the setup file '\(name.before("?"))' is \(isRemote ? "remote" : "not found"), and may keep text from export; "
                + "save it beside this file and name that copy, or remove the #+SETUPFILE line")
    }

    private static func wholeFile(includedBy keyword: Keyword) -> String? {
        let quoted = keyword.value.after(prefix: "\"")?.cut(at: "\"")
        let (name, rest) = quoted ?? keyword.value.cut(at: " ") ?? (keyword.value, "")
        let path = path(of: name, beside: keyword.file)
        let isWhole = rest.trimmed.isEmpty || (rest.trimmed.hasPrefix(":") && !rest.holds(":lines"))
        return isWhole && Files.isFile(path) ? path : nil
    }

    private static func path(of name: String, beside file: String) -> String {
        Path.isAbsolute(name) ? name : Path.join(Path.folder(of: file), name)
    }

    /// The lines that start with `#` outside verbatim blocks, and whether each is in a COMMENT tree.
    private static func settingLines(among lines: [TextLine]) -> [(line: TextLine, isCommented: Bool)] {
        var found: [(line: TextLine, isCommented: Bool)] = []
        // A block that is not closed before the next heading is no block, so its lines are dropped only at its end.
        var block: (end: String, firstFound: Int)?
        var commentStars = Int.max
        for line in lines {
            let (content, stars) = (line.content, OrgSection.stars(of: line.whole))
            if stars > 0 {
                block = nil
                guard stars <= commentStars else { continue }
                let isComment = line.whole.find("COMMENT") != nil && OrgSection(heading: line, states: [:]).isComment
                commentStars = isComment ? stars : .max
            } else if let open = block, content.has("#+end_"), content.lowercasedString == open.end {
                found.removeLast(found.count - open.firstFound)
                block = nil
            } else if block == nil, content.has("#+begin_"),
                let kind = content.part(from: 8).lowercasedString.words.first, verbatimBlocks.contains(kind)
            {
                block = ("#+end_" + kind, found.count)
            } else if content.has("#") {
                found.append((line, commentStars != .max))
            }
        }
        return found
    }
}
