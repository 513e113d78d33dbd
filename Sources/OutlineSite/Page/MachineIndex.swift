import OutlineBytes
import OutlineHTML

extension Site {
    /// `llms.txt`: the site's navigation as Markdown, with each page's description.
    ///
    /// The format wants every link under a second-level heading. Each parent at the top makes one.
    var machineIndex: OutputFile {
        var file = OutputFile(path: "llms.txt") { output in
            let byURL = Dictionary(pages.map { ($0.path, (path: $0.path, summary: $0.summary)) }) { first, _ in first }
            let words = theme.translation(for: pages[0].language).strings
            output.append("# \(Self.inert(title))\n")
            if let summary = project.identity.description ?? byURL[project.homeURL]?.summary.nonEmpty {
                output.append("\n> \(Self.inert(summary))\n")
            }
            let entries = project.navigation.filter { $0.isListed && !$0.isSeparator }
            var (isInLooseRun, skipped) = (false, 0)
            for (index, entry) in entries.enumerated() {
                let (label, page) = (Self.inert(entry.label ?? ""), entry.page.flatMap { byURL[project.files[$0].url] })
                let isParent = index + 1 < entries.count && entries[index + 1].level > entry.level
                if entry.level == 0 {
                    if isParent || !isInLooseRun {
                        output.append("\n## \(isParent ? label : Self.inert(words["pages"]))\n\n")
                    }
                    (isInLooseRun, skipped) = (!isParent, isParent ? 1 : 0)
                }
                var address = page.map { project.fullAddress(of: $0.path) ?? $0.path.percentEncoded }
                if let link = entry.link, link.withBytes(Address.isUsable) { address = link.asAddress }
                guard address != nil || (isParent && entry.level > 0) else { continue }
                let target = address?.replacingEach("(", with: "%28").replacingEach(")", with: "%29")
                output.append(String(repeating: "  ", count: max(0, min(entry.level, 12) - skipped)))
                output.append("- \(target.map { "[\(label)](\($0))" } ?? label)")
                output.append((page?.summary.nonEmpty.map { ": " + Self.inert($0) } ?? "") + "\n")
            }
        }
        file.givesWay = true
        return file
    }

    private static let markdown = Escaping(["\\": "\\\\", "[": "\\[", "]": "\\]", "<": "\\<", "`": "\\`", "*": "\\*"])

    private static func inert(_ text: String) -> String { markdown(text.squeezed) }
}
