import OutlineBytes
import OutlineCore
import OutlinePlatform

/// The rows of one document that are still kept.
struct Part {
    let original: Document
    let ids: RowIDs
    private(set) var isKept: [Bool]
    private var root: Int?
    private(set) var keepsHead = true
    /// What a site's navigation calls the document, and the sections that it stands in.
    var labels: [String] = []
    /// Whether a match in its head has taken it all away.
    private(set) var isGone = false
    /// A page of a site goes by its title or its introduction too. A file by itself only loses those.
    private let isPageOfSite: Bool

    init(_ document: Document, isPageOfSite: Bool) {
        self.isPageOfSite = isPageOfSite
        (original, ids, isKept) = (document, document.makeRowIDs(), Array(repeating: true, count: document.rows.count))
    }

    func row(named id: String) -> Int? {
        id.withBytes { id in isKept.indices.first { ids[$0].equals(id) } }
            ?? original.prose.anchors.first { $0.name == id }?.row
    }

    mutating func keepBranch(_ row: Int?) {
        let branch = row.map { $0..<original.hierarchy.end(of: $0) } ?? 0..<0
        (isKept, root, keepsHead) = (isKept.indices.map { isKept[$0] && branch.contains($0) }, row, false)
    }

    mutating func apply(_ rules: RowRules) {
        for id in rules.roots { if let row = row(named: id.after(prefix: "#") ?? id) { keepBranch(row) } }
        for head in rules.branches where isKept[head] {
            for row in head..<original.hierarchy.end(of: head) { isKept[row] = false }
        }
        for query in rules.without.map(TreeQuery.init) where !query.isEmpty { _ = drop(query) }
        for query in rules.matching.map(TreeQuery.init) where !query.isEmpty { _ = keep(query) }
    }

    /// - Returns: whether anything matched.
    mutating func drop(_ query: TreeQuery) -> Bool {
        let (marks, isHeadMatched) = (original.marks(for: query), headMatches(query))
        if isHeadMatched, isPageOfSite || (original.isProse && query.singlesOut([fields])) { isGone = true }
        var row = 0
        while row < isKept.count {
            let goes = marks.isMatch[row] || isGone
            let end = goes ? original.hierarchy.end(of: row) : row + 1
            if goes { for inner in row..<end { isKept[inner] = false } }
            row = end
        }
        if isHeadMatched { keepsHead = false }
        return marks.matchCount > 0 || isHeadMatched
    }

    /// Only what is still kept can match, or a dropped row would show through its ancestors.
    /// - Returns: whether any row is neither a match nor above one.
    mutating func keep(_ query: TreeQuery) -> Bool {
        let all = original.marks(for: query)
        let marks = FilterMarks(original.hierarchy) { all.isMatch[$0] && isKept[$0] }
        for row in isKept.indices where !marks.isMatch[row] && !marks.leadsToMatch[row] { isKept[row] = false }
        return isKept.indices.contains { !all.isMatch[$0] && !all.leadsToMatch[$0] }
    }

    /// Tries the title, the introduction and the front matter as one row, and each label as another.
    private func headMatches(_ query: TreeQuery) -> Bool {
        let head: [(String, String?, FieldMeaning)] = [
            ("title", isTitledByRow ? nil : original.title, .title(rank: 0)),
            ("note", original.string(original.intro.plain), .note(rank: 0)),
        ]
        return query.singlesOut([head + fields] + labels.map { [("title", $0, .title(rank: 0))] })
    }

    private var fields: [(String, String?, FieldMeaning)] { original.metadata.map { ($0.name, $0.value, .column) } }

    private func title(of row: Int) -> String {
        original.string(original.rows[row].title.plain).squeezed.shortened(to: 120)
    }

    private var isTitledByRow: Bool {
        !isKept.isEmpty && (original.title == title(of: 0) || original.title == original.prose.firstHeading)
    }

    func document(sortedBy sort: String?) -> Document {
        var order = isKept.indices.filter { isKept[$0] }
        if let sort { order = original.sorting(order, by: sort) }
        var places = [Int?](repeating: nil, count: isKept.count)
        for (place, row) in order.enumerated() { places[row] = place }
        let (sorted, levels) = Hierarchy.preorder(
            parents: order.map { original.hierarchy.parent(of: $0).flatMap { places[$0] } })
        order = sorted.map { order[$0] }
        var document = original
        if !order.elementsEqual(isKept.indices) { document.take(order, levels: levels, of: original) }
        if !keepsHead {
            document.intro = RichText()
            document.metadata.removeAll {
                !["lang", "language", "ownername"].contains($0.name.lowercased()) && !$0.name.hasPrefix("xmlns:")
            }
        }
        if let root, isKept[root] {
            document.title = title(of: root).nonEmpty ?? document.title
            document.prose.firstHeading = document.rows[0].heading > 0 ? document.title : nil
        } else if isTitledByRow ? !isKept[0] : !keepsHead {
            document.title =
                Document.title(forFileName: Path.droppingSuffix(Path.name(of: document.path))).nonEmpty ?? "Outline"
            (document.prose.firstHeading, document.prose.hasOwnTitle) = (nil, false)
        }
        if order.count < isKept.count { document.keepFootnotesInUse(of: original.footnoteSection) }
        return document
    }
}

extension Document {
    /// The text after a child that has gone joins the text before it.
    private mutating func closeGaps(under parent: Int, order: [Int], of original: Document) {
        var (kept, previous) = (hierarchy.children(of: parent)[...], Int?.none)
        for child in original.hierarchy.children(of: order[parent]) {
            if kept.first.map({ order[$0] }) == child {
                previous = kept.removeFirst()
                continue
            }
            guard case let text = original.details(of: child).after, !text.isEmpty else { continue }
            let owner = previous ?? parent
            var extra = details(of: owner)
            let before = previous == nil ? extra.lead ?? RichText() : extra.after
            var joined = richText(html: string(before.html) + string(text.html))
            if text.isMarkdown, before.isEmpty || before.isMarkdown {
                (joined.source, joined.isMarkdown) = (
                    append((string(before.source) + "\n\n" + string(text.source)).trimmed), true
                )
            }
            if previous == nil { extra.lead = joined } else { extra.after = joined }
            rows[owner].details = Int32(details.count)
            details.append(extra)
        }
    }

    /// Becomes some rows of a copy of itself, with nothing of the others in its tables.
    fileprivate mutating func take(_ order: [Int], levels: [Int32], of original: Document) {
        (hierarchy, rows, details, attributes) = (Hierarchy(levels: levels), [], DetailsTable(), [])
        // A note is woven between its row's children, and so only while they are in order.
        let isWoven = order.enumerated().map { place, row in
            guard original.details(of: row).lead != nil else { return false }
            let children = hierarchy.children(of: place).map { order[$0] }
            return !children.isEmpty && children == children.sorted()
        }
        for (place, old) in order.enumerated() {
            var row = original.rows[old]
            if row.hasDetails {
                var extra = original.details(of: old)
                if !isWoven[place] { extra.lead = nil }
                if hierarchy.parent(of: place).map({ isWoven[$0] }) != true { extra.after = RichText() }
                let start = Int32(attributes.count)
                attributes += original.attributes(of: old)
                extra.attributes = start..<Int32(attributes.count)
                row.details = Int32(details.count)
                details.append(extra)
            }
            rows.append(row)
        }
        for place in order.indices where isWoven[place] { closeGaps(under: place, order: order, of: original) }
        let places = prose.anchors.isEmpty ? [:] : Dictionary(uniqueKeysWithValues: zip(order, order.indices))
        prose.anchors = prose.anchors.compactMap { name, row in places[row].map { (name, $0) } }
    }
}
