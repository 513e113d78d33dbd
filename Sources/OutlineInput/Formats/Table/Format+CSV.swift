extension ReadOptions.Format {
    /// CSV or TSV, as spreadsheets save them.
    public static let csv = Self(
        name: "csv", title: "CSV", suffixes: ["csv", "tsv", "tab"],
        claim: { $0.hasSuffix ? .name : $0.layout == .table ? .layout : .none },
        read: { builder throws(Diagnostic) in try SheetReader(builder).read() })
}
