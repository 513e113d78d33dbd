import OutlineBytes
import OutlineCore
import OutlineData

/// Makes a row of each concept, under every concept that is broader than it.
final class SKOSReader {
    private let graph: Graph
    private let builder: DocumentBuilder
    private let thesaurus: Thesaurus
    private var children: [[Int]]
    private var language = ""
    private let fields = FieldList()
    /// Every concept, after all that are narrower.
    private var childrenFirst: [Int] = []
    /// About what a row takes besides its words.
    private static let bytesOfRow = 200

    init(_ graph: Graph, builder: DocumentBuilder) {
        (self.graph, self.builder, thesaurus) = (graph, builder, Thesaurus(graph))
        children = thesaurus.children
    }

    /// Whether some RDF is a vocabulary, and not a feed or other data.
    static func suits(_ bytes: ByteView) -> Bool {
        bytes.find(Thesaurus.skos) != nil || bytes.find(":subClassOf") != nil
    }

    func read() throws(Diagnostic) {
        guard !thesaurus.concepts.isEmpty else {
            throw builder.failure("this RDF has no SKOS concepts and no classes", line: 1)
        }
        builder.assumePlainText()
        chooseLanguage()
        var roots = findRoots()
        for concept in thesaurus.concepts { children[concept] = ordered(children[concept]) }
        roots = ordered(roots)
        let tops = topsOfSchemes(roots: roots)
        let schemes = thesaurus.schemes.filter { (tops.isEmpty || tops[$0] != nil) && label(of: $0) != nil }
        if schemes.count > 1, tops.count > 1, Set(schemes).isDisjoint(with: thesaurus.concepts) {
            for scheme in schemes { children[scheme] = ordered(tops[scheme] ?? []) }
            let placed = Set(schemes.flatMap { children[$0] })
            roots = Set(schemes).sorted() + roots.filter { !placed.contains($0) }
        } else if let scheme = schemes.first {
            builder.document.title = label(of: scheme) ?? ""
            builder.document.intro = notes(of: scheme).withBytes { builder.plainText($0, place: .note) }
        }
        try checkRepeats(under: roots)
        var (pending, seen) = (roots.reversed().map { (concept: $0, level: 0) }, Set<Int>())
        while let (concept, level) = pending.popLast() {
            try add(concept, level: level, isFirst: seen.insert(concept).inserted)
            pending += children[concept].reversed().map { ($0, level + 1) }
        }
    }

    private func topsOfSchemes(roots: [Int]) -> [Int: [Int]] {
        var tops: [Int: [Int]] = [:]
        let isRoot = Set(roots)
        for concept in thesaurus.concepts {
            let others = isRoot.contains(concept) ? thesaurus.schemesOfConcept[concept] ?? [] : []
            for scheme in Set(others + (thesaurus.headedSchemes[concept] ?? [])) {
                tops[scheme, default: []].append(concept)
            }
        }
        return tops
    }

    /// Several parents can multiply a concept's rows beyond any use, so they are weighed before one is made.
    private func checkRepeats(under roots: [Int]) throws(Diagnostic) {
        var copies = [Int](repeating: 0, count: children.count)
        for root in roots { copies[root] += 1 }
        var added = 0
        for concept in Set(roots).subtracting(childrenFirst).sorted() + childrenFirst.reversed() {
            for child in children[concept] { copies[child] = min(copies[child] + copies[concept], Limits.rows) }
            guard copies[concept] > 1 else { continue }
            added +=
                (copies[concept] - 1)
                * (Self.bytesOfRow + notes(of: concept).utf8.count + (label(of: concept)?.utf8.count ?? 0))
            guard added > Limits.repeatedBytes else { continue }
            let message =
                "concepts with several broader ones repeat more than the limit of \(Limits.repeatedBytes / 1_000_000) MB; "
                + "'\(label(of: concept) ?? name(of: concept))' alone would be \(copies[concept].counting("row"))"
            throw builder.failure(message, line: Int(graph.lines[concept]))
        }
    }

    /// The language asked for, else the commonest. Of equals, English, else the first in the file.
    private func chooseLanguage() {
        let counts = thesaurus.languages
        let first = thesaurus.values[thesaurus.concepts[0]].first { !$0.language.isEmpty }?.language
        let merit = { (name: String) in (counts[name]!, name.before("-") == "en" ? 1 : 0, name == first ? 1 : 0, name) }
        language = counts.keys.max { merit($0) < merit($1) } ?? ""
        if let asked = builder.options.language?.lowercased() {
            if counts.keys.contains(where: { $0.before("-") == asked.before("-") }) {
                (fallback, language) = (language, asked)
            } else if !language.isEmpty {
                let others = counts.keys.filter { !$0.isEmpty }.sorted().joined(separator: ", ")
                builder.warn(
                    "no label is in '\(asked)', so those in '\(language)' are shown; --lang takes \(others)", line: 1,
                    kind: "missing language")
            }
        }
        if !language.isEmpty { builder.document.metadata.append(("language", language)) }
    }

    /// The language for a concept that has nothing in the one asked for.
    private var fallback = ""

    private func distance(_ other: String) -> Int {
        other == language
            ? 0 : other.before("-") == language.before("-") ? 1 : other.isEmpty ? 2 : other == fallback ? 3 : 4
    }

    /// The values that have the nearest language among those with a rank, in order of rank.
    private func best(of resource: Int, rank: (Thesaurus.Property) -> Int?) -> [Thesaurus.Value] {
        let values = thesaurus.values[resource].filter { rank($0.property) != nil }
        guard let nearest = values.min(by: { distance($0.language) < distance($1.language) }) else { return [] }
        return values.filter { $0.language == nearest.language }.sorted { rank($0.property)! < rank($1.property)! }
    }

    private func label(of resource: Int) -> String? {
        best(of: resource) { if case .label(let rank) = $0 { rank } else { nil } }.first?.text.squeezed
    }

    private func notes(of resource: Int) -> String {
        var seen = Set<String>()
        return best(of: resource) { if case .note(let rank) = $0 { rank } else { nil } }.map(\.text)
            .filter { seen.insert($0).inserted }.joined(separator: "\n\n")
    }

    private func list(_ property: Thesaurus.Property, of resource: Int) -> String? {
        best(of: resource) { $0 == property ? 0 : nil }.filter { distance($0.language) < 3 }.map(\.text).joined(
            separator: "; "
        ).nonEmpty
    }

    private func notation(of concept: Int) -> String? {
        thesaurus.values[concept].first { $0.property == .notation }?.text
    }

    /// RDF has no order, so notations give one where all siblings have them.
    private func ordered(_ siblings: [Int]) -> [Int] {
        let keys = siblings.compactMap { notation(of: $0).map(NaturalOrder.key) }
        guard keys.count == siblings.count else { return siblings }
        return zip(siblings, keys).sorted { $0.1.lexicographicallyPrecedes($1.1) }.map(\.0)
    }

    private func name(of concept: Int) -> String {
        graph.names[concept].split { $0 == "/" || $0 == "#" || $0 == ":" }.last.map(String.init) ?? ""
    }

    /// Cuts each cycle on the way.
    private func findRoots() -> [Int] {
        enum Progress { case unmet, open, done }
        let narrower = Set(children.joined())
        var (roots, progress) = ([Int](), [Progress](repeating: .unmet, count: children.count))
        for root in thesaurus.concepts.filter({ !narrower.contains($0) }) + thesaurus.concepts
        where progress[root] == .unmet {
            var open = [(concept: root, next: 0)]
            progress[root] = .open
            while let (concept, next) = open.popLast() {
                guard next < children[concept].count else {
                    children[concept].removeAll { progress[$0] == .open }
                    progress[concept] = .done
                    childrenFirst.append(concept)
                    continue
                }
                let child = children[concept][next]
                open.append((concept, next + 1))
                if progress[child] == .open {
                    let (upper, lower) = (label(of: child) ?? name(of: child), label(of: concept) ?? name(of: concept))
                    builder.warn(
                        "'\(upper)' is both broader and narrower than '\(lower)', so it is shown only above it",
                        line: Int(graph.lines[concept]), kind: "cycle")
                } else if progress[child] == .unmet {
                    progress[child] = .open
                    open.append((child, 0))
                }
            }
            roots.append(root)
        }
        return roots
    }

    private func add(_ concept: Int, level: Int, isFirst: Bool) throws(Diagnostic) {
        let (label, code, address) = (label(of: concept), notation(of: concept), graph.names[concept])
        // A long notation is an identifier, and would crowd the label out.
        let leads = code.map { $0.utf8.count <= 16 && label != $0 && label?.hasPrefix($0 + " ") != true } ?? false
        fields.add(
            "title",
            [leads ? code : nil, label].compactMap(\.self).joined(separator: " ").nonEmpty ?? name(of: concept),
            .title(rank: 0))
        fields.add("note", notes(of: concept), .note(rank: 0))
        fields.add("Notation", code?.utf8.count ?? 0 > 16 ? code : nil, .column)
        fields.add("Also", list(.synonym, of: concept), .column)
        fields.add("Example", list(.example, of: concept), .column)
        if !address.hasPrefix("_:") {
            fields.add("id", isFirst ? name(of: concept) : nil, .id(rank: 0))
            fields.add("guid", address, .other)
        }
        try fields.addRow(to: builder, level: level, line: Int(graph.lines[concept]))
    }
}
