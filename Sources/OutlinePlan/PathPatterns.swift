import OutlineBytes
import OutlinePlatform

/// The shell patterns of `--exclude` and `--include`. One with no slash fits a name at any depth, and `*` crosses slashes.
struct PathPatterns: Sendable {
    private let patterns: [String]

    init(_ patterns: [String]) { self.patterns = patterns }

    var isEmpty: Bool { patterns.isEmpty }

    /// The patterns that fit a path inside a folder, or a folder above it.
    func covering(_ inner: String) -> [String] {
        guard !isEmpty else { return [] }
        let paths = Path.folders(above: inner) + [inner]
        return patterns.filter { pattern in paths.contains { Self.fits($0, pattern) } }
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
