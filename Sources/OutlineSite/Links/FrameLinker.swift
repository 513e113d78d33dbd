import OutlineBytes
import OutlineContent
import OutlineHTML
import OutlineInput
import OutlinePlan
import OutlinePlatform

/// A site's frame with its links resolved. Each local address starts from the top of the site.
struct LinkedFrame: Sendable {
    struct Link: Sendable {
        let label: String
        /// Empty for a menu that is no link itself.
        var address = ""
        var page: Int?
        var icon: String?
        var children: [Link] = []
    }

    var header: [Link] = []
    var columns: [Link] = []
    var social: [Link] = []
    var footer = ""
    var announcement = ""

    var hasFooter: Bool { !columns.isEmpty || !social.isEmpty || !footer.isEmpty }
    var isEmpty: Bool { header.isEmpty && !hasFooter && announcement.isEmpty }
}

/// Resolves the frame's links. One that leads nowhere goes with its label, which may name a page that is withheld.
struct FrameLinker {
    private(set) var copies: [LinkedFile.Copy] = []
    private(set) var diagnostics: [Diagnostic] = []

    private let plan: SitePlan
    private let targets: LinkTargets
    private let files: [String: LinkedFile]
    private let titles: [String]
    private let titlesElsewhere: [String: String]
    private let withheld: [WithheldFile]

    init(_ plan: SitePlan, content: Content, targets: LinkTargets, titles: [String], editions: EditionTable) {
        titlesElsewhere = editions.titles(from: plan.edition)
        (self.plan, self.targets, self.titles) = (plan, targets, titles)
        (files, withheld) = (content.frameFiles, content.withheld)
    }

    mutating func link(tabsOf navigation: [NavigationEntry]) -> LinkedFrame {
        let frame = plan.frame
        return LinkedFrame(
            header: (frame.hasTabs ? tabs(of: navigation) : []) + links(frame.header), columns: links(frame.columns),
            social: links(frame.social), footer: linking(frame.footer), announcement: linking(frame.announcement))
    }

    private func tabs(of navigation: [NavigationEntry]) -> [LinkedFrame.Link] {
        navigation.indices.filter { navigation[$0].level == 0 && navigation[$0].isListed }.compactMap { position in
            let (entry, page) = (navigation[position], navigation.firstPage(from: position))
            let outside = navigation.branch(at: position).lazy.compactMap(\.link).first.flatMap {
                $0.withBytes(Address.isUsable) ? $0 : nil
            }
            guard entry.target != .placeholder, !entry.isSeparator,
                let address = page.map({ targets.sources[$0].url.percentEncoded }) ?? outside
            else { return nil }
            return LinkedFrame.Link(label: entry.label ?? "", address: address, page: page)
        }
    }

    private mutating func links(_ written: [SiteFrame.Link]) -> [LinkedFrame.Link] {
        let rules = plan.policy.rowRules(for: plan.frameSource.absolutePath)
        return written.compactMap { link in
            guard !rules.dropsAny(ofLabels: [link.label ?? ""]) else { return nil }
            let (children, found) = (
                links(link.children), link.address.flatMap { resolve($0, writtenAt: link.setting) }
            )
            guard found != nil || !children.isEmpty else { return nil }
            let title = found.flatMap { address, page in page.map { titles[$0] } ?? titlesElsewhere[address.before("#")]
            }
            return LinkedFrame.Link(
                label: link.label ?? title ?? link.address ?? "",
                address: found?.address ?? "",
                page: found?.page, icon: link.icon, children: children)
        }
    }

    /// A link that leads nowhere keeps only its words, as in a page.
    private mutating func linking(_ html: String) -> String {
        let nowhere = "#tp:nowhere"
        let linked = html.withBytes {
            CleanHTML.rewritingLocalAddresses(in: $0) { address, isImage in
                resolve(address, writtenAt: nil)?.address ?? (isImage ? "" : nowhere)
            }
        }
        return (linked ?? html).replacingEach(" href=\"\(nowhere)\"", with: "")
    }

    private mutating func resolve(_ written: String, writtenAt setting: Setting?) -> (address: String, page: Int?)? {
        guard written.withBytes(Address.isLocal) else { return (written.asAddress, nil) }
        let address = LocalAddress(written)
        let end = address.query + address.hash(address.fragment?.percentEncoded)
        let path = address.path.nonEmpty ?? "/"
        // Today's frame also stands around the earlier versions, and leads from them to what only today's has.
        let fromTop = plan.edition.version == nil || Path.isAbsolute(path) ? path : "/" + path
        switch targets.target(of: fromTop, from: plan.frameSource, file: files[address.path]) {
        case .page(let page): return (targets.sources[page].url.percentEncoded + end, page)
        case .outline: return (targets.addresses.outline.percentEncoded + end, nil)
        case .address(let url): return (url.percentEncoded + end, nil)
        case .copy(let copy, let companions):
            copies += [copy] + companions
            return (copy.url.percentEncoded + end, nil)
        case .external: return (written.asAddress, nil)
        case .refused, .missing:
            let source = plan.frameSource.absolutePath(of: path)
            let isWithheld = withheld.holds(pageAt: path) || withheld.contains { $0.absolutePath == source }
            let message = "the header or footer links to '\(written)', which is not in the site"
            let file = plan.settingsPaths.first ?? plan.policy.settings.path ?? plan.inputName
            if !isWithheld {
                diagnostics.append(setting?.warning(message) ?? Diagnostic(.warning, message, file: file))
            }
            return nil
        }
    }
}
