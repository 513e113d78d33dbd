import OutlineBytes
import OutlineInput
import OutlinePlatform

/// What a source's name says of it.
extension Path {
    static func isIndex(_ path: String) -> Bool {
        let stem = droppingSuffix(name(of: path))
        return stem == "index" || stem == "_index"
    }

    package static func isMarkdown(_ path: String) -> Bool { Document.markdownSuffixes.contains(suffix(of: path)) }

    static func isReadme(_ path: String) -> Bool {
        droppingSuffix(name(of: path)).withBytes(\.lowercasedString) == "readme" && isMarkdown(path)
    }

    package static func isHidden(_ inner: String) -> Bool {
        guard inner.utf8.first == UInt8(ascii: ".") || inner.holds("/.") else { return false }
        return names(in: inner).contains { $0.hasPrefix(".") && $0 != ".well-known" && $0 != ".htaccess" }
    }

    /// Whether hosts read the file, so that it is copied though no page links to it.
    package static func isForHosts(_ inner: String) -> Bool {
        ["CNAME", "_redirects", "_headers", "robots.txt"].contains(inner) || inner.hasPrefix(".well-known/")
            || name(of: inner) == ".htaccess"
    }
}
