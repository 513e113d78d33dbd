extension ReadOptions.Format {
    /// JSON, nested or flat.
    public static let json = Self(
        name: "json", title: "JSON", suffixes: ["json"], isPublishedUnasked: true,
        claim: { $0.starts(with: "{", "[{", "[\"", "[[", "[]") ? .likelyContent : $0.hasSuffix ? .nameAlone : .none },
        read: { builder throws(Diagnostic) in try JSONReader(builder, root: builder.source.data(as: .json)).read() })
}
