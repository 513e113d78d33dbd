import OutlineContent

/// Finds the page that a name in a split outline has come to stand on. Nothing is worked out until a link asks.
final class SplitAnchors {
    struct Place {
        let page: Int
        let id: String
        /// Whether it is the row that the page is for.
        let isHead: Bool
    }

    private let split: SplitOutline
    private lazy var anchors = Anchors(split.whole)
    private lazy var rowOfID = Dictionary(split.whole.document.rows.indices.map { (split.whole.ids[$0].string, $0) }) {
        first, _ in first
    }
    /// For each anchor inside a text, the pages that have it.
    private var holders: [String: [Int]]?

    init(_ split: SplitOutline) { self.split = split }

    var top: Int { split.top }

    /// - Parameter linker: it may have its own copy of the anchor, as of a footnote.
    func place(of fragment: String, from linker: Int, in pages: [Page]) -> Place? {
        guard let id = anchors.id(for: fragment), !id.isEmpty else { return nil }
        if let row = rowOfID[id] {
            let page = Int(split.pageOfRow[row])
            return Place(page: page, id: id, isHead: page != top && pages[page].ids[0].string == id)
        }
        if holders == nil {
            let pairs = ([top] + split.branches).flatMap { page in
                pages[page].document.anchorsInText.map { ($0, [page]) }
            }
            holders = Dictionary(pairs, uniquingKeysWith: +)
        }
        return holders?[id].map { Place(page: $0.contains(linker) ? linker : $0[0], id: id, isHead: false) }
    }
}
