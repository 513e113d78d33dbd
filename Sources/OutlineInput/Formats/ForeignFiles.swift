import OutlineBytes
import OutlineData
import OutlinePlatform

/// Files that people may take for outlines, and what to export from their applications instead.
enum ForeignFiles {
    private typealias Kind = (name: String, advice: String)

    private static let word: Kind = ("a Word document", "convert it to Markdown, as 'pandoc -t gfm' does")
    private static let excel: Kind = ("a binary Excel workbook (.xlsb)", "save it as .xlsx")
    private static let slides: Kind = ("a PowerPoint presentation", "copy its outline view into a text file")
    private static let image: Kind = ("an image", "export OPML or Markdown from the application that drew it")
    private static let general = "export it as OPML, Markdown, CSV or indented text"

    /// How Office's older files start, and its newer ones once they have a password.
    private static let compoundFile: [UInt8] = [0xD0, 0xCF, 0x11, 0xE0]
    private static let streams: KeyValuePairs<String, Kind> = [
        "EncryptedPackage": ("an Office file with a password", "save a copy without one"),
        "WordDocument": word, "Workbook": ("an old Excel workbook (.xls)", "save it as .xlsx"),
    ]

    private static let signatures: [(start: [UInt8], kind: Kind)] = [
        (Array("%PDF-".utf8), ("a PDF", "export OPML, Markdown or text from the application that made it")),
        (Array("{\\rtf".utf8), ("a rich text (RTF) document", "save it as plain text")),
        (compoundFile, ("an old Word, Excel or other Office file", "save a sheet as .xlsx, or a document as text")),
        ([0x89, 0x50, 0x4E, 0x47], image), ([0xFF, 0xD8, 0xFF], image), (Array("GIF89a".utf8), image),
        (Array("GIF87a".utf8), image), ([0x49, 0x49, 0x2A, 0], image), ([0x4D, 0x4D, 0, 0x2A], image),
        (Array("SQLite format 3\0".utf8), ("an SQLite database", "export a table as CSV, or bookmarks as HTML")),
        (Array("bplist00".utf8), ("a binary property list", "export OPML, or bookmarks as HTML")),
        (Array("mozLz40".utf8), ("a Firefox backup", "export the bookmarks as HTML")),
    ]

    private static let entries: KeyValuePairs<String, Kind> = [
        "word/document.xml": word, "xl/workbook.bin": excel, "ppt/presentation.xml": slides,
        "META-INF/container.xml": ("an EPUB book", "unzip it and give its toc.ncx"),
        "mimetype": ("an OpenDocument file other than a spreadsheet", "convert a document to Markdown"),
        "Index/Document.iwa": (
            "a Numbers, Pages or Keynote file", "export a sheet as CSV, or a document as plain text"
        ),
        "Document.xml": ("a MindManager map", "export it as OPML"),
    ]

    /// Whether the bytes are known not to be text in any encoding.
    static func isBinary(_ bytes: ByteView) -> Bool {
        Archive.isZip(bytes) || Archive.isGzip(bytes) || signatures.contains { bytes.starts(with: $0.start) }
    }

    static func refusal(of source: Source, trustsName: Bool) -> Diagnostic? {
        kind(of: source.bytes, suffix: trustsName ? Path.suffix(of: source.name) : "").map {
            Diagnostic(.error, "this is \($0.name), which treepress does not read; \($0.advice)", file: source.name)
        }
    }

    private static func kind(of bytes: ByteView, suffix: String) -> Kind? {
        if Archive.isZip(bytes) {
            return entries.first { Archive.has($0.key, in: bytes) }?.value
                ?? ("a zip archive", "unzip it and give the files inside, or \(general)")
        }
        if bytes.starts(with: compoundFile) {
            // The streams are named in UTF-16.
            let stream = streams.first { name, _ in name.utf8.flatMap { [$0, 0] }.withBytes { bytes.find($0) != nil } }
            if let stream { return stream.value }
        }
        if ["svg", "webp", "heic", "avif", "bmp", "ico"].contains(suffix) { return image }
        return signatures.first { bytes.starts(with: $0.start) }?.kind
    }
}
