import OutlineBytes

extension SiteLanguage {
    /// What each language calls itself.
    static let names = Dictionary(
        uniqueKeysWithValues: """
            ar:العربية bg:Български bn:বাংলা ca:Català cs:Čeština da:Dansk de:Deutsch el:Ελληνικά en:English es:Español \
            et:Eesti fa:فارسی fi:Suomi fr:Français he:עברית hi:हिन्दी hr:Hrvatski hu:Magyar id:Bahasa_Indonesia it:Italiano \
            ja:日本語 ko:한국어 lt:Lietuvių lv:Latviešu nb:Norsk_bokmål nl:Nederlands no:Norsk pl:Polski pt:Português \
            pt-br:Português_(Brasil) ro:Română ru:Русский sk:Slovenčina sl:Slovenščina sr:Српски sv:Svenska th:ไทย tr:Türkçe \
            uk:Українська ur:اردو vi:Tiếng_Việt zh:中文 zh-cn:简体中文 zh-hans:简体中文 zh-hant:繁體中文 zh-tw:繁體中文
            """.words.compactMap { $0.replacingEach("_", with: " ").cut(at: ":") })

    /// - Parameter written: its code, as folders and files are named after it.
    init(_ written: String, isFirst: Bool, label: String? = nil, title: String? = nil) {
        let code = written.replacingEach("_", with: "-")
        let usual =
            Self.names[code.lowercased()]
            ?? code.cut(at: "-").flatMap { base, rest in Self.names[base].map { "\($0) (\(rest))" } }
        self.init(code: code, label: label ?? usual ?? code, path: isFirst ? "" : written, title: title)
    }

    static func isCode(_ text: String?) -> Bool {
        guard let text, (2...20).contains(text.utf8.count), text.utf8.first?.isLetter == true else { return false }
        return text.utf8.allSatisfy { $0.isLetterOrDigit || $0 == "-" || $0 == "_" }
    }
}
