import OutlineBytes
import OutlinePlatform

extension ReadOptions.Format {
    /// Every format. Detection, folder builds, `--from`, help and completions all come from this list.
    package static let all: [Self] = [
        .opml,
        .xml,
        .json,
        .markdown,
        .text,
        .paths,
        .csv,
        .yaml,
        .org,
        .skos,
        .bookmarks,
        .xmind,
        .omniOutliner,
        .xlsx,
        .ods,
        .symbols,
    ]

    package static func named(_ name: String) -> Self? { all.first { $0.name == name } }

    /// "OPML, XML, JSON or Markdown", for messages.
    package static func titles(of formats: [Self] = all, joinedBy conjunction: String) -> String {
        let titles = formats.map(\.title)
        return titles.dropLast().joined(separator: ", ") + (titles.count > 1 ? " \(conjunction) " : "")
            + (titles.last ?? "")
    }

    /// The formats that a folder build publishes, given the one that the user asked for.
    package static func published(asked: Self?) -> [Self] { all.filter { $0.isPublishedUnasked || $0 == asked } }

    /// The format under which a folder build publishes a file with this suffix, or nil if it does not.
    ///
    /// Unless one was asked for, the file's content still has the last word when it is read.
    package static func publishing(suffix: String, asked: Self?) -> Self? {
        if let asked, asked.suffixes.contains(suffix) { return asked }
        guard let owner = all.first(where: { $0.isPublishedUnasked && $0.suffixes.contains(suffix) }) else {
            return nil
        }
        // Asking for a further format adds its files, and leaves the others as they were.
        return asked?.isPublishedUnasked == true ? asked : owner
    }

    /// The format with the strongest claim to a file. Of equals, the first in the table.
    static func of(_ source: Source) -> Self {
        let (start, suffix) = (source.opening, Path.suffix(of: source.name))
        let owners = all.indices.filter { all[$0].suffixes.contains(suffix) }
        let isNamed = owners.contains { all[$0] != .text }
        let layout = isNamed ? nil : TextLayout(of: source.bytes)
        let claims = all.indices.map { index in
            let hasSuffix = owners.contains(index)
            return all[index].claim(
                Sample(start: start, bytes: source.bytes, suffix: suffix, hasSuffix: hasSuffix, layout: layout))
        }
        return all[claims.firstIndex(of: claims.max()!)!]
    }
}

extension Source {
    /// The first few characters that are not space, in lower case.
    var opening: String {
        // Without zeros the start of unmarked UTF-16 reads as ASCII, so the right reader gets to judge it.
        String(decoding: Array(bytes.lazy.filter { $0 > 32 }.prefix(32).map(\.lowercased)), as: UTF8.self)
    }
}
