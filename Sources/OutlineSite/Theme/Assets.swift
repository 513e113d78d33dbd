import OutlineBytes
import OutlinePlatform

/// A theme's styles, scripts and images: as files whose names carry a hash, or inside the page.
struct Assets: Sendable {
    static let folder = "_treepress"
    /// The id of the element that holds or links the page's styles.
    static let styleID = "tp:styles"

    /// Where a script's tag stands.
    enum Place: Int {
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
    private var named: [(name: String, source: String)] = []

    init(isInline: Bool) { self.isInline = isInline }

    mutating func add(sheet: StyleBundle) { style = place(text(of: sheet), as: "style.css") }

    /// - Parameter styles: by the path of each of the script's parts that has any.
    mutating func add(_ script: ScriptBundle, at position: Place, styles: [String: StyleBundle] = [:]) {
        let text = script.text { sources(of: $0, style: styles[$0.path]) }
        scripts.append((position, place(text, as: position == .body ? "script.js" : "site.js")))
    }

    /// A file that templates know by its name. Of two with one name, the later counts.
    mutating func add(named path: String, bytes: [UInt8]) {
        named.append((Path.droppingSuffix(Path.name(of: path)), bytes.withBytes { add(Path.name(of: path), $0) }))
    }

    /// The script with which another site fits its frames to these pages. That site names it, so it has no hash.
    mutating func add(hostScript script: ScriptBundle) {
        if !isInline {
            files.append(OutputFile(path: Self.folder + "/embed.js", text: script.text { _ in (nil, nil) }))
        }
    }

    func pack(into packer: Packer) {
        packer.add(isInline)
        packer.add(each: scripts) {
            packer.add($0.place.rawValue)
            packer.add($0.source)
        }
        packer.add(each: named) { [$0.name, $0.source].forEach(packer.add) }
        packer.add(each: files) {
            packer.add($0.path)
            try! $0.contents().withView(packer.add)
        }
    }

    /// - Parameter packed: bytes that are part of the program.
    init(from packed: inout Unpacker) {
        isInline = packed.flag()
        scripts = packed.list { (Place(rawValue: $0.number())!, $0.text()) }
        named = packed.list { ($0.text(), $0.text()) }
        files = packed.list { OutputFile(path: $0.text(), contents: ByteBuffer(lasting: $0.bytes())) }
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

    func addresses(root: String) -> [(name: String, address: String)] { named.map { ($0, isInline ? $1 : root + $1) } }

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
