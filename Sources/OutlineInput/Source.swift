import OutlineBytes
import OutlinePlatform

/// The bytes of an input file, and the way from a place in them to a diagnostic.
package final class Source {
    package let name: String
    private let buffer: ByteBuffer
    /// Whether the bytes were converted to UTF-8, which makes a declared encoding out of date.
    let isConverted: Bool
    /// The last line looked up. Diagnostics mostly come in order, so counting on from it is linear overall.
    private var cursor = (line: 1, start: 0)

    package var bytes: ByteView { buffer.view.withoutByteOrderMark }

    package init(name: String, contents: ByteBuffer, encoding: String?) throws(Diagnostic) {
        (self.name, isConverted) = (name, encoding != nil)
        guard let encoding else {
            buffer = contents
            return
        }
        do { buffer = try transcode(contents.view, from: encoding) } catch {
            guard case .invalid(let text) = error else {
                throw Diagnostic(
                    .error, "unknown encoding '\(encoding)'; 'iconv -l' lists those for --encoding", file: name)
            }
            let lines = text.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false)
            throw Diagnostic(
                .error, "this is not valid \(encoding); name the file's real encoding with --encoding", file: name,
                line: lines.count, column: lines[lines.count - 1].count + 1)
        }
    }

    /// Reads a file, or standard input for "-".
    package convenience init(path: String, encoding: String?) throws(Diagnostic) {
        let name = path == "-" ? Self.standardInputName : path
        let contents: ByteBuffer
        do { contents = try Files.read(path, limit: Limits.fileBytes) } catch {
            let tooLarge = "it is larger than the limit of \(Limits.fileBytes / 1_000_000_000) GB"
            throw Diagnostic(.error, "cannot read the file: \(error.isTooLarge ? tooLarge : error.reason)", file: name)
        }
        try self.init(name: name, contents: contents, encoding: encoding)
    }

    package static let standardInputName = "<stdin>"
    static let encodingAdvice = "name its encoding with --encoding, such as windows-1252 or utf-16"

    package func diagnostic(_ severity: Diagnostic.Severity, _ message: String, offset: Int, kind: String? = nil)
        -> Diagnostic
    {
        let bytes = bytes
        let offset = min(offset, bytes.count)
        if offset < cursor.start { cursor = (1, 0) }
        while let next = nextLine(after: cursor.start, limit: offset) { cursor = (cursor.line + 1, next) }
        let column = bytes[cursor.start..<offset].count { !UTF8.isContinuation($0) } + 1
        var diagnostic = Diagnostic(severity, message, file: name, line: cursor.line, column: column, kind: kind)
        let start = bytes.skip(from: max(cursor.start, offset - 50), while: UTF8.isContinuation)
        let window = bytes.part(0..<bytes.skip(from: min(offset + 50, bytes.count), while: UTF8.isContinuation))
        let end = window.skip(from: offset) { $0 != "\n" && $0 != "\r" }
        diagnostic.excerpt = .init(
            before: bytes.part(min(start, offset)..<offset).string, after: bytes.part(offset..<end).string)
        return diagnostic
    }

    package func diagnostic(
        _ severity: Diagnostic.Severity, _ message: String, line: Int, column: Int? = nil
    ) -> Diagnostic {
        let bytes = bytes
        var offset = offset(ofLine: line)
        guard let column else {
            return diagnostic(
                severity, message, offset: bytes.skip(from: offset) { $0 == " " || $0 == "\t" })
        }
        for _ in 1..<max(column, 1) where offset < bytes.count && bytes[offset] != "\n" {
            offset = bytes.skip(from: offset + 1, while: UTF8.isContinuation)
        }
        return diagnostic(severity, message, offset: offset)
    }

    package func offset(ofLine line: Int) -> Int {
        if line < cursor.line { cursor = (1, 0) }
        while cursor.line < line, let next = nextLine(after: cursor.start, limit: bytes.count) {
            cursor = (cursor.line + 1, next)
        }
        return cursor.start
    }

    private func nextLine(after start: Int, limit: Int) -> Int? {
        bytes.part(0..<limit).find("\n", from: start).map { $0 + 1 }
    }
}
