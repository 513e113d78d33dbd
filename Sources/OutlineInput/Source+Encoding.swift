import OutlineBytes
import OutlinePlatform

extension Source {
    /// Byte order marks, and how XML starts in UTF-16 without one.
    private static let marks: [(bytes: [UInt8], encoding: String)] = [
        ([0xEF, 0xBB, 0xBF], "UTF-8"), ([0xFF, 0xFE, 0, 0], "UTF-32LE"), ([0, 0, 0xFE, 0xFF], "UTF-32BE"),
        ([0xFF, 0xFE], "UTF-16LE"), ([0xFE, 0xFF], "UTF-16BE"),
        ([0x3C, 0, 0x3F, 0], "UTF-16LE"), ([0, 0x3C, 0, 0x3F], "UTF-16BE"),
    ]

    /// A file's text in UTF-8. As on the web, a mark comes first, then the user's word, then XML's declaration.
    static func decoded(_ contents: ByteBuffer, chosen: String?, name: String) throws(Diagnostic) -> ByteBuffer {
        if ForeignFiles.isBinary(contents.view) { return contents }
        let marked = marks.first { contents.view.starts(with: $0.bytes) }?.encoding
        guard let encoding = marked ?? chosen ?? declaredEncoding(of: contents.view), encoding.uppercased() != "UTF-8"
        else { return contents }
        do { return try transcode(contents.view, from: encoding) } catch {
            guard case .invalid(let text) = error else {
                throw Diagnostic(
                    .error,
                    "unknown encoding '\(encoding)'; --encoding takes the names that web pages use, such as windows-1252",
                    file: name,
                    line: chosen == nil ? 1 : nil)
            }
            let advice = marked == nil ? "name the file's real encoding with --encoding" : "the file may be damaged"
            let lines = text.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false)
            throw Diagnostic(
                .error, "this is not valid \(encoding); \(advice)", file: name, line: lines.count,
                column: lines[lines.count - 1].count + 1)
        }
    }

    /// The bytes, once they are known to be UTF-8 text.
    func text() throws(Diagnostic) -> ByteView {
        guard let offset = bytes.firstOffset(of: 0) ?? bytes.firstInvalidUTF8 else { return bytes }
        throw diagnostic(.error, "the file is not UTF-8 text; \(Self.encodingAdvice)", offset: offset)
    }

    private static func declaredEncoding(of bytes: ByteView) -> String? {
        let start = bytes.skipSpaces(from: 0)
        guard bytes.has("<?xml", at: start) else { return nil }
        let declaration = bytes.part(start..<bytes.offset(of: ">", from: start))
        guard let word = declaration.find("encoding") else { return nil }
        let first = declaration.skip(from: word + "encoding".utf8.count) { $0.isSpace || "=\"'".utf8.contains($0) }
        let label = declaration.part(
            first..<declaration.skip(from: first) { $0.isLetterOrDigit || "._-".utf8.contains($0) })
        // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
        return label.isEmpty || label.has("utf-16") || label.spells("unicode") ? nil : label.string
    }
}
