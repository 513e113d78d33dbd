import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlineInput

/// The names by which a link may point into a page, each with the id of its row.
struct Anchors {
    private var ids: [String: String] = [:]

    init(_ page: Page) {
        let document = page.document
        for row in document.rows.indices { ids[page.ids[row].string] = page.ids[row].string }
        var repeats: [String: Int] = [:]
        for name in CleanHTML.anchors(in: document[document.intro.html]) { ids[name] = ids[name] ?? "" }
        for (row, record) in document.rows.enumerated() {
            var names = [record.title, document.details(of: row).note].flatMap {
                CleanHTML.anchors(in: document[$0.html])
            }
            if record.heading > 0 {
                let name = Self.gitHubName(document.string(record.title.plain))
                names.append(repeats[name].map { "\(name)-\($0)" } ?? name)
                repeats[name, default: 0] += 1
            }
            // Rows with one title all have suffixes, and the bare name means the first.
            let slug = page.ids[row].part(0..<Int(page.ids.slugLengths[row])).string
            for name in names + [slug] where ids[name] == nil && !name.isEmpty { ids[name] = page.ids[row].string }
        }
    }

    /// The row's id, or an empty one for the top of the page.
    func id(for fragment: String) -> String? {
        if let id = ids[fragment] ?? ids[fragment.lowercased()] { return id }
        var slugger = Slugger()
        let slug = String.build { output in fragment.withBytes { slugger.write($0, to: output) } }
        return ids[slug] ?? (fragment.isEmpty || fragment == "top" ? "" : nil)
    }

    func suggestion(for fragment: String) -> String { ids.count > 5000 ? "" : fragment.suggestion(among: ids.keys) }

    /// The anchor that GitHub gives a heading, which is what authors have tested their links with.
    private static func gitHubName(_ title: String) -> String {
        String(
            title.lowercased().filter { $0.isLetter || $0.isNumber || " -_".contains($0) }.map { $0 == " " ? "-" : $0 })
    }
}
