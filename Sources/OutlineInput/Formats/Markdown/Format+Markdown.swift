extension ReadOptions.Format {
    /// Markdown.
    public static let markdown = Self(
        name: "markdown", title: "Markdown", suffixes: ["md", "markdown", "mdown", "mkd"], isPublishedUnasked: true,
        claim: { $0.hasSuffix ? .name : .lastResort },
        read: { builder throws(Diagnostic) in try MarkdownReader(builder).read() })
}
