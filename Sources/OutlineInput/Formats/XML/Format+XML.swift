extension ReadOptions.Format {
    /// Any XML, OPML included.
    public static let xml = Self(
        name: "xml", title: "XML", suffixes: ["xml", "mm", "ncx", "xbel", "ditamap", "bike", "scrivx"],
        isPublishedUnasked: true,
        claim: { file in
            if file.starts(with: "<!doctypenetscape") || file.suffix == "fods" { return .none }
            if file.starts(with: "<?xml", "<opml") { return .signature }
            return file.starts(with: "<") ? .likelyContent : file.hasSuffix ? .nameAlone : .none
        },
        read: { builder throws(Diagnostic) in try XMLReader(builder, requiresOPML: false).read() })
}
