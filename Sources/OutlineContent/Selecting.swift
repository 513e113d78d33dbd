import OutlineHTML
import OutlineInput
import OutlinePlan
import OutlinePlatform

extension [ReadSource] {
    /// Cuts the documents down to the rows that are published.
    mutating func select(by selection: Selection, in plan: SitePlan, reader: SourceReader) throws(BuildError)
        -> (droppedRows: Int?, warnings: [Diagnostic])
    {
        let candidates = indices.filter { self[$0].document != nil && self[$0].withholding == nil }
        var rules = candidates.map { plan.policy.rowRules(for: self[$0]) }
        if plan.edition.version != nil {
            let dropped = parallelMap(count: rules.count) { [self, rules] in
                reader.rowsDroppedToday(of: self[candidates[$0]], by: rules[$0])
            }
            for position in rules.indices { rules[position].branches = dropped[position] }
        }
        let drops = selection.drops || rules.contains { !$0.isEmpty }
        guard drops || selection.sort != nil, !candidates.isEmpty else { return (nil, []) }
        var labels: [Int: [String]] = [:]
        for (entry, path) in zip(plan.navigation, plan.navigation.labelPaths) {
            if let page = entry.page { labels[page, default: []] += path }
        }
        let wholes = candidates.compactMap { self[$0].document }
        let outcome: Selection.Outcome
        do {
            outcome = try selection.apply(
                to: wholes, name: plan.inputName, areSite: plan.shape != .singlePage, standing: rules,
                labels: candidates.map { labels[self[$0].index] ?? [] })
        } catch { throw BuildError([error]) }
        for (position, index) in candidates.enumerated() {
            let (whole, part) = (wholes[position], outcome.documents[position])
            self[index].isTrimmed = part?.rows.count != whole.rows.count
            if let part, !part.rows.isEmpty || whole.rows.isEmpty {
                self[index].result = .success(part)
            } else {
                self[index].withholding = .matched
            }
        }
        return (drops ? outcome.droppedRows : nil, outcome.warnings)
    }
}

extension PublicationPolicy {
    /// Rows that a document has taken from other files bring those files' rules with them.
    func rowRules(for item: ReadSource) -> RowRules {
        var rules = rowRules(for: item.source.absolutePath)
        if item.source.file != item.source.absolutePath { rules.add(rowRules(for: item.source.file)) }
        for path in item.document?.includedPaths.compactMap(Files.resolved) ?? [] { rules.add(rowRules(for: path)) }
        return rules
    }
}

extension SitePlan {
    /// The navigation without the links and placeholders that a query drops. Its pages are judged with their rows.
    var navigationWithoutDroppedLinks: [NavigationEntry] {
        let rules = policy.rowRules(for: Path.join(roots[0].resolved, "_"))
        guard !rules.without.isEmpty else { return navigation }
        return zip(navigation, navigation.labelPaths).filter { $0.page != nil || !rules.dropsAny(ofLabels: $1) }.map(
            \.0)
    }

    /// The same, and without the links to the addresses of withheld pages.
    func navigation(withoutLinksTo withheld: [WithheldFile]) -> [NavigationEntry] {
        navigationWithoutDroppedLinks.withholdingLinks { link in
            let path = LocalAddress(link).path
            return link.withBytes(Address.isLocal)
                && withheld.holds(pageAt: metadata.basePath.flatMap { path.after(prefix: $0) } ?? path)
        }
    }
}
