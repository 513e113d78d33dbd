import OutlineBytes
import OutlineData
import OutlineInput

/// The words of the interface in one language. `Templates/strings/en.json` has every key.
struct StringTable: Sendable {
    /// A text for each plural form. One without a count has only `other`.
    typealias Forms = [String: String]

    /// The language whose plurals and numbers go with these words.
    let locale: String
    /// Whether no word differs from the built-in English.
    let isPlainEnglish: Bool
    private let entries: [String: Forms]

    static let fallback = "en"
    private static let english = try! read("strings/en.json", in: ThemeFiles(folder: nil))
    static var keys: some Collection<String> { english.keys }

    /// The user's words, over the theme's and the built-in ones of a region, of its language, and of English.
    init(language: String, in files: ThemeFiles, overrides: InterfaceStrings) throws(Diagnostic) {
        let paths = Self.paths(for: language, in: files)
        var entries = Self.english
        for path in ["strings/en.json"] + paths {
            if path != "strings/en.json" { entries.merge(try Self.read(path, in: ThemeFiles(folder: nil))) { $1 } }
            if files.isOwn(path) { entries.merge(try Self.read(path, in: files)) { $1 } }
        }
        self.entries = entries.merging(overrides.entries) { $1 }
        isPlainEnglish = self.entries == Self.english
        locale = Self.locale(for: language, in: files, overrides: overrides)
    }

    /// English, unless there are words in the language itself.
    static func locale(for language: String, in files: ThemeFiles, overrides: InterfaceStrings) -> String {
        let tag = subtags(of: language).joined(separator: "-")
        return tag.isEmpty || (paths(for: language, in: files).isEmpty && overrides.entries.isEmpty) ? fallback : tag
    }

    /// `pt_BR` is `pt` and `br`.
    static func subtags(of language: String) -> [String] {
        let subtags = language.trimmed.lowercased().split { $0 == "-" || $0 == "_" }.map(String.init)
        return Array(subtags.prefix { $0.utf8.allSatisfy(\.isLetterOrDigit) }.prefix(4))
    }

    private static func paths(for language: String, in files: ThemeFiles) -> [String] {
        var subtags = subtags(of: language)
        if subtags.count > 1, subtags[0] == "zh", ["tw", "hk", "mo"].contains(subtags[1]) {
            subtags.insert("hant", at: 1)
        }
        return subtags.indices.map { "strings/\(subtags[...$0].joined(separator: "-")).json" }.filter(files.has)
    }

    private static func read(_ path: String, in files: ThemeFiles) throws(Diagnostic) -> [String: Forms] {
        if files.isOwn(path) {
            let source = try Source(path: files.location(of: path), encoding: nil)
            return try InterfaceStrings(try source.data(as: .json), in: source).entries
        }
        guard let bytes = try files.bytes(of: path) else { return [:] }
        return InterfaceStrings(builtIn: bytes.withBytes { try! DataValue(parsing: $0, as: .json) }).entries
    }

    /// The names in braces that a key's text may hold.
    static func placeholders(of key: String) -> [String] { english[key].map(placeholders) ?? [] }

    static func placeholders(in forms: Forms) -> [String] {
        forms.values.flatMap { $0.pieces(between: "{").dropFirst().compactMap { $0.cut(at: "}")?.before } }
    }

    subscript(key: String) -> String { entries[key]?["other"] ?? "" }

    /// The key's text for a count, as the page's script would give it.
    func callAsFunction(_ key: String, count: Int) -> String {
        (entries[key]?[Numbers(locale: locale).pluralForm(of: count)] ?? self[key])
            .replacingEach("{count}", with: number(count))
    }

    func number(_ value: Int) -> String { Numbers(locale: locale).grouped(value) }

    /// A template with each `{{strings.KEY}}` replaced by its words, whose placeholders become variables.
    func filling(_ template: String) -> String {
        let pieces = template.pieces(between: "{{")
        return pieces[0]
            + pieces.dropFirst().map { piece in
                let (open, close) = piece.hasPrefix("{") ? ("{", "}}}") : ("", "}}")
                guard let (name, rest) = piece.after(prefix: open)?.cut(at: close),
                    let key = name.trimmed.after(prefix: "strings."), entries[key] != nil
                else { return "{{" + piece }
                let text = Escaping.html(self[key]).replacingEach("{", with: "&#123;")
                return Self.placeholders(of: key).reduce(text) { $0.replacingEach("&#123;\($1)}", with: "{{\($1)}}") }
                    + rest
            }.joined()
    }

    /// What `Templates/scripts/lib/strings.js` reads.
    func element(holding keys: [String]) -> String {
        let quoted = Escaping.scriptJSON.quoted
        let members = keys.map { key in
            let forms = entries[key, default: [:]].sorted(by: <).map { "\(quoted($0)):\(quoted($1))" }
            return "\(quoted(key)):" + (forms.count == 1 ? quoted(self[key]) : "{\(forms.joined(separator: ","))}")
        }
        return "<script type=\"application/json\" id=\"tp:strings\">"
            + "{\"locale\":\(quoted(locale)),\"words\":{\(members.joined(separator: ","))}}</script>\n"
    }

    /// A rule that sets `--tp-string-KEY` for the words that style sheets draw.
    var styleRule: String {
        let properties = ["untitled", "level", "inside", "image", "media"].map { key in
            let text = self[key].replacingEach("\\", with: "\\\\").replacingEach("\"", with: "\\\"")
            return "--tp-string-\(key):\"\(text)\";"
        }
        return ":root\(locale == Self.fallback ? "" : ":lang(\(locale))"){\(properties.joined())}"
    }
}
