import OutlineBytes
import OutlineContent
import OutlineHTML
import OutlineOutput
import OutlinePlan

extension Emitter {
    /// `llms.txt`: the site's navigation as Markdown, with each page's description, unless the project has its own.
    static let llmsText = Emitter { site, output in
        let path = "llms.txt"
        guard site.linked.hasFrame, !site.linked.copies.keys.contains(where: { $0.lowercased() == path }) else {
            return
        }
        var file = OutputFile(path: path) { LLMSText(site: site, output: $0).write() }
        file.givesWay = true
        output.add(file)
    }
}

private struct LLMSText {
    private static let markdown = Escaping(["\\": "\\\\", "[": "\\[", "]": "\\]", "<": "\\<", "`": "\\`", "*": "\\*"])
    private static let deepestLevel = 12

    let site: Site
    let output: ByteBuffer

    /// The format wants every link under a second-level heading. Each parent at the top makes one.
    func write() {
        let linked = site.linked
        output.append("# \(Self.inert(site.title))\n")
        let home = linked.pages.first { $0.url == linked.addresses.home }
        if let summary = linked.metadata.description ?? home.flatMap(summary) {
            output.append("\n> \(Self.inert(summary))\n")
        }
        let looseHeading = site.theme.translation(for: linked.language).strings["pages"]
        let entries = linked.navigation.removingPages { !linked.pages[$0].isIndexed }.filter {
            $0.isListed && !$0.isSeparator
        }
        var isUnderLooseHeading = false
        for (index, entry) in entries.enumerated() {
            let isParent = index + 1 < entries.count && entries[index + 1].level > entry.level
            if entry.level == 0 {
                if isParent || !isUnderLooseHeading {
                    output.append("\n## \(Self.inert(isParent ? entry.label ?? "" : looseHeading))\n\n")
                }
                isUnderLooseHeading = !isParent
            }
            writeItem(entry, isParent: isParent)
        }
    }

    private func writeItem(_ entry: NavigationEntry, isParent: Bool) {
        let page = entry.page.map { site.linked.pages[$0] }
        var address = page.map { site.linked.addresses.full($0.url) ?? $0.url.percentEncoded }
        if let link = entry.link, link.withBytes(Address.isUsable) { address = link.asAddress }
        guard address != nil || (isParent && entry.level > 0) else { return }
        let label = Self.inert(entry.label ?? "")
        let target = address?.replacingEach("(", with: "%28").replacingEach(")", with: "%29")
        // What is at the top is a heading, so the level below it is not indented.
        output.append(String(repeating: "  ", count: max(0, min(entry.level, Self.deepestLevel) - 1)))
        output.append("- " + (target.map { "[\(label)](\($0))" } ?? label))
        output.append((page.flatMap(summary).map { ": " + Self.inert($0) } ?? "") + "\n")
    }

    /// Where the outline is the front page, the home page's own summary would not describe it.
    private func summary(of page: Page) -> String? {
        page.url == site.linked.addresses.outline || !page.isIndexed ? nil : page.summary.nonEmpty
    }

    private static func inert(_ text: String) -> String { markdown(text.squeezed) }
}
