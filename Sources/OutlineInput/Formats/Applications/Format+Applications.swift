/// By the time that these are read, their archive is unpacked: see `Source.unpacked`.
extension ReadOptions.Format {
    /// An XMind workbook, old or new.
    public static let xmind = Self(
        name: "xmind", title: "XMind", suffixes: ["xmind"], claim: { $0.hasSuffix ? .nameAlone : .none },
        read: { builder throws(Diagnostic) in try readContents(of: "an XMind", builder) })

    /// An OmniOutliner document.
    public static let omniOutliner = Self(
        name: "omnioutliner", title: "OmniOutliner", suffixes: ["ooutline", "oo3"],
        claim: { $0.hasSuffix ? .nameAlone : .none },
        read: { builder throws(Diagnostic) in try readContents(of: "an OmniOutliner", builder) })

    private static func readContents(of application: String, _ builder: DocumentBuilder) throws(Diagnostic) {
        switch builder.source.opening.first {
        case "<": try xml.read(builder)
        case "[", "{": try json.read(builder)
        default:
            throw builder.failure("this is not \(application) file, or it has a password; export it as OPML", line: 1)
        }
    }
}
