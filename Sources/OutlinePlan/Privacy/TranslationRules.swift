import OutlineBytes
import OutlinePlatform

/// The translation of a withheld page is withheld too, also by a command that builds no languages.
extension Rules {
    @Sendable static func withheldOriginals(_ file: Candidate, _ policy: PublicationPolicy) -> Withholding? {
        guard file.page == nil, !file.isOriginal else { return nil }
        let verdicts = policy.originals(of: file.path).lazy.compactMap { path -> Withholding? in
            let original = Candidate(path, as: file.use, within: file.top, naming: file.naming)
            original.isOriginal = true
            return policy.verdict(onUnread: original)
        }
        return verdicts.first { $0.kind != .skipped }.map {
            Withholding("its original is withheld: " + $0.reason, kind: $0.kind)
        }
    }
}

extension PublicationPolicy {
    /// The files that the settings around a file make it a translation of.
    func originals(of path: String) -> [String] {
        restrictions(on: path).flatMap { path.inside($0.folder).map($0.originals) ?? [] }.filter(Files.isFile)
    }
}

extension Restriction {
    /// The pages' root may be the folder, or any below it.
    init(of folder: String, translatedBy translations: Translations) {
        self.init(of: folder)
        originals = { [folder = self.folder] path in
            let roots = [""] + (translations.hasFolders ? Path.folders(above: path) : [])
            let found = roots.flatMap { root -> [String] in
                let (inner, code) = translations.parts(of: path.inside(root) ?? path)
                guard let code, code != translations.codes[0] else { return [] }
                return translations.originalNames(of: inner).map { Path.join(Path.join(folder, root), $0) }
            }
            return Set(found).sorted()
        }
    }
}
