import OutlineBytes
import OutlineHTML
import OutlineInput
import OutlinePlatform

/// How the files of a root say their language: as in `setup.de.md`, or `de/setup.md`.
///
/// A page goes by its name without that, so that navigation, links and addresses are the same in every language.
struct Translations: Sendable {
    /// All that files may be named after, with the first language's first.
    let codes: [String]
    var hasSuffixes = true
    var hasFolders = true
    /// Whether a page that is not translated shows the first language's text.
    var fallsBack = true

    /// The path without its language, and that language.
    func parts(of inner: String) -> (inner: String, code: String?) {
        func code(spelled text: String) -> String? {
            codes.first {
                $0.lowercased().replacingEach("_", with: "-") == text.lowercased().replacingEach("_", with: "-")
            }
        }
        if hasFolders, let (folder, rest) = inner.cut(at: "/"), let code = code(spelled: folder) { return (rest, code) }
        let stem = Path.droppingSuffix(inner)
        guard hasSuffixes, let code = code(spelled: Path.suffix(of: stem)) else { return (inner, nil) }
        return (Path.droppingSuffix(stem) + (inner.after(prefix: stem) ?? ""), code)
    }

    /// The other way round: what a file may be called in a language.
    func names(of inner: String, in code: String) -> [String] {
        (hasSuffixes ? [Path.droppingSuffix(inner) + ".\(code)." + Path.suffix(of: inner)] : [])
            + (hasFolders ? [code + "/" + inner] : [])
    }

    func originalNames(of inner: String) -> [String] { [inner] + names(of: inner, in: codes[0]) }
}

extension Translations {
    /// By `languages` in a treepress.json.
    init?(listedIn file: Setting) {
        codes = file["languages"].elements.map { $0.text ?? $0["code"].text ?? "" }
        if codes.isEmpty { return nil }
    }
}

/// The file that stands for a page in one language.
struct TranslatedFile: Sendable {
    /// As the user would type it, and the real one.
    let path: String
    let resolved: String
    /// The real path of the first language's file, if this is another's.
    var original: String?
    /// Whether it is the first language's, in another's edition.
    var isUntranslated = false
}

extension SitePlan {
    /// The code that this edition's files are named after.
    private var ownCode: String? { edition.language?.path }

    /// Takes `languages` from treepress.json.
    mutating func adoptListedLanguages() {
        guard let listed = Translations(listedIn: policy.settings.file) else { return }
        let (items, codes) = (policy.settings.file["languages"].elements, listed.codes)
        translations = listed
        languages = items.indices.map {
            SiteLanguage(codes[$0], isFirst: $0 == 0, label: items[$0]["label"].text, title: items[$0]["title"].text)
        }
    }

    /// Chooses this edition's file for each page of a root.
    /// - Returns: their paths without a language.
    mutating func translate(_ found: [String], in root: inout SourceRoot) -> [String] {
        guard let translations else { return found }
        var (order, files) = ([String](), [String: [String: String]]())
        let parts = found.map { (file: $0, name: translations.parts(of: $0)) }
        let isOriginal = { (code: String?) in code ?? translations.codes[0] == translations.codes[0] }
        for (file, (inner, code)) in parts.filter({ isOriginal($0.name.code) })
            + parts.filter({ !isOriginal($0.name.code) })
        {
            if files[inner] == nil { order.append(inner) }
            if files[inner]?[code ?? translations.codes[0]] == nil || code != nil {
                files[inner, default: [:]][code ?? translations.codes[0]] = file
            }
            if let code, !isOriginal(code) { translationFiles.append((PageSource(file, in: root, url: ""), code)) }
        }
        let kept = order.filter { inner in
            let candidates = [translations.codes[0], ownCode].map {
                $0.flatMap { files[inner]?[$0] }.map { TranslatedFile($0, in: root) }
            }
            let file = choose(original: candidates[0], translation: candidates[1], for: inner, in: root)
            root.translated[inner] = file
            return file.map { !$0.isUntranslated || translations.fallsBack || !Path.isMarkdown(inner) } ?? false
        }
        if let index = roots.lastIndex(where: { $0.path == root.path }) { roots[index] = root }
        return kept
    }

    /// A page whose original is withheld is so in every language. A translation that is withheld leaves the original.
    func choose(original: TranslatedFile?, translation: TranslatedFile?, for inner: String, in root: SourceRoot)
        -> TranslatedFile?
    {
        guard edition.language != nil else { return original }
        guard var original else { return originals(of: inner, in: root).isEmpty ? translation : nil }
        original.isUntranslated = true
        guard var translation,
            [original, translation].allSatisfy({ mayQuote(fileAt: $0.resolved, within: root.resolved) })
        else { return original }
        translation.original = original.resolved
        return translation
    }

    /// The real paths of a page's files in the first language, whether or not they are withheld.
    private func originals(of inner: String, in root: SourceRoot) -> [String] {
        let names = translations?.originalNames(of: inner) ?? [inner]
        return names.map { Path.join(root.resolved, $0) }.filter { Files.status($0) != nil }
    }

    /// Whether one of `translationFiles` is in no edition.
    package func withholds(translation file: PageSource) -> Bool {
        let paths = [file.absolutePath] + originals(of: neutralPath(of: file.inner), in: file.root)
        return paths.contains { path in
            !mayQuote(fileAt: path, within: file.root.resolved) || withheld.contains { $0.absolutePath == path }
        }
    }

    /// A path in a root, without its language.
    package func neutralPath(of inner: String) -> String { translations?.parts(of: inner).inner ?? inner }

    /// A link in the file of a page, as it would be written in the first language's.
    /// - Returns: nil if it is the same.
    package func neutralAddress(_ written: String, in source: PageSource) -> String? {
        let (address, root) = (LocalAddress(written), source.root)
        guard !address.path.isEmpty, !Path.isAbsolute(address.path) else { return nil }
        let real = "/" + (Path.confined(Path.folder(of: source.file) + "/" + address.path) ?? "")
        let end =
            (address.path.hasSuffix("/") ? "/" : "") + address.query + address.hash(address.fragment?.percentEncoded)
        var target = real
        if let inner = root.mirror.flatMap(real.inside) {
            if !Files.isFile(real) || Path.isMarkdown(real) || Path.suffix(of: real) == "mdx" {
                target = Path.join(root.resolved, inner)
            }
        } else if let translations, let (inner, code) = real.inside(root.resolved).map(translations.parts) {
            let isPage = root.translated[inner] != nil || Path.isMarkdown(inner)
            if let code, code != ownCode ?? translations.codes[0], isPage,
                let other = languages.first(where: {
                    $0.path == code || ($0.path.isEmpty && code == translations.codes[0])
                }),
                !source.isUntranslated || code != translations.codes[0]
            {
                return (Self.startOfOtherEdition + Path.join(other.path, inner)).percentEncoded + end
            }
            if isPage || !Files.isFile(real) { target = Path.join(root.resolved, inner) }
            // A picture is found only by its links, unless the project publishes every file.
            let own = ownCode.map { translations.names(of: inner, in: $0) } ?? []
            if !isPage, let found = own.map({ Path.join(root.resolved, $0) }).first(where: Files.isFile) {
                target = found
            }
        }
        guard target != source.absolutePath(of: address.path) else { return nil }
        return Path.relative(target, from: Path.folder(of: source.absolutePath)).percentEncoded + end
    }

    /// Starts a path that leads to a page in another language.
    package static let startOfOtherEdition = "/_treepress/"
}

extension TranslatedFile {
    init(_ inner: String, in root: SourceRoot) {
        self.init(path: Path.join(root.path, inner), resolved: Path.join(root.resolved, inner))
    }
}
