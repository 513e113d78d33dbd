import OutlineBytes
import OutlineData

/// One of the page's scripts, as `Scripts/bundle-scripts.js` has joined it from `Templates/scripts/entries/`.
struct ScriptBundle: Sendable {
    enum Entry: String {
        /// Draws, folds and filters the rows.
        case page
        /// What Markdown needs on a page of its own.
        case article
        /// What a page of a site needs, and the little that must run before it is painted.
        case site, early
        /// Brings a page what it has in common with others.
        case shared
        case announcement
        /// Fits another site's frames to these pages.
        case host
        case reload
        case diagrams
        /// What a project's own scripts expect of Material for MkDocs.
        case material
    }

    /// What is loaded on first use.
    struct Part: Sendable {
        let name: String
        /// A JavaScript function.
        let code: String
        /// The paths of its style sheets in the theme.
        let sheets: [String]
        fileprivate let stringKeys: [String]
    }

    /// A JavaScript function, which takes the table of its parts.
    let code: String
    var parts: [Part]
    private let ownStringKeys: [String]

    private static let contents = try! text(of: "bundles.json").withBytes { try DataValue(parsing: $0, as: .json) }

    init(_ entry: Entry) {
        func texts(_ list: DataValue?) -> [String] { list?.elements.map(\.text) ?? [] }
        let listed = Self.contents[entry.rawValue]
        code = Self.text(of: entry.rawValue + ".js")
        ownStringKeys = texts(listed?["strings"])
        parts = (listed?["parts"]?.pairs ?? []).map { name, part in
            Part(
                name: name, code: Self.text(of: "\(entry.rawValue)/\(name).js"), sheets: texts(part["sheets"]),
                stringKeys: texts(part["strings"]))
        }
    }

    /// The words of the interface that it and its parts use.
    var stringKeys: [String] { ownStringKeys + parts.flatMap(\.stringKeys) }

    private static func text(of path: String) -> String { BuiltInFiles.bytes(of: "scripts/" + path)!.trimmed.string }
}
