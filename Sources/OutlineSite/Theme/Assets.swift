import OutlineBytes
import OutlinePlatform

/// A theme's styles, scripts and images: as files whose names carry a hash, or inside the page.
struct Assets: Sendable {
    static let folder = "_treepress"
    /// The id of the element that holds or links the page's styles.
    static let styleID = "tp:styles"

    /// Where a script's tag stands.
    enum Place {
        /// In the head, and run at once.
        case first
        /// In the head, and run when the page is parsed but not yet painted.
        case head
        case body
    }

    private(set) var files: [OutputFile] = []
    private let isInline: Bool
    /// Paths in the site, or the content itself when inline.
    private var style = ""
    private var scripts: [(place: Place, source: String)] = []
    private var named: [String: String] = [:]

    init(
        styles: ThemeStyles, scripts: [(place: Place, bundle: ScriptBundle)], named: [(path: String, bytes: [UInt8])],
        isInline: Bool
    ) {
        self.isInline = isInline
        style = place(text(of: styles.main), as: "style.css")
        for (position, script) in scripts {
            let text = script.text { sources(of: $0, style: styles.parts[$0.path]) }
            self.scripts.append((position, place(text, as: position == .body ? "script.js" : "site.js")))
        }
        for (path, bytes) in named {
            self.named[Path.droppingSuffix(Path.name(of: path))] = bytes.withBytes {
                add(Path.name(of: path), $0)
            }
        }
    }

    private mutating func text(of sheet: StyleBundle) -> String {
        sheet.pieces.map { piece in
            switch piece {
            case .text(let text): return text
            case .file(let name, let bytes, let fragment):
                let address = bytes.withBytes { add(name, $0) }
                let end = fragment.map { "#" + $0.percentEncoded } ?? ""
                return "url(\"\(isInline ? address : Path.name(of: address))\(end)\")"
            }
        }.joined()
    }

    /// What the script's loader needs for a part, as JavaScript.
    private mutating func sources(of part: ScriptBundle.Part, style: StyleBundle?) -> (code: String?, style: String?) {
        let (quoted, sheet) = (Escaping.json.quoted, style.map { text(of: $0) })
        if isInline { return (part.code, sheet.map { "{textContent:\(quoted($0))}" }) }
        let name = Path.droppingSuffix(Path.name(of: part.path))
        let script = part.code.map { place(ScriptBundle.script(holding: $0), as: name + ".js") }
        let link = sheet.map { place($0, as: name + ".css") }
        return (
            script.map { quoted(Path.name(of: $0)) },
            link.map { "{rel:\"stylesheet\",href:new URL(\(quoted(Path.name(of: $0))),$base)}" }
        )
    }

    /// The path of a new file with this text, or the text itself when inline.
    private mutating func place(_ text: String, as name: String) -> String {
        isInline ? text : text.withBytes { add(name, $0) }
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
            ? Self.element("style", attributes: " id=\"\(Self.styleID)\"", holding: style)
            : "<link rel=\"stylesheet\" href=\(Escaping.html.quoted(root + style)) id=\"\(Self.styleID)\">"
    }

    func scriptAddresses(_ place: Place, root: String) -> [String] {
        isInline ? [] : scripts.filter { $0.place == place }.map { root + $0.source }
    }

    func scriptTags(_ place: Place, root: String) -> String {
        let timing = place == .first ? "" : place == .head ? " defer blocking=\"render\"" : " defer"
        return scripts.filter { $0.place == place }.map { _, source in
            isInline
                ? Self.element("script", holding: source)
                : "<script src=\(Escaping.html.quoted(root + source))\(timing)></script>"
        }.joined(separator: "\n")
    }

    /// In both CSS and JavaScript, `<\/` means `</` wherever that can stand, and it cannot end the element.
    private static func element(_ name: String, attributes: String = "", holding code: String) -> String {
        let safe = String.build { output in
            for byte in code.utf8 {
                if byte == "/", output.last == UInt8(ascii: "<") { output.append(UInt8(ascii: "\\")) }
                output.append(byte)
            }
        }
        return "<\(name)\(attributes)>\(safe)</\(name)>"
    }

    static func dataURL(_ bytes: ByteView, name: String) -> String {
        let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
        return String.build { output in
            output.append("data:\(MediaTypes.named(forSuffix: Path.suffix(of: name)));base64,")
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
