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

    package static func isHidden(_ inner: String) -> Bool { inner.utf8.first == UInt8(ascii: ".") || inner.holds("/.") }
}
