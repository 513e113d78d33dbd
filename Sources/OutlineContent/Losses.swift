import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlan

/// What the pages of another generator's project lose here.
package struct Losses: Sendable {
    package let pageCount: Int
    package let completeCount: Int
    /// With the number of pages that each touches, largest first.
    package let causes: [(name: String, count: Int)]

    package init(of pages: [Page], in site: SiteMetadata) {
        let lost = pages.map { $0.document.losses(in: site) }
        (pageCount, completeCount) = (pages.count, lost.count(where: \.isEmpty))
        let counts = Dictionary(lost.joined().map { ($0, 1) }, uniquingKeysWith: +)
        causes = counts.map { ($0, $1) }.sorted { ($1.count, $0.name) < ($0.count, $1.name) }
    }
}

extension Document {
    fileprivate func losses(in site: SiteMetadata) -> Set<String> {
        let faults = [
            "broken include": "an include that cannot be read", "macro": "a macro that is not run",
            "open comment": "a comment that never ends", "missing symbol": "an object that griffe does not find",
        ]
        let noticed = prose.notices.compactMap { notice -> String? in
            guard let message = Notices.message(for: notice.subject, in: site) else { return nil }
            return switch notice.subject {
            case .unrendered(let what): what.before(", which")
            case .diagram: "a Mermaid diagram"
            default: message
            }
        }
        return Set(noticed + diagnostics.compactMap { faults[$0.kind] })
    }
}
