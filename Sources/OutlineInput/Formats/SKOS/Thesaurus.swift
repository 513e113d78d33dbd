import OutlineBytes
import OutlineData

/// What a graph says in SKOS, sorted by resource. An ontology's classes count where there are no concepts.
struct Thesaurus {
    enum Property: Equatable {
        /// Of several kinds of label or note, the lowest rank wins.
        case label(rank: Int)
        case note(rank: Int)
        case synonym, notation, example, text
        case type, broader, narrower, subclass, hasTop, topOf, inScheme
    }

    struct Value {
        let property: Property
        let text: String
        let language: String
    }

    static let skos = "http://www.w3.org/2004/02/skos/core#"
    private static let properties: [String: Property] = {
        let spaces: [String: [String: Property]] = [
            skos: [
                "prefLabel": .label(rank: 0), "altLabel": .synonym, "notation": .notation, "definition": .note(rank: 0),
                "scopeNote": .note(rank: 1), "note": .note(rank: 2), "example": .example, "broader": .broader,
                "narrower": .narrower, "hasTopConcept": .hasTop, "topConceptOf": .topOf, "inScheme": .inScheme,
            ],
            "http://www.w3.org/2008/05/skos-xl#": [
                "prefLabel": .label(rank: 1), "altLabel": .synonym, "literalForm": .text,
            ],
            "http://www.w3.org/2000/01/rdf-schema#": [
                "label": .label(rank: 3), "comment": .note(rank: 4), "subClassOf": .subclass,
            ],
            "http://purl.org/dc/terms/": ["title": .label(rank: 2), "description": .note(rank: 3)],
            "http://purl.org/dc/elements/1.1/": ["title": .label(rank: 2), "description": .note(rank: 3)],
            Graph.rdf: ["type": .type, "value": .text],
        ]
        return Dictionary(
            uniqueKeysWithValues: spaces.flatMap { space, names in names.map { (space + $0.key, $0.value) } })
    }()

    private(set) var values: [[Value]]
    /// In the order of the file.
    private(set) var concepts: [Int] = []
    private(set) var children: [[Int]]
    private(set) var schemes: [Int] = []
    /// For each concept, the schemes that it is said to be at the top of, and those that it is only said to be in.
    private(set) var headedSchemes: [Int: [Int]] = [:]
    private(set) var schemesOfConcept: [Int: [Int]] = [:]

    init(_ graph: Graph) {
        let meanings = graph.names.map { Self.properties[$0] }
        (values, children) = (Array(repeating: [], count: meanings.count), Array(repeating: [], count: meanings.count))
        var (typed, classes, described) = ([Int](), [Int](), Set<Int>())
        var (edges, classEdges) = ([[Int]](), [[Int]]())
        var indirect: [(subject: Int, property: Property, object: Int)] = []
        for statement in graph.statements {
            let subject = statement.subject
            described.insert(subject)
            guard let property = meanings[statement.predicate] else { continue }
            switch (statement.object, property) {
            case (.literal(let text, let language), _):
                if !text.trimmed.isEmpty {
                    values[subject].append(Value(property: property, text: text.trimmed, language: language))
                }
            case (.resource(let type), .type):
                if graph.names[type] == Self.skos + "Concept" { typed.append(subject) }
                if graph.names[type] == Self.skos + "ConceptScheme" || graph.names[type].hasSuffix("owl#Ontology") {
                    schemes.append(subject)
                }
                if graph.names[type].hasSuffix("#Class"), !graph.names[subject].hasPrefix("_:") {
                    classes.append(subject)
                }
            case (.resource(let parent), .broader): edges.append([parent, subject])
            case (.resource(let child), .narrower): edges.append([subject, child])
            case (.resource(let parent), .subclass):
                if !graph.names[parent].hasPrefix("_:") { classEdges.append([parent, subject]) }
            case (.resource(let top), .hasTop):
                headedSchemes[top, default: []].append(subject)
                edges.append([top])
            case (.resource(let scheme), .topOf): headedSchemes[subject, default: []].append(scheme)
            case (.resource(let scheme), .inScheme): schemesOfConcept[subject, default: []].append(scheme)
            case (.resource(let object), _): indirect.append((subject, property, object))
            }
        }
        // A label or a definition may be a resource that holds the text.
        for (subject, property, object) in indirect {
            values[subject] += values[object].filter { $0.property == .text }.map {
                Value(property: property, text: $0.text, language: $0.language)
            }
        }
        if typed.isEmpty, edges.isEmpty { (typed, edges) = (classes, classEdges) }
        // What the file only names belongs to another vocabulary.
        var (known, seen) = (Set(schemes).subtracting(typed), Set<[Int]>())
        concepts = (typed + edges.joined()).filter { described.contains($0) && known.insert($0).inserted }
        known = Set(concepts)
        for edge in edges
        where edge.count == 2 && edge[0] != edge[1] && edge.allSatisfy(known.contains) && seen.insert(edge).inserted {
            children[edge[0]].append(edge[1])
        }
    }

    /// How many concepts have a label in each language.
    var languages: [String: Int] {
        var counts: [String: Int] = [:]
        for concept in concepts {
            let labels = values[concept].filter { if case .label = $0.property { true } else { false } }
            for language in Set(labels.map(\.language)) { counts[language, default: 0] += 1 }
        }
        return counts
    }
}
