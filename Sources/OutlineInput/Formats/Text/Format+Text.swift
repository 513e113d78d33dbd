extension ReadOptions.Format {
    /// Indented text, the output of `tree`, TaskPaper or VimOutliner.
    public static let text = Self(
        name: "text", title: "text", suffixes: ["txt", "taskpaper", "otl"],
        claim: { $0.hasSuffix && $0.suffix != "txt" ? .name : $0.layout == .indented ? .layout : .none },
        read: { builder throws(Diagnostic) in try IndentedReader(builder).read() })

    /// One path on each line.
    public static let paths = Self(
        name: "paths", title: "path list", suffixes: ["paths"],
        claim: { $0.hasSuffix ? .name : $0.layout == .paths ? .layout : .none },
        read: { builder throws(Diagnostic) in try PathsReader(builder).read() })
}
