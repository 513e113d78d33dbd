import OutlineBytes
import OutlineData

/// Streams RDF/XML into a graph. Its elements are resources and properties by turns.
final class RDFXMLParser {
    private enum Role {
        /// The root, or a resource: either way, what is inside is of the other kind.
        case root
        case resource(Int)
        case property(subject: Int, predicate: Int, hasObject: Bool)
        /// A property whose elements are only markup in its text.
        case literal(subject: Int, predicate: Int)
        case markup
    }

    private struct Element {
        var role: Role
        var language: String
        var base: String
        var namespaces: [String: String]
    }

    let graph = Graph()
    private unowned let builder: DocumentBuilder
    private var open: [Element] = []
    private let words = ByteBuffer()

    init(_ builder: DocumentBuilder) { self.builder = builder }

    func start(_ tag: inout XMLStartTag) throws(Diagnostic) {
        guard open.count < Limits.levels * 2 + 8 else { throw builder.failure(Limits.tooDeep, line: tag.line) }
        if let excess = graph.excess { throw builder.failure(excess, line: tag.line) }
        var element = open.last ?? Element(role: .root, language: "", base: "", namespaces: [:])
        for (name, value) in tag.namespaces { element.namespaces[name.after(prefix: "xmlns:") ?? ""] = value }
        var (syntax, properties) = ([String: String](), [(name: String, value: String)]())
        for attribute in tag.attributes {
            let (written, value) = (attribute.name.string, attribute.value.string)
            let (prefix, local) = written.cut(at: ":") ?? ("", written)
            let namespace = prefix.isEmpty ? Graph.rdf : element.namespaces[prefix] ?? ""
            if written == "xml:lang" { element.language = value.lowercased() }
            if written == "xml:base" { element.base = Graph.resolve(value, against: element.base) }
            if namespace == Graph.rdf {
                syntax[local] = value
            } else if prefix != "xml" {
                properties.append((namespace + local, value))
            }
        }
        let (name, line) = ((element.namespaces[tag.prefix.string] ?? "") + tag.name.string, tag.line)
        func named(_ reference: String?) -> Int? {
            reference.map { graph.resource(Graph.resolve($0, against: element.base), line: line) }
                ?? syntax["nodeID"].map { graph.resource("_:" + $0, line: line) }
        }
        func describe(_ subject: Int) {
            for (name, value) in properties {
                graph.add(subject, graph.resource(name, line: line), .literal(value, language: element.language))
            }
        }
        switch open.last?.role {
        case nil: break
        case .literal, .markup: element.role = .markup
        case .root, .property:
            let subject = named(syntax["about"] ?? syntax["ID"].map { "#" + $0 }) ?? graph.blankNode(line: line)
            for type in [name, syntax["type"]] where type != nil && type != Graph.rdf + "Description" {
                graph.add(
                    subject, graph.resource(Graph.rdf + "type", line: line),
                    .resource(graph.resource(type!, line: line)))
            }
            describe(subject)
            if case .property(let owner, let predicate, _) = element.role {
                graph.add(owner, predicate, .resource(subject))
                open[open.count - 1].role = .property(subject: owner, predicate: predicate, hasObject: true)
            }
            element.role = .resource(subject)
        case .resource(let subject):
            let (predicate, holdsProperties) = (graph.resource(name, line: line), syntax["parseType"] == "Resource")
            let object =
                named(syntax["resource"])
                ?? (holdsProperties || !properties.isEmpty ? graph.blankNode(line: line) : nil)
            if let object {
                graph.add(subject, predicate, .resource(object))
                describe(object)
            }
            words.removeAll()
            element.role =
                holdsProperties
                ? .resource(object!)
                : syntax["parseType"] == "Literal"
                    ? .literal(subject: subject, predicate: predicate)
                    : .property(subject: subject, predicate: predicate, hasObject: object != nil)
        }
        open.append(element)
    }

    func text(_ bytes: ByteView) { words.append(bytes) }

    func end() {
        let element = open.removeLast()
        switch element.role {
        case .property(let subject, let predicate, hasObject: false), .literal(let subject, let predicate):
            graph.add(subject, predicate, .literal(words.string, language: element.language))
        default: break
        }
    }
}
