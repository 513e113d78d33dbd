extension ReadOptions.Format {
    /// JSON, nested or flat.
    public static let json = Self(
        name: "json", title: "JSON", suffixes: ["json"], isPublishedUnasked: true,
        claim: { file in
            // A checklist starts with "[ ]" too.
            let isLikely = file.starts(with: "{", "[{", "[\"", "[[") || file.start == "[]"
            return isLikely ? .likelyContent : file.hasSuffix ? .nameAlone : .none
        },
        read: { builder throws(Diagnostic) in try JSONReader(builder, root: builder.source.data(as: .json)).read() })

    /// YAML, in any shape that JSON may have.
    public static let yaml = Self(
        name: "yaml", title: "YAML", suffixes: ["yaml", "yml"],
        claim: { $0.hasSuffix ? .name : $0.starts(with: "%yaml") ? .likelyContent : .none },
        read: { builder throws(Diagnostic) in
            try JSONReader(builder, root: builder.source.data(as: .yaml), isYAML: true).read()
        })
}
