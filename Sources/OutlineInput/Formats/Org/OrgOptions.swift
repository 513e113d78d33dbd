import OutlineBytes

/// The items of `#+OPTIONS:` that leave something out of an export, as in `d:(not "NOTES") tasks:nil`.
struct OrgOptions {
    enum Value: Equatable {
        case off
        /// `t`, `todo`, `headline` and the like.
        case symbol(String)
        case only([String])
        case allBut([String])
    }

    /// The raw value is the item's name in the file.
    enum Item: String {
        case archivedTrees = "arch"
        case author
        case drawers = "d"
        case entities = "e"
        case fixedWidth = ":"
        case footnotes = "f"
        case inlineTasks = "inline"
        case latex = "tex"
        case planning = "p"
        case priority = "pri"
        case properties = "prop"
        case statistics = "stat"
        case tables = "|"
        case tags, tasks
        case timestamps = "<"
        case title
        case todoKeywords = "todo"
    }

    /// Emacs also hides planning and priorities unless asked. They are an outline's fields, so here they show.
    private var values: [Item: Value] = [.properties: .off, .archivedTrees: .symbol("headline")]

    init(_ keywords: [OrgKeywords.Keyword]) throws(Diagnostic) {
        for keyword in keywords {
            for (name, written) in keyword.value.withBytes(Self.items) {
                guard let item = Item(rawValue: name) else { continue }
                guard let value = Self.value(written) else {
                    throw keyword.failure(
                        "cannot tell what the option '\(name):' keeps from export; "
                            + "write t, nil or a list such as (\"ONE\" \"TWO\")")
                }
                values[item] = value
            }
        }
    }

    subscript(item: Item) -> Value { values[item] ?? .symbol("t") }
    func shows(_ item: Item) -> Bool { values[item] != .off }

    /// Whether the drawer or property of this name is exported.
    func shows(_ item: Item, named name: String) -> Bool {
        let isNamed = { (other: String) in other.lowercased() == name.lowercased() }
        return switch self[item] {
        case .off: false
        case .symbol: true
        case .only(let names): names.contains(where: isNamed)
        case .allBut(let names): item == .drawers && !names.contains(where: isNamed)
        }
    }

    func showsTask(_ keyword: String, isDone: Bool) -> Bool {
        switch self[.tasks] {
        case .off, .allBut: false
        case .symbol(let kind): kind != (isDone ? "todo" : "done")
        case .only(let keywords): keywords.contains(keyword)
        }
    }

    private static func items(in line: ByteView) -> [(name: String, value: String)] {
        var (items, index) = ([(name: String, value: String)](), line.skipSpaces(from: 0))
        while index < line.count {
            // A name may itself be a colon.
            let colon = line.skip(from: index + 1) { $0 != ":" && !$0.isSpace }
            var end = colon
            if line.at(colon) == ":" {
                let isList = line.at(colon + 1) == "("
                end =
                    isList
                    ? min(line.offset(of: ")", from: colon) + 1, line.count) : line.skip(from: colon) { !$0.isSpace }
                items.append((line.part(index..<colon).lowercasedString, line.part(colon + 1..<end).string))
            }
            index = line.skipSpaces(from: end)
        }
        return items
    }

    private static func value(_ written: String) -> Value? {
        guard written.hasPrefix("(") else {
            let isSymbol = !written.isEmpty && written.utf8.allSatisfy { $0.isLetterOrDigit || $0 == "-" }
            return written == "nil" ? .off : isSymbol ? .symbol(written) : nil
        }
        guard let parts = written.after(prefix: "(")?.before(suffix: ")")?.pieces(between: "\""),
            !parts.count.isMultiple(of: 2)
        else { return nil }
        let names = stride(from: 1, to: parts.count, by: 2).map { parts[$0] }
        switch stride(from: 0, to: parts.count, by: 2).flatMap({ parts[$0].words }) {
        case []: return names.isEmpty ? .off : .only(names)
        case ["not"]: return .allBut(names)
        default: return nil
        }
    }

    /// The variable of Emacs's that a `#+BIND:` line or a file's local variables set, if it may withhold something.
    static func withholdingVariable(setIn line: ByteView) -> String? {
        guard line.find("org-export-") != nil, line.has("#+bind:") || line.has("# ") else { return nil }
        let words = line.string.replacingEach(";", with: " ").words
        let isSetting = line.has("#+bind:") || words.contains("-*-") || words.dropFirst().first?.hasSuffix(":") == true
        guard isSetting else { return nil }
        for (word, value) in zip(words, words.dropFirst()) where value != "t" {
            let name = word.before(suffix: ":") ?? word
            if withholdingVariables.contains(name) { return name }
        }
        return nil
    }

    private static let withholdingVariables = Set(
        """
        exclude-tags select-tags with-archived-trees with-author with-drawers with-fixed-width with-footnotes
        with-inlinetasks with-latex with-planning with-priority with-tables with-tags with-tasks with-timestamps
        with-title with-todo-keywords
        """.words.map { "org-export-" + $0 })
}
