import OutlineBytes
import OutlineCore
import OutlineInput
import OutlinePlan
import OutlinePlatform

extension Transform {
    /// `--split`: a page for each of some branches.
    static let branches = Transform { draft, plan, settings in
        var names = BranchNames(taken: draft.sources.map(\.url) + plan.assets.keys)
        for index in draft.sources.indices {
            let document = draft.documents[index]
            guard let rule = document.metadata(named: "split") ?? settings.split else { continue }
            let whole = Page(document, url: draft.sources[index].url, language: plan.metadata.language)
            // Among other pages, one that is for reading is a page already.
            let isArticle = Path.isMarkdown(draft.sources[index].inner) && whole.isMostlyText && draft.sources.count > 1
            if Int(rule) != nil, isArticle, document.metadata(named: "split") == nil { continue }
            draft.split(index, as: whole, at: whole.heads(by: rule), names: &names, isAlone: plan.shape == .singlePage)
        }
        if let rule = settings.split, rule != "0", draft.splits.isEmpty {
            draft.warnings.append(Diagnostic(.warning, "--split '\(rule)' gives no row a page", file: plan.inputName))
        }
    }
}

extension Page {
    /// The rows that get pages. A lone root that repeats the title has the document's own.
    fileprivate func heads(by rule: String) -> [Int] {
        let (hierarchy, rows) = (document.hierarchy, document.hierarchy.rows.dropFirst(isTitledByRow ? 1 : 0))
        guard let asked = Int(rule) else {
            let (query, isMatch) = (TreeQuery(rule), document.marks(for: TreeQuery(rule)).isMatch)
            return query.isEmpty ? [] : rows.filter { isMatch[$0] }
        }
        let levels = isTitledByRow && asked == 1 ? 2 : asked
        let near = rows.filter { hierarchy.level(of: $0) < levels }
        // A chapter may be only text, and a list among chapters is none.
        let headings = document.isProse ? near.filter { document.rows[$0].heading > 0 } : []
        guard headings.isEmpty else {
            return headings.filter { !hierarchy.isLeaf($0) || !document.details(of: $0).note.isEmpty }
        }
        return near.filter { !hierarchy.isLeaf($0) }
    }
}

extension Draft {
    fileprivate mutating func split(
        _ top: Int, as whole: Page, at heads: [Int], names: inout BranchNames, isAlone: Bool
    ) {
        guard !heads.isEmpty else { return }
        let (original, source) = (documents[top], sources[top])
        let urls = heads.map { names.url(forID: whole.ids[$0].string, under: source.url) }
        let urlOfHead = Dictionary(uniqueKeysWithValues: zip(heads, urls))
        let cutter = BranchCutter(original, ids: whole.ids, heads: heads)
        @Sendable func document(under head: Int?, at url: String) -> Document {
            cutter.document(under: head) { row in
                let address = Path.relative(urlOfHead[row] ?? "", from: Path.folder(of: url)).percentEncoded
                return BranchCutter.Link(address: address, note: original.gist(ofNoteOf: row))
            }
        }
        let branches = sources.count..<sources.count + heads.count
        documents[top] = document(under: nil, at: source.url)
        documents += parallelMap(count: heads.count) { document(under: heads[$0], at: urls[$0]) }
        sources += urls.map(source.branch)

        var (pageOfRow, open) = ([Int32](repeating: Int32(top), count: original.rows.count), [Int]())
        var entries: [NavigationEntry] = []
        for (head, page) in zip(heads, branches) {
            while let last = open.last, original.hierarchy.end(of: last) <= head { open.removeLast() }
            entries.append(NavigationEntry(page: page, level: open.count))
            for row in head..<original.hierarchy.end(of: head) { pageOfRow[row] = Int32(page) }
            open.append(head)
        }
        if !navigation.contains(where: { $0.page == top }), isAlone {
            navigation = [NavigationEntry(page: top, level: 0)]
        }
        // The front page's branches are the site's own sections.
        navigation.insert(entries, under: top, isNested: source.url != SiteURL.front)
        splits.append(SplitOutline(whole: whole, top: top, branches: branches, pageOfRow: pageOfRow))
        guard isAlone else { return }
        sources.append(source.branch(at: SiteURL.outline))
        documents.append(original)
        documents[documents.count - 1].idsInWhole = whole.ids
    }
}

/// Gives each branch a URL that nothing else has, in any letter case.
private struct BranchNames {
    private static let safe = ByteSet { $0 > 127 || $0.isLetterOrDigit || "-_.".utf8.contains($0) }

    private var taken: Set<String>

    init(taken: [String]) {
        self.taken = Set((taken + [SiteURL.front, SiteURL.notFound, SiteURL.outline]).map { $0.lowercased() })
    }

    /// `ID.html` beside a folder's page, and else in a folder that is named as the page is.
    mutating func url(forID id: String, under page: String) -> String {
        let folder = Path.name(of: page) == SiteURL.front ? Path.folder(of: page) : Path.droppingSuffix(page)
        // A source's own id may hold anything, and a file's name may not.
        let safe = Substring(id.unicodeScalars.prefix(60)).utf8.map { Self.safe.contains($0) ? $0 : UInt8(ascii: "-") }
        let name = String(decoding: safe.drop { $0 == "." || $0 == "_" }, as: UTF8.self).replacingEach(
            ".part-", with: "-part-")
        let stem = Path.join(folder, name.nonEmpty ?? "row")
        if taken.insert((stem + ".html").lowercased()).inserted { return stem + ".html" }
        let url = "\(stem)--\(hexadecimal(id.withBytes { stableHash($0) }, digits: 5)).html"
        return taken.insert(url.lowercased()).inserted ? url : self.url(forID: id + "-\(taken.count)", under: page)
    }
}
