internal import CTemplates
import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A theme's files by their path in it: the user's where there is one, else the one built in.
package struct ThemeFiles: Sendable {
    let folder: String?

    /// The default theme. These bytes are part of the binary, so the views never dangle.
    package static var builtIn: [(path: String, contents: ByteView)] {
        (0..<Int(tp_template_count())).map {
            let file = tp_template_at(Int32($0))
            return (
                String(cString: file.path),
                ByteView(unchecked: UnsafeBufferPointer(start: file.bytes, count: file.count))
            )
        }
    }

    /// See `PreparedTheme`.
    static var prepared: ByteView {
        let prepared = tp_prepared_theme()
        return ByteView(unchecked: UnsafeBufferPointer(start: prepared.bytes, count: prepared.count))
    }

    /// The path to show in a diagnostic.
    func location(of path: String) -> String { userFile(path) ?? path }

    /// Whether the user's theme has added or changed the file.
    func isOwn(_ path: String) -> Bool {
        userFile(path) != nil && (Self.builtInBytes(of: path).map { $0 != (try? bytes(of: path)) } ?? true)
    }

    func has(_ path: String) -> Bool { userFile(path) != nil || Self.builtInByPath[path] != nil }

    /// The files that fit a path, in whose last name `*` stands for anything.
    func paths(fitting pattern: String) -> [String] {
        guard pattern.contains("*") else { return has(pattern) ? [pattern] : [] }
        let inner = Path.folder(of: pattern)
        let own = folder.flatMap { try? Files.names(in: Path.join($0, inner)) } ?? []
        let builtIn = Self.builtInByPath.keys.filter { $0.utf8.starts(with: inner.utf8) }
        let paths = Set(own.filter { !$0.hasPrefix(".") }.map { Path.join(inner, $0) } + builtIn)
        return paths.filter { Path.matches($0, pattern: pattern) && Path.folder(of: $0) == inner }.sorted()
    }

    private static let builtInByPath = Dictionary(uniqueKeysWithValues: builtIn.enumerated().map { ($1.path, $0) })

    private static func builtInBytes(of path: String) -> [UInt8]? {
        builtInByPath[path].map { tp_template_at(Int32($0)) }.map {
            Array(UnsafeBufferPointer(start: $0.bytes, count: $0.count))
        }
    }

    private func userFile(_ path: String) -> String? {
        folder.map { Path.join($0, path) }.flatMap { Files.status($0, followingLinks: false) == nil ? nil : $0 }
    }

    func bytes(of path: String) throws(Diagnostic) -> [UInt8]? {
        guard let file = userFile(path) else { return Self.builtInBytes(of: path) }
        let source = try Source(path: file, encoding: nil)
        return withExtendedLifetime(source) { Array(source.bytes) }
    }

    func text(of path: String) throws(Diagnostic) -> String? {
        try bytes(of: path).map { String(decoding: $0, as: UTF8.self) }
    }

    /// The files of the theme's `assets` folder.
    var assetPaths: [String] {
        let own = folder.flatMap { try? Files.names(in: Path.join($0, "assets")) } ?? []
        let paths = own.filter { !$0.hasPrefix(".") }.map { "assets/" + $0 }.filter { Files.isFile(location(of: $0)) }
        return Self.builtInByPath.keys.filter { $0.hasPrefix("assets/") && !paths.contains($0) }.sorted()
            + paths.sorted()
    }
}
