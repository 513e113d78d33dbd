import OutlineBytes
import OutlineCore
import OutlineHTML
import OutlineOutput
import OutlinePlan
import OutlineTheme

/// The site's navigation as nested lists. A page holds a bounded part, and `script` has the whole.
///
/// `Templates/scripts/features/site/sidebar-entries.js` draws the same markup.
struct Sidebar: Sendable {
    private struct Entry: Sendable {
        let source: NavigationEntry
        /// From the top of the site unless `isFull`, and encoded.
        let address: String
        let isFull: Bool

        init(_ entry: NavigationEntry, among sources: [PageSource]) {
            let link = entry.link.flatMap { $0.withBytes(Address.isUsable) ? $0 : nil }
            source = entry
            address = link?.asAddress ?? entry.page.map { sources[$0].url.percentEncoded } ?? ""
            isFull = link.map { !$0.withBytes(Address.isLocal) || $0.hasPrefix("/") } ?? false
        }
    }

    /// Where the parts of an entry's markup that are the same on every page stand in one text. Holding no references,
    /// it is read by all cores at once without their waiting for each other.
    private struct Markup {
        let address: Range<Int>
        let words: Range<Int>
        let details: Range<Int>
        let summary: Range<Int>
        let isFull: Bool
        let isSeparator: Bool
        /// Where a reader without scripts goes to see it: the first page from there on.
        var nearestPage = 0..<0

        init(_ entry: Entry, in text: inout [UInt8]) {
            func store(_ html: String) -> Range<Int> {
                text += html.utf8
                return text.count - html.utf8.count..<text.count
            }
            let label = Escaping.html(entry.source.label ?? "")
            let number = entry.source.number?.nonEmpty.map { "<small>\(Escaping.html($0))</small> " } ?? ""
            let html = number + "<bdi>\(label)</bdi>"
            (address, words) = (store(Escaping.html(entry.address)), store(html))
            details = store("<details data-id=" + Escaping.html.quoted(entry.source.id))
            summary = store(
                entry.address.isEmpty ? "<summary>\(html)</summary>" : "<summary aria-label=\"\(label)\"></summary>")
            (isFull, isSeparator) = (entry.isFull, entry.source.isSeparator)
        }
    }

    /// Whole levels start open while no more than this many entries show.
    private static let comfortableEntries = 70
    /// A page holds no more entries than this, beside the lists on the way to its own.
    private static let spareEntries = 150
    /// Of a longer list on that way, it holds this many.
    private static let siblings = 60
    private static let deepestLevel = 12

    private var entries: [Entry] = []
    private var markup: [Markup] = []
    private var text: [UInt8] = []
    private var places: [Int: Int] = [:]
    private let hierarchy: Hierarchy
    /// The roots, and then the children of each entry, as ranges of `listed`.
    private var lists: [Range<Int>] = []
    private var listed: [Int] = []
    private var ranks: [Int]
    private var isOpen: [Bool] = []
    /// The runs of roots that show together, as ranges of `listed`. Most sites have one.
    private var sections: [Range<Int>] = []

    init(_ site: LinkedSite) {
        var (levels, above) = ([Int32](), [Int]())
        for (position, entry) in site.navigation.enumerated() where entry.isListed {
            while above.last ?? -1 >= entry.level { above.removeLast() }
            levels.append(Int32(min(above.count, Self.deepestLevel)))
            if !entry.isSeparator { above.append(entry.level) }
            places[position] = entries.count
            entries.append(Entry(entry, among: site.sources))
        }
        let hierarchy = Hierarchy(levels: levels)
        self.hierarchy = hierarchy
        ranks = entries.map { _ in 0 }
        for entry in entries { markup.append(Markup(entry, in: &text)) }
        for list in ([nil] + hierarchy.rows.map(Optional.some)).lazy.map(hierarchy.children) {
            for (rank, entry) in list.enumerated() { ranks[entry] = rank }
            lists.append(listed.count..<listed.count + list.count)
            listed += list
        }
        let starts = lists[0].filter {
            $0 == 0 || entries[listed[$0]].source.section != entries[listed[$0 - 1]].source.section
        }
        sections = zip(starts, starts.dropFirst() + [lists[0].upperBound]).map { $0..<$1 }
        for rows in sections.map(rows) {
            let openLevels = (0...Self.deepestLevel).first { level in
                levels[rows].count { $0 <= level + 1 } > Self.comfortableEntries
            }
            isOpen += rows.map { entries[$0].source.isOpen ?? (levels[$0] < openLevels ?? .max) }
        }
        let outline = site.addresses.outline.percentEncoded.utf8
        text += outline
        var next = text.count - outline.count..<text.count
        for index in entries.indices.reversed() {
            if entries[index].source.page != nil { next = markup[index].address }
            markup[index].nearestPage = next
        }
    }

    private func rows(under roots: Range<Int>) -> Range<Int> {
        roots.isEmpty ? 0..<0 : listed[roots.lowerBound]..<hierarchy.end(of: listed[roots.upperBound - 1])
    }

    /// All the entries, which a page loads only to show more of them or to filter them.
    var script: OutputFile {
        let (quoted, output) = (Escaping.json.quoted, ByteBuffer())
        output.append("\u{FEFF}document.currentScript.entries=[\n")
        for (index, entry) in entries.enumerated() {
            let fold = hierarchy.isLeaf(index) ? "" : ",\(quoted(entry.source.id)),\(isOpen[index] ? 1 : 0)"
            let texts = [entry.source.label ?? "", entry.address, entry.source.number ?? ""]
            let words = texts.map { "," + quoted($0) }.joined() + fold
            output.append("[\(hierarchy.level(of: index))\(entry.source.isSeparator ? "" : words)],\n")
        }
        output.append("];\n")
        return OutputFile(asset: "navigation.js", contents: output)
    }

    /// - Parameters:
    ///   - position: the page's place in the navigation.
    ///   - folder: the page's own, from the top of the site.
    func writeHTML(at position: Int?, folder: String, root: String, strings: StringTable, to output: ByteBuffer) {
        let current = position.flatMap { places[$0] }
        let roots = sections.first { rows(under: $0).contains(current ?? -1) } ?? lists[0]
        text.withBytes { text in
            var writer = Writer(
                sidebar: self, text: text, roots: roots, isSmall: rows(under: roots).count <= Self.spareEntries,
                path: current.map { hierarchy.ancestors(of: $0) + [$0] } ?? [],
                folder: Array(Escaping.html(folder.percentEncoded + "/").utf8), root: Escaping.html(root),
                strings: strings, output: output)
            writer.writeList(under: nil)
        }
    }

    private struct Writer {
        let sidebar: Sidebar
        let text: ByteView
        let roots: Range<Int>
        let isSmall: Bool
        let path: [Int]
        let folder: [UInt8]
        let root: String
        let strings: StringTable
        let output: ByteBuffer
        var spare = Sidebar.spareEntries
        var lastGap = (count: 0, words: "")

        mutating func writeList(under parent: Int?) {
            let list = parent.map { sidebar.lists[$0 + 1] } ?? roots
            var drawn = isSmall ? 0..<list.count : 0..<0
            if !isSmall, let parent, !path.contains(parent) {
                if sidebar.isOpen[parent], list.count <= spare { (drawn, spare) = (0..<list.count, spare - list.count) }
            } else if !isSmall {
                let rank = path.first { sidebar.hierarchy.parent(of: $0) == parent }.map { sidebar.ranks[$0] } ?? 0
                let step = rank - (parent == nil ? roots.lowerBound : 0)
                let start = max(0, min(step - Sidebar.siblings / 2, list.count - Sidebar.siblings))
                drawn = start..<min(start + Sidebar.siblings, list.count)
            }
            output.append("<ul>")
            writeGap(list.prefix(drawn.lowerBound), leadsToLast: true)
            for rank in drawn { write(sidebar.listed[list.lowerBound + rank]) }
            writeGap(list.dropFirst(drawn.upperBound), leadsToLast: false)
            output.append("</ul>")
        }

        /// Stands for siblings that are left out, and leads to a page that shows the nearest of them.
        private mutating func writeGap(_ missing: Range<Int>, leadsToLast: Bool) {
            guard !missing.isEmpty else { return }
            let (first, last) = (sidebar.listed[missing.lowerBound], sidebar.listed[missing.upperBound - 1])
            output.append("<li data-first=\"")
            output.append(decimal: first)
            output.append("\" data-last=\"")
            output.append(decimal: last)
            output.append("\"><a class=\"tp-more\" href=\"")
            writeAddress(text.part(sidebar.markup[leadsToLast ? last : first].nearestPage))
            output.append("\">")
            if lastGap.count != missing.count {
                lastGap = (missing.count, Escaping.html(strings("moreCount", count: missing.count)))
            }
            output.append(lastGap.words)
            output.append("</a>")
        }

        private func writeAddress(_ fromTop: ByteView) {
            let isBeside = fromTop.count > folder.count && fromTop.starts(with: folder)
            if !isBeside { output.append(root) }
            output.append(fromTop.part(from: isBeside ? folder.count : 0))
        }

        /// Every page has these, so they leave out the end tag that HTML does not need.
        private mutating func write(_ index: Int) {
            let (entry, isParent) = (sidebar.markup[index], !sidebar.hierarchy.isLeaf(index))
            if entry.isSeparator { return output.append("<li class=\"tp-rule\" aria-hidden=\"true\"></li>") }
            output.append("<li>")
            if !entry.address.isEmpty {
                output.append("<a href=\"")
                if entry.isFull {
                    output.append(text.part(entry.address))
                } else {
                    writeAddress(text.part(entry.address))
                }
                output.append(index == path.last ? "\" aria-current=\"page\">" : "\">")
                output.append(text.part(entry.words))
                output.append("</a>")
            } else if !isParent {
                output.append("<span>")
                output.append(text.part(entry.words))
                output.append("</span>")
            }
            if isParent {
                output.append(text.part(entry.details))
                output.append(sidebar.isOpen[index] || path.contains(index) ? " open>" : ">")
                output.append(text.part(entry.summary))
                writeList(under: index)
                output.append("</details>")
            }
        }
    }
}
