import OutlineHTML
import OutlineMarkdown

/// How the Markdown of a site is read.
package struct ProseOptions: Sendable {
    package var dialect = Dialect.gitHub
    package var resolver: (any ReferenceResolver)?
    package var policy = HTMLPolicy()
    package var highlightsCode = false
    /// The names, in lower case, of the `key:: value` properties that a Logseq graph hides.
    package var hiddenProperties: Set<String> = []

    package init() {}
}

/// What a Markdown file knows about itself beyond its rows.
package struct ProseFacts: Sendable {
    /// Where each address is linked to.
    package internal(set) var links: [String: [Place]] = [:]
    /// What is not rendered, or needs a script. A site sums these up.
    package internal(set) var notices: [Notice] = []
    /// The names that the dialect gives headings, and other names that rows are known by.
    package internal(set) var anchors: [(name: String, row: Int)] = []
    package internal(set) var symbols: [DrawnSymbol] = []
    /// The words of the first row, if it is a heading.
    package internal(set) var firstHeading: String?
    /// Whether the title is the author's, and not made from the file's name.
    package internal(set) var hasOwnTitle = false
    /// Whether a document that is no prose has footnotes, figures or coloured code, which need what prose does.
    package internal(set) var hasProseMarkup = false
    var brokenFrontMatter: BrokenFrontMatter?
}

extension Document {
    package var marks: PageMarks { PageMarks(metadata, damage: prose.brokenFrontMatter) }

    /// A warning at a place in this file, or in one that it includes.
    package func warning(_ message: String, at place: Place, kind: String) -> Diagnostic {
        let file = place.includedPath ?? path.nonEmpty ?? Source.standardInputName
        return Diagnostic(
            .warning, message, file: file, line: place.includedPath == nil ? place.line : place.includedLine, kind: kind
        )
    }
}
