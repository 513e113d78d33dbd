import OutlineBytes
import OutlineHTML
import OutlinePlatform

/// The bytes of an input file, and the way from a place in them to a diagnostic.
package final class Source {
    package let name: String
    private let buffer: ByteBuffer
    /// The last line looked up. Diagnostics mostly come in order, so counting on from it is linear overall.
    private var cursor = (line: 1, start: 0)
    /// The sheet of a workbook that it stands for. It then has no bytes, and an offset is a row's number.
    private(set) var sheet: String?

    package var bytes: ByteView { buffer.view.withoutByteOrderMark }

    /// - Parameters:
    ///   - name: The path, for diagnostics.
    ///   - text: UTF-8.
    init(name: String, text: ByteBuffer) { (self.name, buffer) = (name, text) }

    package convenience init(name: String, contents: ByteBuffer, encoding: String?) throws(Diagnostic) {
        self.init(name: name, text: try Self.decoded(contents, chosen: encoding, name: name))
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

    convenience init(name: String, sheet: String) {
        self.init(name: name, text: ByteBuffer())
        self.sheet = sheet
    }

    func renamed(_ name: String) -> Source { Source(name: name, text: buffer) }

    package static let standardInputName = "<stdin>"
    static let encodingAdvice = "name its encoding with --encoding, such as windows-1252 or utf-16"

    package func diagnostic(_ severity: Diagnostic.Severity, _ message: String, offset: Int, kind: String? = nil)
        -> Diagnostic
    {
        if let sheet {
            let place = "sheet '\(sheet)'" + (offset > 0 ? ", row \(offset)" : "")
            return Diagnostic(severity, "\(place): \(message)", file: name, kind: kind ?? message)
        }
        let bytes = bytes
        guard !ForeignFiles.isBinary(bytes) else { return Diagnostic(severity, message, file: name, kind: kind) }
        let offset = min(offset, bytes.count)
        if offset < cursor.start { cursor = (1, 0) }
        while let next = nextLine(after: cursor.start, limit: offset) { cursor = (cursor.line + 1, next) }
        let column = bytes[cursor.start..<offset].count { !UTF8.isContinuation($0) } + 1
        var diagnostic = Diagnostic(severity, message, file: name, line: cursor.line, column: column, kind: kind)
        let start = bytes.skip(from: max(cursor.start, offset - 50), while: UTF8.isContinuation)
        let window = bytes.part(0..<bytes.skip(from: min(offset + 50, bytes.count), while: UTF8.isContinuation))
        let end = window.skip(from: offset) { $0 != "\n" && $0 != "\r" }
        // Logs are often public. The excerpt may show only the end of an address, so more than it is searched.
        let wider = bytes.part(max(cursor.start, offset - 1000)..<min(offset + 1000, bytes.count))
        if AddressesInText.mayHoldSecrets(wider.part(0..<wider.offset(of: "\n", from: 0))) { return diagnostic }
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
