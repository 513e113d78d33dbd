import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlinePlatform

/// A style sheet with its imports joined, its comments and needless space dropped, and the local files that it names at hand.
struct StyleBundle: Sendable {
    enum Piece: Sendable {
        case text(String)
        case file(name: String, bytes: [UInt8])
    }

    private(set) var pieces: [Piece] = []
    private var included = Set<String>()

    init(entry: String, in files: ThemeFiles) throws(Diagnostic) {
        guard let bytes = try files.bytes(of: entry) else {
            throw Diagnostic(.error, "there is no such style sheet", file: Path.join(files.folder ?? "", entry))
        }
        try include(entry, bytes: bytes, files: files)
    }

    private mutating func include(_ path: String, bytes: [UInt8], files: ThemeFiles) throws(Diagnostic) {
        guard included.insert(path).inserted else { return }
        let source = ByteBuffer(capacity: bytes.count)
        bytes.withBytes { source.append($0) }
        let text = source.view
        var (index, copied) = (0, 0)
        while index < text.count {
            let isImport = text[index] == "@" && text.has("@import", at: index)
            var end = index + 1
            if text[index] == "\"" || text[index] == "'" {
                end = text.skip(from: end) { [quote = text[index]] in $0 != quote && $0 != "\n" } + 1
            } else if text[index] == "/", text.at(end) == "*" {
                end = text.find("*/", from: end + 1).map { $0 + 2 } ?? text.count
                pieces.append(.text(text.part(copied..<index).string))
                copied = end
            } else if text[index].isSpace, index > copied, "{};:,".utf8.contains(text[index - 1]) {
                pieces.append(.text(text.part(copied..<index).string))
                end = text.skipSpaces(from: end)
                copied = end
            } else if isImport || text.has("url(", at: index),
                let name = Self.localName(in: text, at: index, isImport: isImport)
            {
                let joined = Path.join(Path.folder(of: path), name)
                let target = Path.confined(joined) ?? joined
                guard let bytes = try files.bytes(of: target) else {
                    let line = text[..<index].count { $0 == "\n" } + 1
                    throw Diagnostic(
                        .error, "there is no file '\(name)' for this style sheet", file: files.location(of: path),
                        line: line)
                }
                pieces.append(.text(text.part(copied..<index).string))
                if isImport {
                    try include(target, bytes: bytes, files: files)
                } else {
                    pieces.append(.file(name: Path.name(of: name), bytes: bytes))
                }
                end = min(text.skip(from: index) { $0 != (isImport ? ";" : ")") } + 1, text.count)
                copied = end
            }
            index = end
        }
        pieces.append(.text(text.part(from: copied).string + "\n"))
    }

    /// The file that `url(…)` or `@import …` names, unless it is on another site or starts from the host's top.
    private static func localName(in text: ByteView, at start: Int, isImport: Bool) -> String? {
        var index = text.skipSpaces(from: start + (isImport ? "@import".utf8.count : 0))
        if text.has("url(", at: index) { index = text.skipSpaces(from: index + 4) }
        let quote = text.at(index) == "\"" || text.at(index) == "'" ? text[index] : nil
        let first = index + (quote == nil ? 0 : 1)
        let address = text.part(first..<text.skip(from: first) { $0 != quote ?? UInt8(ascii: ")") }).trimmed
        let path = LocalAddress(address.string).path
        return Address.isLocal(address) && !path.isEmpty && !Path.isAbsolute(path) ? path : nil
    }
}
