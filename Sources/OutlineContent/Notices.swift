import OutlineBytes
import OutlineInput
import OutlineMarkdown

/// Sums up what the documents of a site hold that is not rendered.
enum Notices {
    private struct Uses {
        let first: Notice
        let firstDocument: Int
        var count = 0
        var documents = Set<Int>()
    }

    /// One warning for each such thing, at its first use and with the count of them all.
    /// - Parameter scripts: the addresses of the site's own scripts, one of which may render it after all.
    static func warnings(in documents: [Document], scripts: [String]) -> [Diagnostic] {
        var subjects: [Notice.Subject] = []
        var uses: [Notice.Subject: Uses] = [:]
        for (index, document) in documents.enumerated() {
            for notice in document.prose.notices.sorted(by: { $0.place.line < $1.place.line }) {
                if uses[notice.subject] == nil {
                    subjects.append(notice.subject)
                    uses[notice.subject] = Uses(first: notice, firstDocument: index)
                }
                uses[notice.subject]?.count += 1
                uses[notice.subject]?.documents.insert(index)
            }
        }
        return subjects.compactMap { subject in
            guard let uses = uses[subject], let message = message(for: subject, scripts: scripts) else { return nil }
            let tally = " (\(uses.count.counting("use")) in \(uses.documents.count.counting("file")))"
            return documents[uses.firstDocument].warning(message + tally, at: uses.first.place, kind: message)
        }
    }

    private static func message(for subject: Notice.Subject, scripts: [String]) -> String? {
        switch subject {
        case .unrendered(let what): return "\(what) is not rendered"
        case .fault(let text, _): return text
        case .needsScript(let what, let names):
            let isLoaded = names.contains { name in scripts.contains { $0.lowercased().holds(name.lowercased()) } }
            if isLoaded { return nil }
            return "\(what) shows as its source, as the site loads no \(names.joined(separator: " or ")) script"
        }
    }
}
