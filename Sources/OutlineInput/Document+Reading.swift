import OutlineBytes
import OutlinePlatform

extension Document {
    /// Reads a file, or standard input for "-". Repairs and other warnings are in ``diagnostics``.
    public init(contentsOf path: String, options: ReadOptions = ReadOptions()) throws(Diagnostic) {
        let inner = Self.contents(ofPackage: path)
        let source = try Source(path: inner ?? path, encoding: options.encoding)
        try self.init(inner == nil ? source : source.renamed(path), options: options)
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
        let source = try source.unpacked(encoding: options.encoding)
        let workbook = ReadOptions.Format.ofWorkbook(source.bytes)
        if workbook == nil, let refusal = ForeignFiles.refusal(of: source, trustsName: options.format == nil) {
            throw refusal
        }
        let builder = DocumentBuilder(source: source, options: options)
        try (workbook ?? options.format ?? .of(source)).read(builder)
        self = builder.finish()
    }

    /// The file that holds the rows, if the path is a folder that an application saves as one document.
    package static func contents(ofPackage path: String) -> String? {
        let suffix = Path.suffix(of: path)
        guard packageSuffixes.contains(suffix) else { return nil }
        return Source.packedNames.map { Path.join(path, $0) }.first(where: Files.isFile)
    }

    private static let packageSuffixes = ReadOptions.Format.xmind.suffixes.union(
        ReadOptions.Format.omniOutliner.suffixes)
    package static let emptyFileMessage = "the file is empty"
    /// The kind of the error for a file whose own format keeps all of it back.
    package static let withheldFileKind = "withheld file"
    /// The kind of the error for a file that gives no outline, but is known to hold something hidden.
    package static let unreadableAndWithholdingKind = "unreadable, with withheld text"
    package static let markdownSuffixes = ReadOptions.Format.markdown.suffixes
}
