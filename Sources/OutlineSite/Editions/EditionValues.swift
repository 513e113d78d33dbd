import Mustache
import OutlineBytes
import OutlineContent
import OutlinePlan
import OutlinePlatform
import OutlineTheme

/// What one page says of the other editions: its switchers, its notices, and the links in its head.
final class EditionValues: Sendable {
    private let linked: LinkedSite
    private let page: Page
    private let strings: StringTable
    /// The way from the page to the top of its edition.
    private let root: String
    private let own: EditionTable.Member?

    init(_ page: Page, of site: Site, root: String, strings: StringTable) {
        (linked, self.page, self.root, self.strings) = (site.linked, page, root, strings)
        own = site.assets.areInline ? nil : site.linked.editions.member(for: site.linked.plan.edition)
    }

    private var table: EditionTable { linked.editions }
    private var edition: Edition { linked.plan.edition }
    private var url: String { Path.join(edition.prefix, page.url) }

    private func address(of url: String) -> String { root + edition.wayUp + url.percentEncoded }

    private func samePage(in other: EditionTable.Member) -> String? {
        other.edition.prefix == edition.prefix ? url : own.flatMap { table.counterpart(of: url, from: $0, in: other) }
    }

    /// The same page where that edition has it, and else where a reader starts there.
    private func link(to other: EditionTable.Member, label: String, language: String? = nil) -> TemplateValue {
        .object([
            "label": .text(label), "url": .text(address(of: samePage(in: other) ?? other.home)),
            "code": .optional(language),
            "isCurrent": .flag(other.edition.prefix == edition.prefix),
        ])
    }

    private var current: EditionTable.Member? { table.member(version: nil, language: edition.language?.code) }

    /// The page that an old one has become.
    var currentPage: String? { edition.version?.standing == .old ? current.flatMap(samePage) : nil }

    /// Each language that has the page, with its URL there.
    var translations: [(code: String, url: String)] {
        guard own?.pages.contains(url) == true, page.isIndexed, table.languages.count > 1 else { return [] }
        let found = ofLanguages.compactMap { language, member in samePage(in: member).map { (language.code, $0) } }
        return found.count > 1 ? found : []
    }

    /// This version in each language that has it.
    private var ofLanguages: [(language: SiteLanguage, member: EditionTable.Member)] {
        table.languages.compactMap { language in
            table.member(version: edition.version?.name, language: language.path.isEmpty ? nil : language.code).map {
                (language, $0)
            }
        }
    }

    /// The full address of a URL of the whole site.
    func full(_ url: String) -> String? { table.siteAddress.map { SiteAddresses.full(url, at: $0) } }

    var headLinks: String {
        let quoted = Escaping.html.quoted
        let alternates = (translations + translations.prefix(1).map { ("x-default", $1) }).map { code, url in
            "<link rel=\"alternate\" hreflang=\(quoted(code)) href=\(quoted(full(url) ?? address(of: url)))>\n"
        }
        // With the site's address, the template writes it.
        let canonical =
            table.siteAddress == nil
            ? currentPage.map { "<link rel=\"canonical\" href=\(quoted(address(of: $0)))>\n" } : nil
        return alternates.joined() + (canonical ?? "")
    }

    var variables: TemplateObject {
        let source = linked.linkTargets.pageByURL[page.url].map { linked.sources[$0] }
        let textLanguage = source?.isUntranslated == true ? page.document.language : nil
        let switchers = [versionSwitcher, languageSwitcher].compactMap(\.self)
        let mike = linked.metadata.usesMike && table.versions.isEmpty
        return [
            "switchers": .list(switchers), "hasSwitchers": .flag(!switchers.isEmpty), "otherVersion": versionNotice,
            "textLanguage": .optional(textLanguage),
            "textDirection": .optional(textLanguage.map(StringTable.direction)),
            "mike": mike
                ? .object([
                    "url": .text(root + edition.wayUp),
                    "name": .text(linked.metadata.mikeDefaults.joined(separator: " ")),
                ]) : .flag(false),
        ]
    }

    private var versionSwitcher: TemplateValue? {
        let label = { [strings] (version: SiteVersion?) in version?.label ?? strings["latestVersion"] }
        let links = table.versions.compactMap { version in
            table.member(version: version.standing == .current ? nil : version.name, language: edition.language?.code)
                .map { link(to: $0, label: label(version)) }
        }
        guard own != nil, !links.isEmpty, table.versions.contains(where: { $0.standing != .current }) else {
            return nil
        }
        let version = edition.version ?? table.versions.first { $0.standing == .current }
        return .object([
            "name": .text("versions"), "title": .text(strings["version"]),
            "label": .text(version == nil ? strings["version"] : label(version)), "links": .list(links),
        ])
    }

    private var languageSwitcher: TemplateValue? {
        var links = ofLanguages.map { link(to: $1, label: $0.label, language: $0.code) }
        var label = (edition.language ?? table.languages.first)?.label
        if own == nil || links.count < 2 {
            let isOwn = { (code: String?) in code != nil && code == self.linked.language }
            links = linked.metadata.alternates.map { label, address, code in
                let isRelative = !address.holds("//") && !Path.isAbsolute(address)
                return .object([
                    "label": .text(label), "url": .text((isRelative ? root : "") + address), "code": .optional(code),
                    "isCurrent": .flag(isOwn(code)),
                ])
            }
            label = linked.metadata.alternates.first { isOwn($0.code) }?.label
        }
        guard !links.isEmpty else { return nil }
        return .object([
            "name": .text("languages"), "title": .text(strings["language"]),
            "label": .text(label ?? strings["language"]), "links": .list(links), "isLanguage": .flag(true),
        ])
    }

    private var versionNotice: TemplateValue {
        guard let version = edition.version, own != nil, let current else { return .flag(false) }
        let changes = linked.changesURL.flatMap { $0 == page.url ? nil : root + $0.percentEncoded }
        return .object([
            "label": .text(version.label ?? version.name), "isOld": .flag(version.standing == .old),
            "url": .text(address(of: samePage(in: current) ?? current.home)), "changesUrl": .optional(changes),
        ])
    }
}
