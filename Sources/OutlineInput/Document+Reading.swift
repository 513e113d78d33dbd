import OutlineBytes
import OutlinePlatform

extension Document {
    /// Reads a file, or standard input for "-". Repairs and other warnings are in ``diagnostics``.
    public init(contentsOf path: String, options: ReadOptions = ReadOptions()) throws(Diagnostic) {
        try self.init(Source(path: path, encoding: options.encoding), options: options)
    }

    /// Reads the bytes of a file.
    /// - Parameters:
    ///   - bytes: The file's contents.
    ///   - name: Its path, for diagnostics, the fallback title and relative includes.
    ///   - options: How to read it.
    /// - Throws: The first fault that could not be repaired.
    public init(bytes: some Sequence<UInt8>, name: String, options: ReadOptions = ReadOptions()) throws(Diagnostic) {
        let contents = ByteBuffer()
        Array(bytes).withBytes { contents.append($0) }
        try self.init(Source(name: name, contents: contents, encoding: options.encoding), options: options)
    }

    private init(_ source: Source, options: ReadOptions) throws(Diagnostic) {
        guard !source.bytes.trimmed.isEmpty else { throw source.diagnostic(.error, Self.emptyFileMessage, offset: 0) }
        let builder = DocumentBuilder(source: source, options: options)
        let format = if let format = options.format { format } else { try Self.format(of: source) }
        switch format {
        case .json: try JSONReader(builder, root: source.data(as: .json)).read()
        case .markdown: try MarkdownReader(builder).read()
        default: try XMLReader(builder, requiresOPML: format == .opml).read()
        }
        self = builder.finish()
    }

    package static let emptyFileMessage = "the file is empty"
    package static let markdownSuffixes: Set = ["md", "markdown", "mdown", "mkd"]
    package static let dataSuffixes: Set = ["opml", "xml", "json", "mm", "ncx", "xbel", "ditamap", "bike", "scrivx"]

    /// The content decides. The name only settles what Markdown shares with the others: a leading tag or bracket.
    private static func format(of source: Source) throws(Diagnostic) -> ReadOptions.Format {
        let suffix = Path.suffix(of: source.name)
        // Without these bytes the start of UTF-16 reads as ASCII, so the right reader gets to judge it.
        let first = source.bytes.lazy.filter { !$0.isSpace && $0 != 0 && $0 < 0xFE }.prefix(8).map(\.lowercased)
        let start = String(decoding: first, as: UTF8.self)
        if start.hasPrefix("<?xml") || start.hasPrefix("<opml") { return .xml }
        if markdownSuffixes.contains(suffix) { return .markdown }
        if start.hasPrefix("<") { return .xml }
        if ["{", "[{", "[\"", "[[", "[]"].contains(where: start.hasPrefix) || suffix == "json" { return .json }
        guard dataSuffixes.contains(suffix) else { return .markdown }
        let message =
            "this is not \(suffix == "opml" ? "OPML" : "XML"), which starts with '<'; for Markdown, pass --from markdown"
        throw source.diagnostic(.error, message, offset: source.bytes.skipSpaces(from: 0))
    }
}
