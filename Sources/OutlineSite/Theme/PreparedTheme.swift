import OutlineBytes
import OutlineInput

/// The built-in theme, parsed and joined when treepress is compiled. That work would be a third of a small build.
///
/// `make build` links it in. Any other build has none, and reads the built-in theme as it does a user's.
package enum PreparedTheme {
    enum Part: Equatable {
        case english
        /// With the English words in them.
        case templates(hasSeveralPages: Bool)
        case code(ThemeCode.Kind)

        /// In the order that they are packed.
        fileprivate static let all: [Part] = [
            .english, .templates(hasSeveralPages: false),
            .code(ThemeCode.Kind(isSinglePage: true, hasProse: false, drawsSite: false)),
            .code(ThemeCode.Kind(isSinglePage: true, hasProse: true, drawsSite: false)),
            .code(ThemeCode.Kind(isSinglePage: false, hasProse: false, drawsSite: false)),
            .code(ThemeCode.Kind(isSinglePage: false, hasProse: true, drawsSite: false)),
            .templates(hasSeveralPages: true),
            .code(ThemeCode.Kind(isSinglePage: false, hasProse: false, drawsSite: true)),
            .code(ThemeCode.Kind(isSinglePage: false, hasProse: true, drawsSite: true)),
        ]

        fileprivate func pack(into packer: Packer) throws(Diagnostic) {
            let files = ThemeFiles(folder: nil)
            let english = try StringTable(language: StringTable.fallback, in: files, overrides: InterfaceStrings())
            switch self {
            case .english: english.pack(into: packer)
            case .templates(let hasSeveralPages):
                let needs = Theme.Needs(hasSeveralPages: hasSeveralPages, hasNotFoundPage: true)
                try PageTemplates(in: files, strings: english, for: needs).pack(into: packer)
            case .code(let kind):
                let scripts = ThemeScripts(folder: nil, isSinglePage: kind.isSinglePage)
                try ThemeCode(kind, joining: scripts, in: files).pack(into: packer)
            }
        }
    }

    static var isLinked: Bool { !ThemeFiles.prepared.isEmpty }

    static func unpacker(of part: Part) -> Unpacker? {
        let bytes = ThemeFiles.prepared
        guard !bytes.isEmpty, let place = Part.all.firstIndex(of: part) else { return nil }
        var table = Unpacker(bytes, at: 4 * place)
        return Unpacker(bytes.part(from: 4 * Part.all.count), at: table.number())
    }

    /// The offset of each part, and then the parts.
    private static func packed() throws(Diagnostic) -> [UInt8] {
        let (table, parts) = (Packer(), Packer())
        for part in Part.all {
            table.add(parts.bytes.count)
            try part.pack(into: parts)
        }
        return table.bytes.withView(Array.init) + parts.bytes.withView(Array.init)
    }

    /// The C file that takes the place of `prepared_theme.c`.
    package static func source() throws(Diagnostic) -> String {
        "const unsigned char tp_prepared_bytes[] = {\(try packed().map(String.init).joined(separator: ","))};\n"
            + "long tp_prepared_count = sizeof tp_prepared_bytes;\n"
    }
}
