import OutlineBytes

/// What decides, while one Org file is read, which of the text under its headings Emacs would export.
final class OrgExport {
    let options: OrgOptions
    /// What each macro stands for, by its name in lower case.
    let macros: [String: String]
    var withholdsText = false
    /// The labels of the footnotes that exported text refers to. No others are exported.
    var citedFootnotes = Set<String>()
    /// The names of the code blocks whose results are not exported, wherever those stand.
    var hiddenResults = Set<String>()
    /// The line of the first code whose `:exports` could not be read.
    private(set) var lineOfUnreadExports: Int?
    /// The line of the heading or block being read.
    var line = 1
    private var headerArguments = OrgHeaderArguments()

    /// - Parameters:
    ///   - options: The file's `#+OPTIONS:`.
    ///   - macros: The values of `#+MACRO:`.
    init(options: OrgOptions, macros: [String]) {
        self.options = options
        let pairs = macros.map { $0.squeezed.cut(at: " ") ?? ($0, "") }
        self.macros = Dictionary(pairs.map { ($0.0.lowercased(), $0.1) }) { $1 }
    }

    func begin(_ section: OrgSection) { (line, headerArguments) = (section.line, section.headerArguments) }

    /// Whether something that the file has is shown. If not, the file withholds text.
    func allows(_ isShown: Bool) -> Bool {
        if !isShown { withholdsText = true }
        return isShown
    }

    func allows(_ item: OrgOptions.Item) -> Bool { allows(options.shows(item)) }

    func exports(language: String, own: String, usual: String) -> (code: Bool, results: Bool) {
        if let parts = headerArguments.exports(language: language, own: own, usual: usual) { return parts }
        lineOfUnreadExports = lineOfUnreadExports ?? line
        return (false, false)
    }

    /// `<:nil` hides only the timestamps of a paragraph that holds nothing else.
    func withoutLoneTimestamps(_ paragraph: String) -> String {
        let choice = options[.timestamps]
        guard [.off, .symbol("active"), .symbol("inactive")].contains(choice) else { return paragraph }
        return paragraph.withBytes { text in
            var (kept, index) = ([String](), text.skipSpaces(from: 0))
            while index < text.count {
                let isActive = text[index] == "<"
                let end = text.offset(of: isActive ? ">" : "]", from: index)
                let isDate = text.at(index + 1).isDigit && text.at(index + 5) == "-"
                guard isActive || text[index] == "[", isDate || text.has("<%%(", at: index), end < text.count else {
                    return paragraph
                }
                if allows(choice == .symbol(isActive ? "active" : "inactive")) {
                    kept.append(text.part(index..<end + 1).string)
                }
                index = text.skip(from: end + 1) { $0.isSpace || $0 == "-" }
            }
            return kept.joined(separator: " ")
        }
    }
}
