import OutlineBytes

/// A search as a reader types it into a published page.
///
/// Text matches when each word occurs in it, anywhere in a word, ignoring case and accents. Quotes keep a phrase
/// together.
public struct TextQuery: Sendable, Equatable {
    /// Folded words and phrases.
    package let terms: [String]

    /// Parses a query. Any text is valid; a quote left open runs to the end.
    public init(_ query: String) {
        let folded = String.build { output in query.withBytes { TextFolder().fold($0, into: output) } }
        let stretches = folded.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false)
        terms = stretches.enumerated().flatMap { position, stretch in
            position.isMultiple(of: 2) ? stretch.split(separator: " ").map(String.init) : [String(stretch).trimmed]
        }.filter { !$0.isEmpty }
    }

    /// Whether the query has no words, and so matches everything.
    public var isEmpty: Bool { terms.isEmpty }

    /// Whether every word and phrase of the query occurs in `text`.
    public func matches(_ text: String) -> Bool {
        let folded = ByteBuffer()
        text.withBytes { TextFolder().fold($0, into: folded) }
        return matches(folded: folded)
    }

    package func matches(folded: ByteBuffer) -> Bool { terms.allSatisfy { folded.view.find($0) != nil } }
}
