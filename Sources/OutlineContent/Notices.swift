import OutlineBytes
import OutlineInput
import OutlineMarkdown
import OutlinePlan
import OutlineSymbols

/// Sums up what the documents of a site hold that is not rendered.
enum Notices {
    private struct Uses {
        let first: Notice
        let firstDocument: Int
        var count = 0
        var documents = Set<Int>()
    }

    /// One warning for each such thing, at its first use and with the count of them all.
    static func warnings(in documents: [Document], of site: SiteMetadata) -> [Diagnostic] {
        var subjects: [Notice.Subject] = []
        var uses: [Notice.Subject: Uses] = [:]
        for (index, document) in documents.enumerated() {
            let notices = document.prose.notices.filter { message(for: $0.subject, in: site) != nil }
            for notice in notices.sorted(by: { $0.place.line < $1.place.line }) {
                if uses[notice.subject] == nil {
                    subjects.append(notice.subject)
                    uses[notice.subject] = Uses(first: notice, firstDocument: index)
                }
                uses[notice.subject]?.count += 1
                uses[notice.subject]?.documents.insert(index)
            }
        }
        return subjects.compactMap { subject in
            guard let uses = uses[subject], let message = message(for: subject, in: site) else { return nil }
            let tally = " (\(uses.count.counting("use")) in \(uses.documents.count.counting("file")))"
            return documents[uses.firstDocument].warning(message + tally, at: uses.first.place, kind: message)
        }
    }

    /// Nil for what a page does not lose.
    static func message(for subject: Notice.Subject, in site: SiteMetadata) -> String? {
        switch subject {
        case .unrendered(let what): return "\(what) is not rendered"
        case .unfollowedOption(let name): return PythonReference.warning(ofOption: name)
        case .fault(let text, _): return text
        case .formula, .diagram(isMindMap: true): return nil
        case .diagram:
            guard site.mermaid == .unset, !site.scripts.contains(where: { $0.url.lowercased().holds("mermaid") }) else {
                return nil
            }
            return
                "a Mermaid diagram shows as its source; set \"mermaid\" in treepress.json to true, a file or an address"
        }
    }
}
