import OutlineBytes

/// Takes out of a text what Logseq does not show: `#+BEGIN_COMMENT` blocks and hidden properties.
///
/// It works on the source, so that neither embeds nor row ids can bring them back.
package struct LogseqHiding: Sendable {
    private let hiddenNames: Set<String>
    /// If the text is not known to be Logseq's, only a comment in a list is one, and no property is Logseq's own.
    private let isLogseq: Bool

    package init(properties: Set<String>, isLogseq: Bool) {
        (hiddenNames, self.isLogseq) = (Set(properties.map(Self.normalized)), isLogseq)
    }

    private static let builtIn = Set(
        """
        custom-id created-at updated-at last-modified-at ls-type hl-type hl-page hl-stamp hl-color hl-value filters
        exclude-from-graph-view todo doing now later done wait waiting canceled cancelled started in-progress
        """.words)
    /// A page's properties that decide whether and how it is published. They are never on it.
    private static let marks = Set(
        "title public publish published draft private password unlisted hidden noindex search".words)

    private static func normalized(_ name: String) -> String { name.lowercased().replacingEach("_", with: "-") }

    /// Whether a property is one that the author has chosen to hide.
    package func isChosen(_ property: String, ofPage: Bool) -> Bool {
        guard !hiddenNames.isEmpty, case let name = Self.normalized(property), hiddenNames.contains(name) else {
            return false
        }
        return name != "id" && name != "collapsed" && !(ofPage && Self.marks.contains(name))
    }

    package func hides(_ property: String, ofPage: Bool) -> Bool {
        isChosen(property, ofPage: ofPage) || (isLogseq && Self.builtIn.contains(Self.normalized(property)))
    }

    /// Whether a text has a comment or a property that its author hides.
    package func withholds(from text: ByteView) -> Bool {
        guard text.find("#+") != nil || !hiddenNames.isEmpty else { return false }
        return shown(SourceText(text).lines).withholdsText
    }

    /// The text of one block, as the JSON export has it.
    package func shown(_ block: String) -> String {
        guard block.holds("#+") || block.holds("::") || block.holds(":END:") else { return block }
        return shown(block.withBytes { SourceText($0).lines }, startsPage: false).lines.map(\.text).joined(
            separator: "\n")
    }

    fileprivate var name: String { "\(isLogseq) \(hiddenNames.sorted())" }
    var pass: Extension { Extension(signs: ["#+", "::", ":END:"], source: { source, _ in apply(to: &source) }) }

    func apply(to source: inout SourceText) {
        let (all, kept) = (source.lines, shown(source.lines).lines)
        if kept.count != all.count || zip(kept, all).contains(where: { $0.text != $1.text }) { source.lines = kept }
    }

    private func shown(_ lines: [SourceText.Line], startsPage: Bool = true) -> (
        lines: [SourceText.Line], withholdsText: Bool
    ) {
        var (kept, fences, withholdsText) = (KeptLines(), FenceTracker(), false)
        var (isOfPage, isInList, isInDrawer, index) = (startsPage, false, false, 0)
        let lastCommentEnd = lines.lastIndex(where: Self.endsComment) ?? -1
        while index < lines.count {
            let line = lines[index]
            let (words, isBullet) = Self.words(of: line.text)
            index += 1
            if !words.isEmpty, isBullet || line.text.indentation.isEmpty { isInList = isBullet }
            let property = isInDrawer ? Self.drawerProperty(in: words) : words.withBytes(Extension.property)
            isOfPage = isOfPage && (property != nil || words.isEmpty)
            isInDrawer = words == ":PROPERTIES:" || (isInDrawer && words != ":END:")
            if line.text.withBytes({ fences.isCode($0) }) {
                kept.keep(line)
            } else if isLogseq || isInList, words.withBytes({ $0.has("#+begin_comment") }) {
                // One that never ends takes the rest of its block.
                let rest = lines[(index - 1)...]
                let end = index - 1 <= lastCommentEnd ? rest.firstIndex(where: Self.endsComment).map { $0 + 1 } : nil
                index = end ?? rest.dropFirst().firstIndex { Self.words(of: $0.text).isBullet } ?? lines.count
                kept.drop(line, isBullet: isBullet)
                withholdsText = true
            } else if let (name, value) = property, hides(name, ofPage: isOfPage) || (isLogseq && value.isEmpty) {
                kept.drop(line, isBullet: isBullet)
                withholdsText = withholdsText || (isChosen(name, ofPage: isOfPage) && !value.isEmpty)
            } else {
                kept.keep(line)
            }
        }
        return (kept.lines, withholdsText)
    }

    private static func words(of line: String) -> (words: String, isBullet: Bool) {
        let text = line.trimmed
        let rest = ["- ", "* ", "+ "].lazy.compactMap(text.after(prefix:)).first
        return (rest?.trimmed ?? text, rest != nil || text == "-")
    }

    /// Older graphs write `:name: value` in a drawer, as Org does.
    private static func drawerProperty(in words: String) -> (name: String, value: String)? {
        words.after(prefix: ":")?.cut(at: ": ").map { ($0.before, $0.after) }
    }

    private static func endsComment(_ line: SourceText.Line) -> Bool {
        line.text.holds("#+") && words(of: line.text).words.withBytes { $0.has("#+end_comment") }
    }
}

/// Gathers lines. A block that has lost its first line keeps its bullet only if something else of it is left.
private struct KeptLines {
    private(set) var lines: [SourceText.Line] = []
    private var bareBullets: [SourceText.Line] = []

    mutating func drop(_ line: SourceText.Line, isBullet: Bool) {
        guard isBullet else { return }
        bareBullets.removeAll { Self.width(of: $0) >= Self.width(of: line) }
        bareBullets.append((line.text.indentation + line.text.trimmed.prefix(2), line.place))
    }

    mutating func keep(_ line: SourceText.Line) {
        guard !bareBullets.isEmpty, !line.text.trimmed.isEmpty else { return lines.append(line) }
        var line = line
        var bullets = bareBullets.filter { Self.width(of: $0) < Self.width(of: line) }
        let words = line.text.trimmed
        if !words.hasPrefix("-"), words.withBytes(Extension.property) == nil, let own = bullets.popLast() {
            line.text = own.text + words
        }
        // A bullet alone would underline the line above it, and make that a heading.
        lines += bullets.map { ($0.text + "<!-- -->", $0.place) } + [line]
        bareBullets = []
    }

    private static func width(of line: SourceText.Line) -> Int {
        line.text.indentation.utf8.reduce(0) { $0 + ($1 == "\t" ? 4 : 1) }
    }
}

extension Dialect {
    /// The dialect with a first pass that takes out what Logseq hides.
    package func applying(_ hiding: LogseqHiding) -> Dialect {
        var dialect = self
        dialect.extensions.insert(hiding.pass, at: 0)
        dialect.hidings.append(hiding.name)
        return dialect
    }
}
