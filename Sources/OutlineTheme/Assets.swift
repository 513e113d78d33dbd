import OutlineBytes
import OutlineOutput
import OutlinePlatform

/// A theme's styles, scripts and images: as files whose names carry a hash, or inside the page.
package struct Assets: Sendable {
    /// The id of the element that holds or links the page's styles.
    private static let styleID = "tp:styles"
    /// This keeps a script UTF-8 on a host that labels it otherwise.
    private static let byteOrderMark = "\u{FEFF}"

    /// Where a script's tag stands.
    package enum Place: Sendable {
        /// In the head, and run at once.
        case first
        /// In the head, and run when the page is parsed but not yet painted.
        case head
        case body
        /// After those, on a page that has a diagram.
        case diagrams
    }

    private enum Script {
        /// A path in the site.
        case file(String)
        case code(String)
        case dataURL(String)
    }

    package private(set) var files: [OutputFile] = []
    package let areInline: Bool
    /// A path in the site, or the sheet itself when inline.
    private var style = ""
    private var scripts: [(place: Place, script: Script)] = []
    private var named: [(name: String, address: String)] = []

    init(areInline: Bool) { self.areInline = areInline }

    mutating func add(sheet: StyleBundle) {
        let text = text(of: sheet)
        style = areInline ? text : add("style.css", text: text)
    }

    /// - Parameter styles: by the name of each of the script's parts that has any.
    mutating func add(_ bundle: ScriptBundle, at place: Place, styles: [String: StyleBundle]) {
        let code = Self.call(bundle, parts: bundle.parts.map { member(for: $0, style: styles[$0.name]) })
        let name = place == .diagrams ? "diagrams.js" : place == .body ? "script.js" : "site.js"
        scripts.append((place, areInline ? .code(code) : .file(add(name, text: code))))
    }

    /// Any text is safe in a data URL, whereas some would end a `script` element, or keep it from ending.
    mutating func add(userScript name: String, bytes: [UInt8]) {
        let address = add(name + ".js", text: Self.byteOrderMark + String(decoding: bytes, as: UTF8.self))
        scripts.append((.body, areInline ? .dataURL(address) : .file(address)))
    }

    /// The script with which another site fits its frames to these pages. That site names it, so it has no hash.
    mutating func add(hostScript bundle: ScriptBundle) {
        files.append(OutputFile(path: OutputFile.assetFolder + "/embed.js", text: Self.call(bundle, parts: [])))
    }

    /// A file that templates know by its name. Of two with one name, the later counts.
    mutating func add(named path: String, bytes: [UInt8]) {
        let name = Path.name(of: path)
        named.append((Path.droppingSuffix(name), bytes.withBytes { add(name, $0) }))
    }

    private static func call(_ bundle: ScriptBundle, parts: [String]) -> String {
        "\(byteOrderMark)(\(bundle.code))({\(parts.joined(separator: ","))});\n"
    }

    /// What `Templates/scripts/dom/part-loader.js` needs for a part, as a member of a JavaScript object.
    private mutating func member(for part: ScriptBundle.Part, style: StyleBundle?) -> String {
        let quoted = Escaping.json.quoted
        let sheet = style.map { text(of: $0) }
        if areInline { return "\(quoted(part.name)):{code:\(part.code)\(sheet.map { ",css:" + quoted($0) } ?? "")}" }
        let script = add(part.name + ".js", text: "\(Self.byteOrderMark)document.currentScript.defines=\(part.code);\n")
        let link = sheet.map { ",sheet:" + quoted(Path.name(of: add(part.name + ".css", text: $0))) }
        return "\(quoted(part.name)):{code:\(quoted(Path.name(of: script)))\(link ?? "")}"
    }

    private mutating func text(of sheet: StyleBundle) -> String {
        sheet.pieces.map { piece in
            switch piece {
            case .text(let text): return text
            case .file(let name, let bytes, let fragment):
                let address = bytes.withBytes { add(name, $0) }
                let end = fragment.map { "#" + $0.percentEncoded } ?? ""
                return "url(\"\(areInline ? address : Path.name(of: address))\(end)\")"
            }
        }.joined()
    }

    private mutating func add(_ name: String, text: String) -> String { text.withBytes { add(name, $0) } }

    /// - Returns: the file's address from the top of the site, or its data URL when inline.
    private mutating func add(_ name: String, _ bytes: ByteView) -> String {
        if areInline { return Self.dataURL(bytes, name: name) }
        let contents = ByteBuffer(capacity: bytes.count)
        contents.append(bytes)
        let file = OutputFile(asset: name, contents: contents)
        files.append(file)
        return file.path.percentEncoded
    }

    package func addresses(root: String) -> [(name: String, address: String)] {
        named.map { ($0.name, areInline ? $0.address : root + $0.address) }
    }

    package func styleTags(root: String) -> String {
        areInline
            ? Self.element("style", attributes: " id=\"\(Self.styleID)\"", holding: style)
            : "<link rel=\"stylesheet\" href=\(Escaping.html.quoted(root + style)) id=\"\(Self.styleID)\">"
    }

    package func scriptAddresses(_ place: Place, root: String) -> [String] {
        scripts.filter { $0.place == place }.compactMap {
            if case .file(let path) = $0.script { root + path } else { nil }
        }
    }

    /// - Parameter attributes: for the script that runs first, or that draws diagrams.
    package func scriptTags(_ place: Place, root: String, attributes: String = "") -> String {
        let timing =
            switch place {
            case .first: attributes
            case .head: " defer blocking=\"render\""
            case .body: " defer"
            case .diagrams: " defer" + attributes
            }
        let tags = scripts.filter { $0.place == place }.map {
            switch $0.script {
            case .file(let path): "<script src=\(Escaping.html.quoted(root + path))\(timing)></script>"
            case .dataURL(let address): "<script src=\(Escaping.html.quoted(address))></script>"
            case .code(let code): Self.element("script", attributes: attributes, holding: code)
            }
        }
        return tags.joined(separator: "\n")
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

    package static func dataURL(_ bytes: ByteView, name: String) -> String {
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
