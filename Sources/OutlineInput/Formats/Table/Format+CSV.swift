import OutlineBytes
import OutlineData

extension ReadOptions.Format {
    /// CSV or TSV, as spreadsheets save them.
    public static let csv = Self(
        name: "csv", title: "CSV", suffixes: ["csv", "tsv", "tab"],
        claim: { $0.hasSuffix ? .name : $0.layout == .table ? .layout : .none },
        read: { builder throws(Diagnostic) in try SheetReader(builder.separatedValues(), builder: builder).read() })
}

extension DocumentBuilder {
    fileprivate func separatedValues() throws(Diagnostic) -> Sheet {
        let text = try pastedText()
        do {
            let sheet = try Sheet(parsing: text)
            return SheetHead.hasOneColumn(sheet, in: text) ? try Sheet(oneColumnOf: text) : sheet
        } catch {
            throw source.diagnostic(.error, error.message, offset: error.offset)
        }
    }
}
