import OutlineBytes
import OutlinePlatform

/// A theme's styles, scripts and images: as files whose names carry a hash, or inside the page.
struct Assets: Sendable {
    static let folder = "_treepress"

    private(set) var files: [OutputFile] = []
    private let isInline: Bool
    /// Paths in the site, or the content itself when inline.
    private var style = ""
    private var scripts: [String] = []
    private var named: [String: String] = [:]

    init(styles: [StyleBundle], scripts: [String], named: [(path: String, bytes: [UInt8])], isInline: Bool) {
        self.isInline = isInline
        let sheet = styles.flatMap(\.pieces).map { piece in
            switch piece {
            case .text(let text): return text
            case .file(let name, let bytes):
                let address = bytes.withBytes { add(name, $0) }
                return "url(\"\(isInline ? address : Path.name(of: address))\")"
            }
        }.joined()
        style = isInline ? sheet : sheet.withBytes { add("style.css", $0) }
        self.scripts = isInline ? scripts : scripts.map { $0.withBytes { add("script.js", $0) } }
        for (path, bytes) in named {
            self.named[Path.droppingSuffix(Path.name(of: path))] = bytes.withBytes {
                add(Path.name(of: path), $0)
            }
        }
    }

    private mutating func add(_ name: String, _ bytes: ByteView) -> String {
        if isInline { return Self.dataURL(bytes, name: name) }
        let contents = ByteBuffer(capacity: bytes.count)
        contents.append(bytes)
        files.append(OutputFile(asset: name, contents: contents))
        return files.last!.path.percentEncoded
    }

    func addresses(root: String) -> [String: String] { named.mapValues { isInline ? $0 : root + $0 } }

    func styleTags(root: String) -> String {
        isInline
            ? Self.element("style", holding: style)
            : "<link rel=\"stylesheet\" href=\(Escaping.html.quoted(root + style))>"
    }

    func scriptTags(root: String) -> String {
        scripts.map {
            isInline
                ? Self.element("script", holding: $0) : "<script src=\(Escaping.html.quoted(root + $0)) defer></script>"
        }.joined(separator: "\n")
    }

    /// In both CSS and JavaScript, `<\/` means `</` wherever that can stand, and it cannot end the element.
    private static func element(_ name: String, holding code: String) -> String {
        let safe = String.build { output in
            for byte in code.utf8 {
                if byte == "/", output.last == UInt8(ascii: "<") { output.append(UInt8(ascii: "\\")) }
                output.append(byte)
            }
        }
        return "<\(name)>\(safe)</\(name)>"
    }

    private static let mediaTypes = [
        "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg", "gif": "image/gif", "webp": "image/webp",
        "avif": "image/avif", "svg": "image/svg+xml", "woff2": "font/woff2", "opml": "text/x-opml",
    ]

    static func dataURL(_ bytes: ByteView, name: String) -> String {
        let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
        return String.build { output in
            output.append("data:\(mediaTypes[Path.suffix(of: name)] ?? "application/octet-stream");base64,")
            for start in stride(from: 0, to: bytes.count, by: 3) {
                let group = (0..<3).reduce(0) { $0 << 8 | Int(bytes.at(start + $1)) }
                for place in 0..<4 {
                    output.append(
                        place > bytes.count - start ? UInt8(ascii: "=") : alphabet[group >> (18 - 6 * place) & 63])
                }
            }
        }
    }
}
