import OutlineBytes
import OutlineData

extension ReadOptions.Format {
    /// An Excel workbook, with or without macros.
    public static let xlsx = Self(
        name: "xlsx", title: "Excel", suffixes: ["xlsx", "xlsm"], claim: { $0.hasSuffix ? .nameAlone : .none },
        read: { builder throws(Diagnostic) in
            try builder.add(ExcelReader(builder.source, options: builder.options).read())
        })

    /// An OpenDocument spreadsheet, zipped or flat.
    public static let ods = Self(
        name: "ods", title: "OpenDocument", suffixes: ["ods", "fods"],
        claim: { sample in
            let isFlat = sample.starts(with: "<?xml") && sample.bytes.upTo(8192).find(flatSignature) != nil
            return isFlat ? .signature : sample.hasSuffix ? .nameAlone : .none
        },
        read: { builder throws(Diagnostic) in try builder.add(OpenDocumentReader(builder.source).read()) })

    private static let mediaType = "application/vnd.oasis.opendocument.spreadsheet"
    private static let flatSignature = "office:mimetype=\"" + mediaType

    /// The format of a zip file that is a workbook, whatever its name.
    static func ofZippedWorkbook(_ bytes: ByteView) -> Self? {
        guard Archive.isZip(bytes) else { return nil }
        if Archive.has("/" + ExcelReader.mainPart, in: bytes) { return .xlsx }
        let type = try? Archive.entry("/mimetype", in: bytes, limit: 1000)
        return type?.string.hasPrefix(mediaType) == true ? .ods : nil
    }
}
