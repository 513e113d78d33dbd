import OutlineBytes
import OutlineData
import OutlineOutput
import OutlinePlan
import OutlineSymbols

extension Emitter {
    /// `objects.inv`, in Sphinx's format, by which other projects link to this one's Python objects.
    static let inventory = Emitter { site, output in
        guard let python = site.linked.plan.python, site.linked.copies["objects.inv"] == nil,
            let text = site.linked.inventory(of: python).nonEmpty
        else { return }
        output.add(
            OutputFile(path: "objects.inv") { file in
                file.append("# Sphinx inventory version 2\n# Project: \(site.title.squeezed)\n# Version: 0.0.0\n")
                file.append("# The remainder of this file is compressed using zlib.\n")
                text.withBytes { Archive.deflate($0, to: file) }
            })
    }
}

extension LinkedSite {
    /// A line for each object that a page shows, and one of lower priority for each of its other paths.
    fileprivate func inventory(of python: PythonReference) -> String {
        let shown = pages.filter(\.isIndexed).flatMap { page in
            page.document.shownSymbols.map { (symbol: $0, url: page.url) }
        }
        let packages = Set(shown.map { $0.symbol.path.before(".") }).compactMap {
            try? python.objects($0, python.options.docstringStyle).get().aliases
        }
        let aliases = Dictionary(packages.joined().map { ($0, $1) }) { first, _ in first }
        var (lines, others) = ([String: String](), [String: String]())
        for (symbol, url) in shown where lines[symbol.path] == nil {
            let address = (metadata.keepsIndexNames ? url : url.before(suffix: SiteURL.front) ?? url).percentEncoded
            let role = ["typealias": "type", "variable": "data"][symbol.kind] ?? symbol.kind
            lines[symbol.path] = "\(symbol.path) py:\(role) 1 \(address)#$ -\n"
            let names = symbol.origin.pieces(between: ".")
            let ofOwner = aliases[names.dropLast().joined(separator: "."), default: []].map {
                $0 + "." + names[names.count - 1]
            }
            for path in [symbol.origin] + aliases[symbol.origin, default: []] + ofOwner where others[path] == nil {
                others[path] = "\(path) py:\(role) 2 \(address)#\(symbol.path) -\n"
            }
        }
        return lines.merging(others) { own, _ in own }.values.sorted().joined()
    }
}
