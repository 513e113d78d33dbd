import OutlineBytes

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
        try (options.format ?? .of(source)).read(builder)
        self = builder.finish()
    }

    package static let emptyFileMessage = "the file is empty"
    package static let markdownSuffixes = ReadOptions.Format.markdown.suffixes
}
