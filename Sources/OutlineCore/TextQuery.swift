import OutlineBytes

/// A search as a reader types it into a published page.
///
/// Text matches when each word occurs in it, anywhere in a word, ignoring case, accents and width. Quotes keep a
/// phrase together, and around a `#tag` or `@name` they ask for that tag only.
public struct TextQuery: Sendable, Equatable {
    /// Folded words and phrases.
    package let terms: [String]
    /// The terms that must stand as whole tags, as in `Templates/scripts/text/tags.js`.
    private let tags: [String]

    /// Parses a query. Any text is valid; a quote left open runs to the end.
    public init(_ query: String) {
        let folded = TextFolder.folded(query)
        let stretches = folded.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false)
        terms = stretches.enumerated().flatMap { position, stretch in
            position.isMultiple(of: 2) ? stretch.split(separator: " ").map(String.init) : [String(stretch).trimmed]
        }.filter { !$0.isEmpty }
        // While its quote is open, a tag is still being typed.
        tags = stretches.dropLast().enumerated().filter { !$0.offset.isMultiple(of: 2) }.map { String($0.element) }
            .filter(Self.isTag)
    }

    /// Whether the query has no words, and so matches everything.
    public var isEmpty: Bool { terms.isEmpty }

    /// Whether every word and phrase of the query occurs in `text`.
    public func matches(_ text: String) -> Bool {
        let folded = ByteBuffer()
        text.withBytes { TextFolder().fold($0, into: folded) }
        return matches(folded: folded)
    }

    package func matches(folded: ByteBuffer) -> Bool {
        terms.allSatisfy { folded.view.find($0) != nil } && tags.allSatisfy { Self.holds(tag: $0, in: folded.view) }
    }

    private static func isTag(_ text: String) -> Bool {
        let name = text.unicodeScalars.dropFirst()
        return ["#", "@"].contains(text.unicodeScalars.first) && name.first.map(isLetter) == true
            && name.allSatisfy(isInTag)
    }

    package static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
        [.uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter].contains(
            scalar.properties.generalCategory)
    }

    private static func isInTag(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.properties.generalCategory {
        case .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .letterNumber, .otherNumber: true
        default: isLetter(scalar) || scalar == "_" || scalar == "-"
        }
    }

    /// Whether the tag occurs, and not inside a longer tag, an email address or a URL.
    package static func holds(tag: String, in text: ByteView) -> Bool {
        var index = 0
        while let start = text.find(tag, from: index) {
            index = start + tag.utf8.count
            let before = text.at(start - 1)
            if !before.isLetterOrDigit, before != "/", index == text.count || !isInTag(text.scalar(at: index).value) {
                return true
            }
        }
        return false
    }
}
