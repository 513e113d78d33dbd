import OutlineBytes
import OutlineInput

/// The built-in theme's scripts, joined when treepress is compiled. Joining would be half the time of a small build.
///
/// `make build` links them in. Any other build has none, and joins them as it does a user's theme.
package enum JoinedScripts {
    private static let separator = (bundles: "\u{1}" as Unicode.Scalar, fields: "\u{2}")

    static var areLinked: Bool { !ThemeFiles.joinedScripts.isEmpty }

    static func bundle(_ entry: ScriptEntry) -> ScriptBundle {
        var rest = ThemeFiles.joinedScripts
        for _ in ScriptEntry.allCases.prefix(while: { $0 != entry }) {
            rest = rest.part(from: rest.offset(of: separator.bundles, from: 0) + 1)
        }
        let text = rest.part(0..<rest.offset(of: separator.bundles, from: 0))
        return ScriptBundle(fields: text.pieces(between: separator.fields))
    }

    /// The C file that takes the place of `joined_scripts.c`.
    package static func source() throws(Diagnostic) -> String {
        let bundles = try ScriptEntry.allCases.map { entry throws(Diagnostic) in
            try entry.join(in: ThemeFiles(folder: nil)).fields.joined(separator: separator.fields)
        }
        let bytes = bundles.joined(separator: String(separator.bundles)).utf8
        return "const unsigned char tp_joined_bytes[] = {\(bytes.map(String.init).joined(separator: ","))};\n"
            + "long tp_joined_count = sizeof tp_joined_bytes;\n"
    }
}
