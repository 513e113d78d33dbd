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
        claim: { $0.hasSuffix ? .name : .none },
        read: { builder throws(Diagnostic) in try builder.add(OpenDocumentReader(builder.source).read()) })

    private static let mediaType = "application/vnd.oasis.opendocument.spreadsheet"

    /// The format of a file that is a workbook, whatever its name. Read as any other, it would show what it hides.
    static func ofWorkbook(_ bytes: ByteView) -> Self? {
        guard Archive.isZip(bytes) else { return isFlatSpreadsheet(bytes.upTo(16_384)) ? .ods : nil }
        if Archive.has("/" + ExcelReader.mainPart, in: bytes) { return .xlsx }
        let type = try? Archive.entry("/mimetype", in: bytes, limit: 1000)
        return type?.string.hasPrefix(mediaType) == true ? .ods : nil
    }

    private static func isFlatSpreadsheet(_ start: ByteView) -> Bool {
        guard start.has("<?xml") || start.has("<office:"), let root = start.find("<office:document") else {
            return false
        }
        return start.part(root..<start.offset(of: ">", from: root)).find(mediaType) != nil
    }
}
