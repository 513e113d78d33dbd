extension ReadOptions.Format {
    /// OPML 1 or 2.
    public static let opml = Self(
        name: "opml", title: "OPML", suffixes: ["opml"], isPublishedUnasked: true,
        // The XML reader knows OPML by its root element.
        claim: { $0.hasSuffix ? .nameAlone : .none },
        read: { builder throws(Diagnostic) in try XMLReader(builder, requiresOPML: true).read() })
}
