extension ReadOptions.Format {
    /// Emacs's Org.
    public static let org = Self(
        name: "org", title: "Org", suffixes: ["org"],
        claim: { $0.hasSuffix ? .name : $0.layout == .org ? .layout : .none },
        read: { builder throws(Diagnostic) in try OrgReader(builder).read() })
}
