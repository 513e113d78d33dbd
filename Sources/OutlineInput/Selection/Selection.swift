import OutlineBytes
import OutlineCore

/// The part of some documents that is published, and the order of its siblings.
package struct Selection: Sendable {
    package struct Outcome {
        /// Nil for a document that goes as a whole.
        package var documents: [Document?]
        package var droppedRows = 0
        package var warnings: [Diagnostic] = []
    }

    /// The id of the row whose branch is kept.
    package var root: String?
    /// A query whose matches are kept, with their ancestors.
    package var matching: String?
    /// Queries whose matches are dropped, with all below them.
    package var without: [String] = []
    /// `title` or the name of a field, by which siblings are ordered.
    package var sort: String?

    package init() {}

    package var drops: Bool { root != nil || matching != nil || !without.isEmpty }

    package var rules: RowRules {
        var rules = RowRules()
        (rules.matching, rules.without) = ([matching].compactMap(\.self), without)
        return rules
    }

    /// - Parameters:
    ///   - name: the input, to name in what is said of all the documents.
    ///   - standing: for each document, the rules that hold besides, of which it is no fault to drop nothing.
    ///   - labels: for each document, what the navigation calls it and the sections around it.
    package func apply(
        to documents: [Document], name: String, areSite: Bool, standing: [RowRules], labels: [[String]] = []
    )
        throws(Diagnostic) -> Outcome
    {
        var outcome = Outcome(documents: documents)
        let drops = drops || standing.contains { !$0.isEmpty }
        guard drops || sort != nil else { return outcome }
        func warn(_ message: String) { outcome.warnings.append(Diagnostic(.warning, message, file: name)) }
        var parts = documents.map { Part($0, isPageOfSite: areSite) }
        for (index, labels) in labels.enumerated() { parts[index].labels = labels }
        for (index, rules) in standing.enumerated() { parts[index].apply(rules) }
        if let root { try keepBranch(root, in: &parts, name: name) }
        // Each query sees the whole document, so that none depends on what another has dropped.
        for text in without {
            let query = TreeQuery(text)
            let dropped = query.isEmpty ? [] : parts.indices.map { parts[$0].drop(query) }
            if !dropped.contains(true) { warn("--without '\(text)' drops no row") }
        }
        if let matching, case let query = TreeQuery(matching) {
            let dropped = query.isEmpty ? [] : parts.indices.map { parts[$0].keep(query) }
            if !dropped.contains(true) { warn("--where '\(matching)' drops no row") }
        }
        for query in ([matching].compactMap(\.self) + without).map(TreeQuery.init) {
            let unknown = documents.map { Set($0.unknownTests(in: query)) }
            for test in unknown.first?.sorted() ?? [] where unknown.allSatisfy({ $0.contains(test) }) {
                warn("'\(test)' matches no row: it names no test, and no field of this outline")
            }
        }
        if let sort, sort != "title", documents.allSatisfy({ $0.column(named: sort) == nil }) {
            let hint = sort.suggestion(among: ["title"] + (documents.first?.columns().map(\.name) ?? []))
            throw Diagnostic(.error, "no row has the field '\(sort)' that --sort names\(hint)", file: name)
        }
        let links = DroppedLinks(parts)
        for (index, part) in parts.enumerated() {
            var document = part.document(sortedBy: sort)
            outcome.droppedRows += part.isKept.count - document.rows.count
            if drops { links.remove(from: &document) }
            let isEmptied = areSite && document.rows.isEmpty && (!part.isKept.isEmpty || !part.keepsHead)
            outcome.documents[index] = part.isGone || isEmptied ? nil : document
        }
        return outcome
    }

    private func keepBranch(_ id: String, in parts: inout [Part], name: String) throws(Diagnostic) {
        let id = id.after(prefix: "#") ?? id
        let found = parts.indices.compactMap { index in parts[index].row(named: id).map { (part: index, row: $0) } }
        guard let first = found.first else {
            let ids = parts.prefix(100).flatMap { part in part.isKept.indices.prefix(5000).map { part.ids[$0].string } }
            let hint = id.suggestion(among: ids).nonEmpty ?? "; 'export --to jsonl' lists the ids"
            throw Diagnostic(.error, "no row has the id '\(id)' that --root names\(hint)", file: name)
        }
        guard found.count == 1 else {
            let paths = found.prefix(2).map { parts[$0.part].original.path }.joined(separator: " and ")
            throw Diagnostic(
                .error, "\(paths) both have the id '\(id)' that --root names; build one of them", file: name)
        }
        for index in parts.indices { parts[index].keepBranch(index == first.part ? first.row : nil) }
    }
}
