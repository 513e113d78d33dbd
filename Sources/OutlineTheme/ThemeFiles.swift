import OutlineBytes
import OutlineInput
import OutlinePlatform

/// A theme's files by their path in it: the user's where there is one, else the one built in.
struct ThemeFiles: Sendable {
    let folder: String?

    /// The path to show in a diagnostic.
    func location(of path: String) -> String { userFile(path) ?? path }

    func has(_ path: String) -> Bool { userFile(path) != nil || BuiltInFiles.bytes(of: path) != nil }

    func userFile(_ path: String) -> String? {
        guard let file = folder.map({ Path.join($0, path) }) else { return nil }
        return Files.status(file, followingLinks: false) == nil ? nil : file
    }

    func bytes(of path: String) throws(Diagnostic) -> [UInt8]? {
        guard let file = userFile(path) else { return BuiltInFiles.bytes(of: path).map(Array.init) }
        let source = try Source(path: file, encoding: nil)
        return withExtendedLifetime(source) { Array(source.bytes) }
    }

    func text(of path: String) throws(Diagnostic) -> String? {
        try bytes(of: path).map { String(decoding: $0, as: UTF8.self) }
    }

    /// The files of the theme's `assets` folder, with the user's last.
    var assetPaths: [String] {
        let names = userFile("assets").flatMap { try? Files.names(in: $0) } ?? []
        let own = names.filter { !$0.hasPrefix(".") }.map { "assets/" + $0 }.filter { Files.isFile(location(of: $0)) }
        return BuiltInFiles.themePaths.filter { $0.hasPrefix("assets/") && !own.contains($0) } + own.sorted()
    }

    /// - Throws: if the user's folder cannot be a theme.
    func checkFolder() throws(Diagnostic) {
        guard let folder else { return }
        guard Files.isFolder(folder) else {
            let message = "there is no such theme folder; 'treepress theme \(folder)' makes one"
            throw Diagnostic(.error, message, file: folder)
        }
        if let scripts = userFile("scripts") {
            let message =
                "a theme cannot replace the built-in scripts; move your own code to a file that listens for the "
                + "page's events, pass that with --js, and delete this folder"
            throw Diagnostic(.error, message, file: scripts)
        }
    }
}
