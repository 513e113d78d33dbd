import OutlineBytes
import OutlineData

extension Source {
    /// Where XMind and OmniOutliner keep their rows. Beside its JSON, XMind puts XML that only asks for an upgrade.
    static let packedNames = ["content.json", "content.xml", "contents.xml"]

    /// The text inside a gzip file or an outliner's zip file, under the same name. Any other file is itself.
    func unpacked(encoding: String?) throws(Diagnostic) -> Source {
        var contents: ByteBuffer?
        do {
            // OpenDocument has a content.xml too.
            for entry in Self.packedNames
            where contents == nil && Archive.isZip(bytes) && !Archive.has("mimetype", in: bytes) {
                contents = try Archive.entry(entry, in: bytes)
            }
            if Archive.isGzip(contents?.view ?? bytes) {
                contents = try withExtendedLifetime(contents) { () throws(DataError) in
                    try Archive.gunzipped(contents?.view ?? bytes)
                }
            }
        } catch {
            throw Diagnostic(.error, error.message, file: name)
        }
        guard let contents else { return self }
        let source = try Source(name: name, contents: contents, encoding: encoding)
        if Archive.isZip(bytes),
            !["<", "[", "{"].contains(source.opening.first) || source.bytes.firstInvalidUTF8 != nil
        {
            throw Diagnostic(
                .error, "the file has a password or is damaged; save a copy without a password", file: name)
        }
        guard !source.bytes.trimmed.isEmpty else { throw Diagnostic(.error, Document.emptyFileMessage, file: name) }
        return source
    }
}
