internal import CTemplates
import OutlineBytes

/// The default theme, and the joined scripts under `scripts/`. They are part of the binary, so the views never dangle.
package enum BuiltInFiles {
    private static let numbers = Dictionary(
        uniqueKeysWithValues: (0..<tp_template_count()).map { (String(cString: tp_template_at($0).path), $0) })

    /// The files that a user's theme may replace.
    package static let themePaths = numbers.keys.filter { !$0.hasPrefix("scripts/") }.sorted()

    package static func bytes(of path: String) -> ByteView? {
        guard let file = numbers[path].map(tp_template_at) else { return nil }
        return ByteView(unchecked: UnsafeBufferPointer(start: file.bytes, count: file.count))
    }
}
