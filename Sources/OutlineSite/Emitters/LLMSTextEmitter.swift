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
    /// Its parsers end a label at any bracket.
    private static let markdown = Escaping([
        "\\": "\\\\", "[": "&#91;", "]": "&#93;", "<": "\\<", "`": "\\`", "*": "\\*",
    ])
    /// A heading names no more of the sections above its own.
    private static let deepestHeading = 4

    let site: Site
    let output: ByteBuffer

    /// The format has only flat lists under second-level headings, so each section makes one that names its way.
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
        var (sections, headings, items) = ([String](), [String](), [String: [String]]())
        for (index, entry) in entries.enumerated() {
            sections.removeLast(max(sections.count - entry.level, 0))
            if index + 1 < entries.count, entries[index + 1].level > entry.level { sections.append(entry.label ?? "") }
            guard let item = item(for: entry) else { continue }
            let heading = sections.prefix(Self.deepestHeading).joined(separator: " / ").nonEmpty ?? looseHeading
            // Parsers keep one section of each name.
            if items[heading] == nil { headings.append(heading) }
            items[heading, default: []].append(item)
        }
        for heading in headings {
            output.append("\n## \(Self.inert(heading))\n\n" + items[heading, default: []].joined())
        }
    }

    private func item(for entry: NavigationEntry) -> String? {
        let page = entry.page.map { site.linked.pages[$0] }
        let hasCopy = entry.page.map { site.linked.metadata.hasMarkdownCopy(site.linked.sources[$0]) } == true
        let url = hasCopy ? page?.markdownURL : page?.url
        var address = url.map { site.linked.addresses.full($0) ?? $0.percentEncoded }
        if let link = entry.link, link.withBytes(Address.isUsable) { address = link.asAddress }
        guard let target = address?.replacingEach("(", with: "%28").replacingEach(")", with: "%29") else { return nil }
        let description = page.flatMap { summary(of: $0) }.map { ": " + Self.inert($0) } ?? ""
        return "- [\(Self.inert(entry.label?.nonEmpty ?? target))](\(target))\(description)\n"
    }

    /// Where the outline is the front page, the home page's own summary would not describe it.
    private func summary(of page: Page) -> String? {
        page.url == site.linked.addresses.outline || !page.isIndexed ? nil : page.summary.nonEmpty
    }

    private static func inert(_ text: String) -> String { markdown(text.squeezed) }
}
