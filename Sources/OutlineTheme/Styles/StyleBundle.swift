import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlinePlatform

/// Style sheets with their imports joined, their comments and needless space dropped, and the local files that they
/// name at hand.
struct StyleBundle: Sendable {
    enum Piece: Sendable {
        case text(String)
        case file(name: String, bytes: [UInt8], fragment: String?)
    }

    /// What follows the address in an `@import`.
    private struct Conditions: Hashable {
        var layer: String?
        var supports: String?
        var media: String?

        /// The rules whose blocks mean the same, outermost first.
        var rules: [String] {
            [media.map { "@media \($0)" }, supports.map { "@supports (\($0))" }, layer.map { "@layer \($0)" }]
                .compactMap(\.self)
        }

        var text: String {
            [layer.map { $0.isEmpty ? "layer" : "layer(\($0))" }, supports.map { "supports(\($0))" }, media]
                .compactMap { $0.map { " " + $0 } }.joined()
        }
    }

    /// Browsers heed an import only before all other rules, and a namespace only just after those.
    private var imports: [String] = []
    private var namespaces: [String] = []
    private var body: [Piece] = []
    private var text: [UInt8] = []
    private var included = Set<[String]>()
    /// The sheets that are being read, outermost first, with the conditions that each was imported under.
    private var open: [(path: String, conditions: Conditions)] = []
    private let omitted: Set<String>
    /// Whether some sheet sets colours by the system's scheme, and knows nothing of the reader's own choice.
    private(set) var followsSystemSchemeOnly = false

    /// - Parameter omitted: sheets whose imports are passed over, because they load later.
    init(omitting omitted: Set<String> = []) { self.omitted = omitted }

    var pieces: [Piece] {
        [.text((imports + namespaces).joined())] + body + [.text(String(decoding: text, as: UTF8.self))]
    }

    mutating func add(_ path: String, in files: ThemeFiles) throws(Diagnostic) {
        guard let bytes = try files.bytes(of: path) else {
            throw Diagnostic(.error, "there is no such style sheet", file: Path.join(files.folder ?? "", path))
        }
        try include(path, bytes: bytes, conditions: Conditions(), files: files)
    }

    mutating func add(rules: String) { text += rules.utf8 }

    private mutating func include(_ path: String, bytes: [UInt8], conditions: Conditions, files: ThemeFiles)
        throws(Diagnostic)
    {
        let key = [files.location(of: path)] + (open.map(\.conditions) + [conditions]).flatMap(\.rules)
        guard !open.contains(where: { $0.path == path }), included.insert(key).inserted else { return }
        open.append((path, conditions))
        if conditions.media?.holds("prefers-color-scheme") == true
            || bytes.withBytes({ $0.find("prefers-color-scheme") != nil && $0.find("data-scheme") == nil })
        {
            followsSystemSchemeOnly = true
        }
        text += conditions.rules.map { $0 + "{" }.joined().utf8
        try copy(StyleScanner(bytes), files: files)
        text += (conditions.rules.map { _ in "}" }.joined() + "\n").utf8
        open.removeLast()
    }

    private mutating func copy(_ scanner: consuming StyleScanner, files: ThemeFiles) throws(Diagnostic) {
        // `takesImages` is for the brackets of `image-set`, where a bare string is an address.
        var brackets: [(closer: UInt8, takesImages: Bool)] = []
        var layers: [String] = []
        var dropsSpace = true
        while true {
            let end = scanner.index
            let hasSpace = scanner.skipSpace()
            if scanner.isAtEnd { break }
            let (start, lead) = (scanner.index, scanner.byte())
            // A custom property may be one space, which older browsers tell from nothing.
            let isValue = lead == ";" && text.last == UInt8(ascii: ":")
            if hasSpace, !dropsSpace || isValue, lead != "{", lead != "}" {
                text.append(UInt8(ascii: " "))
            } else if !hasSpace, start > end, StyleScanner.isInName(lead), StyleScanner.isInName(text.last ?? 0) {
                text += "/**/".utf8
            }
            dropsSpace = lead == "{" || lead == "}" || lead == ";" || lead == ":" || lead == ","
            if lead == "@", try readStatement(&scanner, layers: &layers, files: files) { continue }
            let mayBeAddress = scanner.isAtString ? brackets.last?.takesImages == true : lead.lowercased == "u"
            if mayBeAddress, let address = scanner.readAddress() {
                if let (path, bytes) = try localFile(address, at: scanner, files: files) {
                    let file = Piece.file(
                        name: Path.name(of: path), bytes: bytes, fragment: LocalAddress(address).fragment)
                    (body, text) = (body + [.text(String(decoding: text, as: UTF8.self)), file], [])
                    continue
                }
            } else {
                scanner.skipToken()
            }
            if lead == "{" || lead == "(" || lead == "[" {
                let takesImages = lead == "(" && text.suffix(9).map(\.lowercased).elementsEqual("image-set".utf8)
                brackets.append((lead == "(" ? lead + 1 : lead + 2, takesImages))
            } else if lead == brackets.last?.closer {
                brackets.removeLast()
            }
            text += scanner.source[start..<scanner.index]
        }
        // The end of a file closes what is open in it, which must not swallow the next.
        text += brackets.reversed().map(\.closer)
    }

    /// Deals with a rule whose place in the sheet matters, or returns false.
    private mutating func readStatement(_ scanner: inout StyleScanner, layers: inout [String], files: ThemeFiles)
        throws(Diagnostic) -> Bool
    {
        let start = scanner
        if scanner.take("@charset") {
            _ = scanner.readBalanced(until: ";")
        } else if scanner.take("@namespace") {
            namespaces.append("@namespace \(scanner.readBalanced(until: ";"));")
        } else if scanner.take("@import") {
            scanner.skipSpace()
            let addressStart = scanner.index
            guard let address = scanner.readAddress() else {
                throw error("this import needs a file's name in quotes", at: start, files: files)
            }
            let written = scanner.text(from: addressStart)
            let conditions = Self.readConditions(&scanner)
            if let (path, bytes) = try localFile(address, at: start, files: files) {
                if !omitted.contains(path) { try include(path, bytes: bytes, conditions: conditions, files: files) }
            } else {
                imports +=
                    layers + ["@import \(written)\(try combined(with: conditions, at: start, files: files).text);"]
                layers = []
            }
        } else {
            // The order of layers must still be stated before an import that moves to the top.
            var ahead = scanner
            if ahead.take("@layer"), case let names = ahead.readBalanced(until: ";"), !names.contains("{") {
                layers.append("@layer \(names);")
            }
            return false
        }
        return true
    }

    private static func readConditions(_ scanner: inout StyleScanner) -> Conditions {
        var conditions = Conditions()
        scanner.skipSpace()
        conditions.layer = scanner.take("layer(") ? scanner.readBalanced(until: ")") : scanner.take("layer") ? "" : nil
        scanner.skipSpace()
        if scanner.take("supports(") { conditions.supports = scanner.readBalanced(until: ")") }
        let media = scanner.readBalanced(until: ";")
        conditions.media = media.isEmpty ? nil : media
        return conditions
    }

    /// The conditions of a remote import, with those of the imports that led to it.
    private func combined(with own: Conditions, at place: StyleScanner, files: ThemeFiles) throws(Diagnostic)
        -> Conditions
    {
        let all = open.map(\.conditions) + [own]
        let (layers, supports, media) = (all.compactMap(\.layer), all.compactMap(\.supports), all.compactMap(\.media))
        guard Set(media).count <= 1, layers.count <= 1 || !layers.contains("") else {
            let message =
                "this remote import's conditions cannot be joined with those of its sheet; move it to the outer sheet"
            throw error(message, at: place, files: files)
        }
        return Conditions(
            layer: layers.isEmpty ? nil : layers.joined(separator: "."),
            supports: supports.count > 1 ? supports.map { "(\($0))" }.joined(separator: " and ") : supports.first,
            media: media.first)
    }

    /// The file at an address, unless that is on another site or starts from the host's top.
    private func localFile(_ address: String, at place: StyleScanner, files: ThemeFiles) throws(Diagnostic)
        -> (path: String, bytes: [UInt8])?
    {
        let name = LocalAddress(address).path
        guard address.withBytes(Address.isLocal), !name.isEmpty, !Path.isAbsolute(name) else { return nil }
        let joined = Path.join(Path.folder(of: open.last!.path), name)
        let path = Path.confined(joined) ?? joined
        guard let bytes = try files.bytes(of: path) else {
            throw error("there is no file '\(name)' for this style sheet", at: place, files: files)
        }
        return (path, bytes)
    }

    private func error(_ message: String, at place: StyleScanner, files: ThemeFiles) -> Diagnostic {
        Diagnostic(.error, message, file: files.location(of: open.last!.path), line: place.line)
    }
}
