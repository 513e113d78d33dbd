import OutlineData

extension ReadOptions.Format {
    /// A SKOS vocabulary, in Turtle or RDF/XML.
    public static let skos = Self(
        name: "skos", title: "SKOS", suffixes: ["ttl", "nt", "rdf", "owl", "skos"],
        claim: { $0.hasSuffix ? .name : $0.layout == .turtle ? .layout : .none },
        read: { builder throws(Diagnostic) in
            let start = builder.source.opening
            // The XML reader knows RDF by its root element.
            if start.hasPrefix("<?xml") || start.hasPrefix("<!") || start.before(">").holds("rdfxml")
                || start.hasPrefix("<rdf")
            {
                return try xml.read(builder)
            }
            let text = try builder.source.text()
            let graph: Graph
            do throws(DataError) { graph = try Graph(turtle: text) } catch {
                throw builder.source.diagnostic(.error, error.message, offset: error.offset)
            }
            try SKOSReader(graph, builder: builder).read()
        })
}
