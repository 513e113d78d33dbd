import OutlineBytes
import OutlineData
import OutlineInput

/// The words of the interface in one language. `Templates/strings/en.json` has every key.
package struct StringTable: Sendable {
    /// A text for each plural form. One without a count has only `other`.
    typealias Forms = [String: String]

    /// The language whose plurals and numbers go with these words.
    package let locale: String
    private let entries: [String: Forms]

    package static let fallback = "en"
    private static let englishPath = "strings/en.json"
    private static let english = builtIn(englishPath)
    static var keys: some Collection<String> { english.keys }

    /// The user's words, over the theme's and the built-in ones of a region, of its language, and of English.
    init(language: String, in files: ThemeFiles, overrides: InterfaceStrings) throws(Diagnostic) {
        var entries = Self.english
        for path in [Self.englishPath] + Self.paths(for: language, in: files).filter({ $0 != Self.englishPath }) {
            if path != Self.englishPath { entries.merge(Self.builtIn(path)) { $1 } }
            guard let file = files.userFile(path) else { continue }
            let source = try Source(path: file, encoding: nil)
            entries.merge(try InterfaceStrings(source.data(as: .json), in: source).entries) { $1 }
        }
        self.entries = entries.merging(overrides.entries) { $1 }
        locale = Self.locale(for: language, in: files, overrides: overrides)
    }

    /// English, unless there are words in the language itself.
    static func locale(for language: String, in files: ThemeFiles, overrides: InterfaceStrings) -> String {
        let tag = subtags(of: language).joined(separator: "-")
        return tag.isEmpty || (paths(for: language, in: files).isEmpty && overrides.entries.isEmpty) ? fallback : tag
    }

    /// For `dir`.
    package static func direction(of language: String) -> String {
        let rightToLeft = ["ar", "he", "fa", "ur", "yi", "ps", "dv"]
        return language != fallback && rightToLeft.contains(subtags(of: language).first ?? "") ? "rtl" : "ltr"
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

    private static func builtIn(_ path: String) -> [String: Forms] {
        guard let bytes = BuiltInFiles.bytes(of: path) else { return [:] }
        return InterfaceStrings(builtIn: try! DataValue(parsing: bytes, as: .json)).entries
    }

    /// The names in braces that a key's text may hold.
    static func placeholders(of key: String) -> [String] { english[key].map(placeholders) ?? [] }

    static func placeholders(in forms: Forms) -> [String] {
        forms.values.flatMap { $0.pieces(between: "{").dropFirst().compactMap { $0.cut(at: "}")?.before } }
    }

    package subscript(key: String) -> String { entries[key]?["other"] ?? "" }

    /// The key's text for a count, as the page's script would give it.
    package func callAsFunction(_ key: String, count: Int) -> String {
        let forms = entries[key] ?? [:]
        let text = forms[Numbers(locale: locale).pluralForm(of: count)] ?? forms["other"] ?? ""
        return text.replacingEach("{count}", with: number(count))
    }

    package func number(_ value: Int) -> String {
        value < 1000 ? String(value) : Numbers(locale: locale).grouped(value)
    }

    /// A template with each `{{strings.KEY}}` replaced by its words, whose placeholders become variables.
    func filling(_ template: String) -> String {
        template.withBytes { source in
            String.build { output in
                var (copied, index) = (0, 0)
                while let start = source.find("{{", from: index) {
                    let braces = source.at(start + 2) == "{" ? 3 : 2
                    let name = source.skipSpaces(from: start + braces)
                    index = name
                    guard source.has("strings.", at: name) else { continue }
                    let nameEnd = source.skip(from: name + 8) { $0.isLetterOrDigit }
                    let (key, end) = (source.part(name + 8..<nameEnd).string, source.skipSpaces(from: nameEnd))
                    guard source.has(braces == 3 ? "}}}" : "}}", at: end), entries[key] != nil else { continue }
                    output.append(source.part(copied..<start))
                    output.append(markup(of: key))
                    (copied, index) = (end + braces, end + braces)
                }
                output.append(source.part(from: copied))
            }
        }
    }

    private func markup(of key: String) -> String {
        let text = Escaping.html(self[key])
        guard text.holds("{") else { return text }
        return Self.placeholders(of: key).reduce(text.replacingEach("{", with: "&#123;")) {
            $0.replacingEach("&#123;\($1)}", with: "{{\($1)}}")
        }
    }

    /// What `Templates/scripts/model/strings.js` reads.
    func json(holding keys: [String]) -> String {
        let quoted = Escaping.scriptJSON.quoted
        let members = keys.map { key in
            let forms = entries[key, default: [:]].sorted(by: <).map { "\(quoted($0)):\(quoted($1))" }
            return "\(quoted(key)):" + (forms.count == 1 ? quoted(self[key]) : "{\(forms.joined(separator: ","))}")
        }
        return "{\"locale\":\(quoted(locale)),\"words\":{\(members.joined(separator: ","))}}"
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
