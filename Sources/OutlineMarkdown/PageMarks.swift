import OutlineBytes

/// What a page's own fields say about publishing it, in the words of any of the usual tools.
package struct PageMarks: Sendable {
    package enum Withholding: Sendable, Equatable {
        /// Each has the mark as it was written.
        case draft(String)
        case secret(String)
        case unreadable(String)
        /// A key in front matter that cannot be read.
        case possible(String)
    }

    package private(set) var withholding: Withholding?
    /// Whether the author has chosen it, as a vault's notes are chosen.
    package private(set) var isChosen = false
    /// Whether only those who have its address should find it.
    package private(set) var isUnlisted = false
    package private(set) var isNoindex = false
    package private(set) var isUnsearched = false
    /// Whether the page has fields that cannot be read, and that a query therefore cannot see.
    package let isIncomplete: Bool

    /// The answer of each key that withholds a page, and whether that makes it a mere draft.
    private static let switches: [String: (withholds: Bool, isDraft: Bool)] = [
        "draft": (true, true), "published": (false, true), "private": (true, false), "publish": (false, false),
        "public": (false, false), "dg-publish": (false, false),
    ]

    static func isWithholdingKey(_ name: String) -> Bool { name == "password" || switches[name] != nil }

    package init(_ fields: [(name: String, value: String)], damage: BrokenFrontMatter? = nil) {
        isIncomplete = damage != nil
        withholding = damage?.withholdingKey.map(Withholding.possible)
        for (written, value) in fields + (damage?.listingMarks ?? []) where !value.isEmpty {
            let (name, answer) = (written.lowercased(), value.asSwitch)
            switch name {
            case "password": withhold(.secret("password"))
            case "unlisted", "hidden": isUnlisted = isUnlisted || answer != false
            case "noindex": isNoindex = isNoindex || answer != false
            case "robots": isNoindex = isNoindex || value.lowercased().holds("noindex")
            case "search": isUnsearched = isUnsearched || answer == false || value.lowercased() == "exclude"
            default: read(name, value: value, answer: answer)
            }
        }
    }

    private mutating func read(_ name: String, value: String, answer: Bool?) {
        guard let (withholds, isDraft) = Self.switches[name] else { return }
        let mark = "\(name): \(value.shortened(to: 40))"
        guard let answer else {
            // Blogs give the day under these keys.
            let isDate = name.hasPrefix("publish") && value.utf8.count(where: \.isDigit) >= 4
            return isDate ? () : withhold(.unreadable(mark))
        }
        if answer == withholds { return withhold(isDraft ? .draft(mark) : .secret(mark)) }
        if !withholds, !isDraft { isChosen = true }
    }

    /// Any other mark outweighs that of a draft, which naming the file overrides.
    private mutating func withhold(_ new: Withholding) {
        if case .draft = withholding ?? .draft("") { withholding = new }
    }
}
