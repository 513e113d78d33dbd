import OutlineBytes
import OutlineInput

/// A theme's styles, scripts and images, before a site adds rules of its own.
struct ThemeCode: Sendable {
    /// All that they depend on.
    struct Kind: Equatable {
        let isSinglePage: Bool
        let hasProse: Bool
        let drawsSite: Bool
    }

    /// The page's own style sheet.
    let sheet: StyleBundle
    /// The words that the scripts use, in order.
    let stringKeys: [String]
    /// Everything but `sheet`.
    let assets: @Sendable (_ isInline: Bool) -> Assets

    init(_ kind: Kind, joining scripts: ThemeScripts, in files: ThemeFiles) throws(Diagnostic) {
        let (main, host) = (try scripts.main(), try scripts.bundle(.host))
        let bundles = [(.body, main)] + (try scripts.others(drawsSite: kind.drawsSite, hasProse: kind.hasProse))
        let named = try files.assetPaths.map { path throws(Diagnostic) in (path, try files.bytes(of: path) ?? []) }
        let styles = try ThemeStyles(for: main, in: files, hasProse: kind.hasProse, drawsSite: kind.drawsSite)
        (sheet, stringKeys) = (styles.main, Set(bundles.flatMap(\.bundle.stringKeys)).filter(StringTable.has).sorted())
        assets = { isInline in
            var assets = Assets(isInline: isInline)
            for (place, bundle) in bundles { assets.add(bundle, at: place, styles: styles.parts) }
            for (path, bytes) in named { assets.add(named: path, bytes: bytes) }
            assets.add(hostScript: host)
            return assets
        }
    }

    func pack(into packer: Packer) {
        sheet.pack(into: packer)
        packer.add(each: stringKeys, packer.add)
        for isInline in [false, true] { assets(isInline).pack(into: packer) }
    }

    /// - Parameter packed: bytes that are part of the program.
    init(from packed: inout Unpacker) {
        (sheet, stringKeys) = (StyleBundle(from: &packed), packed.list { $0.text() })
        let asFiles = Assets(from: &packed)
        nonisolated(unsafe) let rest = packed
        assets = { isInline in
            var rest = rest
            return isInline ? Assets(from: &rest) : asFiles
        }
    }
}
