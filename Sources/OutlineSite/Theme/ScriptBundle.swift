import OutlineBytes
import OutlineInput
import OutlinePlatform

/// Joins a theme's modules into one classic script, since modules do not load from `file://`.
///
/// The modules share one scope, so imports must be plain names and top-level names must be distinct.
struct ScriptBundle {
    private let files: ThemeFiles
    private let output = ByteBuffer()
    private var included = Set<String>()

    var text: String { "\u{FEFF}(() => {\n\"use strict\";\n\(output.string)})();\n" }

    init(entry: String, in files: ThemeFiles) throws(Diagnostic) {
        self.files = files
        try include(entry, bytes: try files.bytes(of: entry) ?? [])
    }

    private mutating func include(_ path: String, bytes: [UInt8]) throws(Diagnostic) {
        included.insert(path)
        let body = ByteBuffer(capacity: bytes.count)
        let imports = bytes.withBytes { Self.strip($0, into: body) }
        for (name, line) in imports {
            let target = Path.confined(Path.join(Path.folder(of: path), name))
            if let target, included.contains(target) { continue }
            guard let target, let bytes = try files.bytes(of: target) else {
                throw Diagnostic(
                    .error, "the theme has no script '\(name)' to import", file: files.location(of: path), line: line)
            }
            try include(target, bytes: bytes)
        }
        output.append(body.view)
    }

    /// Copies code without its indentation, its imports, its `export` keywords, its JSDoc and its whole-line comments.
    private static func strip(_ source: ByteView, into body: ByteBuffer) -> [(name: String, line: Int)] {
        var imports: [(name: String, line: Int)] = []
        var (index, number, isInComment, isInImport) = (0, 0, false, false)
        while index < source.count {
            let end = source.find("\n", from: index) ?? source.count
            let line = source.part(index..<end)
            let code = line.trimmed
            (index, number) = (end + 1, number + 1)
            if isInComment || (code.has("/*") && code.find("*/") ?? code.count >= code.count - 2) {
                isInComment = code.find("*/") == nil
            } else if isInImport || line.has("import ") {
                let quoted = code.split { $0 == "\"" || $0 == "'" }
                isInImport = quoted.count < 2
                if !isInImport { imports.append((ByteView(rebasing: quoted[1]).string, number)) }
            } else if !code.isEmpty, !code.has("//") {
                var rest = code.part(from: line.has("export ") ? "export ".utf8.count : 0)
                while let start = rest.find("/** @"), let end = rest.find("*/", from: start) {
                    body.append(rest.part(0..<start))
                    rest = rest.part(from: rest.skipSpaces(from: end + 2))
                }
                body.append(rest)
                let needsBreak = rest.find("//") != nil || !"{(,;".utf8.contains(rest.last ?? 0)
                if needsBreak { body.append(UInt8(ascii: "\n")) }
            }
        }
        return imports
    }
}
