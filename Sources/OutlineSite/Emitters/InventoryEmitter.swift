import OutlineBytes
import OutlineData
import OutlineOutput
import OutlinePlan

extension Emitter {
    /// `objects.inv`, in Sphinx's format, by which other projects link to this one's Python objects.
    static let inventory = Emitter { site, output in
        let (path, linked) = ("objects.inv", site.linked)
        guard linked.plan.python != nil, linked.copies[path] == nil else { return }
        var (lines, aliases) = ([String: String](), [String: String]())
        for page in linked.pages where page.isIndexed {
            let address = (page.url.before(suffix: SiteURL.front).flatMap { linked.metadata.keepsIndexNames ? nil : $0 } ?? page.url).percentEncoded
            for symbol in page.document.shownSymbols where lines[symbol.path] == nil {
                let role = ["property": "attribute", "typealias": "type"][symbol.kind] ?? symbol.kind
                lines[symbol.path] = "\(symbol.path) py:\(role) 1 \(address)#$ -\n"
                aliases[symbol.origin] = "\(symbol.origin) py:\(role) 2 \(address)#\(symbol.path) -\n"
            }
        }
        guard !lines.isEmpty else { return }
        let text = lines.merging(aliases) { own, _ in own }.values.sorted().joined()
        output.add(
            OutputFile(path: path) { file in
                file.append("# Sphinx inventory version 2\n# Project: \(site.title.squeezed)\n# Version: 0.0.0\n")
                file.append("# The remainder of this file is compressed using zlib.\n")
                text.withBytes { Archive.deflate($0, to: file) }
            })
    }
}
