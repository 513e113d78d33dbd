extension ReadOptions.Format {
    /// Markdown.
    public static let markdown = Self(
        name: "markdown", title: "Markdown", suffixes: ["md", "markdown", "mdown", "mkd"], isPublishedUnasked: true,
        claim: { $0.hasSuffix ? .name : .lastResort },
        read: { builder throws(Diagnostic) in
            let isLogseq = builder.options.prose.dialect.isDefault && LogseqPage.suits(builder.source.bytes)
            try isLogseq ? LogseqPage.read(into: builder) : MarkdownReader(builder).read()
        })
}
