import OutlineBytes
import OutlineData
import OutlineHTML
import OutlineInput
import OutlineMarkdown
import OutlinePlatform

/// The keys of treepress.json that describe a site and have no flag.
package enum FileOnlyKeys {
    private typealias Rule = (key: String, expected: String, accepts: @Sendable (Setting) -> Bool)

    private static let rules: [Rule] = [
        ("nav", "a list of pages, and of labels each with a page or a list", { $0.isList }),
        ("frontPage", "home or outline", { ["home", "outline"].contains($0.text) }),
        ("directoryUrls", "true or false", isSwitch),
        ("redirects", "an object of old and new addresses", { $0.isMap && $0.pairs.allSatisfy { $1.address != nil } }),
        (
            "dialect", "one of " + Dialect.all.map(\.name).joined(separator: ", "),
            { Dialect.all.map(\.name).contains($0.text ?? "") }
        ),
        ("externalLinks", "a list of strings", { $0.isString || ($0.isList && $0.elements.allSatisfy(\.isString)) }),
        ("remoteImages", "true or false", isSwitch),
        ("logo", "a path or an address", { $0.address != nil }),
        ("favicon", "a path or an address", { $0.address != nil }),
        ("accent", "a colour such as #0b6bcb", { $0.isString }),
        ("headerColor", "a colour such as #0b6bcb, or false", { $0.isString || $0.bool == false }),
        ("scheme", "system, light or dark", { Appearance.schemes.contains($0.text ?? "") }),
        ("font", "the name of a font", { $0.isString }),
        ("codeFont", "the name of a font", { $0.isString }),
        ("header", "a list of pages, and of labels each with an address or a list", isLinks),
        ("tabs", "true or false", isSwitch),
        (
            "footer", "Markdown, a list of labels each with a list of links, or an object of 'text' and 'columns'",
            isFooter
        ),
        ("announcement", "Markdown", { $0.isString }),
        ("repository", "an address", { $0.address?.holds("://") == true }),
        ("editUrl", "an address", { $0.address?.holds("://") == true }),
        ("blog", "the name of a folder", { $0.isString }),
        ("mermaid", "true, false, a path or an address", { isSwitch($0) || ($0.isString && $0.address != nil) }),
        ("markdownCopies", "true or false", isSwitch),
        ("versions", "a list of tags or branches, each a name or an object of 'name' and 'label'", isVersions),
        (
            "languages",
            "a list of different codes such as de, each a string or an object of 'code', 'label' and 'title'",
            isLanguages
        ),
        ("lastUpdated", "true or false", isSwitch),
        ("strings", "an object of keys and texts", { $0.isMap }),
    ]

    package static var keys: [String] { rules.map(\.key) }

    @Sendable private static func isSwitch(_ setting: Setting) -> Bool { !setting.isString && setting.bool != nil }

    @Sendable private static func isLinks(_ setting: Setting) -> Bool {
        setting.isList && setting.allTexts.allSatisfy { !$0.isEmpty && $0.withBytes(Address.isUsable) }
    }

    @Sendable private static func isFooter(_ setting: Setting) -> Bool {
        guard setting.isMap else { return setting.isString || isLinks(setting) }
        return setting.pairs.allSatisfy { $0 == "text" ? $1.isString : $0 == "columns" && isLinks($1) }
    }

    /// Each becomes a folder of the site.
    @Sendable private static func isVersions(_ setting: Setting) -> Bool {
        let names = setting.elements.map { $0.listedVersion.name.text ?? "" }
        return setting.isList && Set(names).count == names.count
            && setting.elements.allSatisfy { $0.isString || $0.isMap }
            && names.allSatisfy {
                $0 == "."
                    || (!$0.isEmpty && Path.confined($0) == $0 && !Path.isHidden($0) && !$0.hasPrefix("_treepress"))
            }
    }

    @Sendable private static func isLanguages(_ setting: Setting) -> Bool {
        let codes = setting.elements.map { $0.text ?? $0["code"].text }
        return setting.isList && Set(codes).count == codes.count && codes.allSatisfy(SiteLanguage.isCode)
    }

    /// - Returns: the whole file, once these keys are known to hold what they should.
    package static func checked(_ root: DataValue, in source: Source) throws(Diagnostic) -> Setting {
        let file = Setting(root, in: source)
        for rule in rules where root[rule.key] != nil && !rule.accepts(file[rule.key]) {
            let offset = root.offset(ofKey: rule.key) ?? 0
            throw source.diagnostic(.error, "'\(rule.key)' takes \(rule.expected)", offset: offset)
        }
        return file
    }
}
