import OutlineBytes
import OutlinePlatform

/// Shell patterns for files and folders. As in .gitignore, one with no slash fits a name at any depth.
package struct PathPatterns: Sendable {
    let patterns: [String]

    package init(_ patterns: [String]) { self.patterns = patterns }

    /// The patterns that fit a path inside a folder.
    func fitting(_ inner: String) -> [String] { patterns.filter { Self.fits(inner, $0) } }

    /// Whether the last pattern that fits a path, or a folder above it, is one without a `!` in front.
    package func ignores(_ inner: String) -> Bool {
        let paths = Path.folders(above: inner) + [inner]
        let last = patterns.last { pattern in paths.contains { Self.fits($0, pattern.after(prefix: "!") ?? pattern) } }
        return last?.hasPrefix("!") == false
    }

    private static func fits(_ inner: String, _ written: String) -> Bool {
        let names = Path.names(in: written).filter { $0 != "." }
        let isAnywhere = names.first == "**" || (names.count == 1 && !Path.isAbsolute(written))
        let pattern = names.drop { $0 == "**" }.joined(separator: "/")
        return [pattern, pattern.replacingEach("/**/", with: "/")].contains {
            Path.matches(inner, pattern: $0) || (isAnywhere && Path.matches(inner, pattern: "*/" + $0))
        }
    }
}
