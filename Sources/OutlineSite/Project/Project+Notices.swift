import OutlineBytes
import OutlineInput
import OutlineMarkdown

extension Project {
    /// One warning for each thing that is not rendered, at its first use and with the count of them all.
    func warnings(forNoticesIn documents: [Document]) -> [Diagnostic] {
        var firsts: [(notice: Notice, document: Int)] = []
        var uses: [Notice.Subject: (count: Int, files: Set<Int>)] = [:]
        for index in documents.indices {
            for notice in documents[index].prose.notices.sorted(by: { $0.place.line < $1.place.line }) {
                if uses[notice.subject] == nil { firsts.append((notice, index)) }
                uses[notice.subject, default: (0, [])].count += 1
                uses[notice.subject]!.files.insert(index)
            }
        }
        return firsts.compactMap { notice, index in
            let (count, files) = uses[notice.subject]!
            let tally = " (\(count.counting("use")) in \(files.count.counting("file")))"
            let message: String
            switch notice.subject {
            case .unrendered(let what): message = "\(what) is not rendered"
            case .needsScript(let what, let names):
                let scripts = identity.scripts.map { $0.url.lowercased() }
                if names.contains(where: { name in scripts.contains { $0.holds(name.lowercased()) } }) { return nil }
                message = "\(what) shows as its source, as the site loads no \(names.joined(separator: " or ")) script"
            case .fault(let text, _): message = text
            }
            return documents[index].warning(message + tally, at: notice.place, kind: message)
        }
    }
}
