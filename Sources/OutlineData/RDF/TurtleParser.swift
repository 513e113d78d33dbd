import OutlineBytes

extension Graph {
    /// Reads Turtle, of which N-Triples is a part.
    package convenience init(turtle text: ByteView) throws(DataError) {
        self.init()
        var parser = TurtleParser(text, into: self)
        try parser.parse()
    }
}

/// Written here because Debian builds no RDF library that can be linked statically on its own.
private struct TurtleParser {
    private var tokens: TurtleTokens
    private var token = TurtleTokens.Token.end
    private let graph: Graph
    private var base = ""
    private var prefixes: [String: String] = [:]
    private var depth = 0

    /// Brackets are read by recursion, on a stack that may be small.
    private static let deepest = 64

    init(_ text: ByteView, into graph: Graph) { (tokens, self.graph) = (TurtleTokens(text), graph) }

    mutating func parse() throws(DataError) {
        try advance()
        while token != .end {
            if case .word(let word) = token, ["@prefix", "@base", "prefix", "base"].contains(word.lowercased()) {
                try readDirective(word.lowercased())
                continue
            }
            let isBracketed = token == .sign("[")
            let subject = try resource()
            if !isBracketed || token != .sign(".") { try readProperties(of: subject) }
            try expect(".", "a statement ends with '.', and ';' goes between its properties")
        }
    }

    private mutating func advance() throws(DataError) { token = try tokens.next() }

    private mutating func skip(_ sign: Unicode.Scalar) throws(DataError) -> Bool {
        guard token == .sign(sign) else { return false }
        try advance()
        return true
    }

    private mutating func expect(_ sign: Unicode.Scalar, _ rule: String) throws(DataError) {
        guard try skip(sign) else { throw failure(rule) }
    }

    private func failure(_ rule: String) -> DataError {
        tokens.failure(token == .end ? "the file ends inside a statement, so it may be cut off" : rule)
    }

    private mutating func readDirective(_ word: String) throws(DataError) {
        try advance()
        var prefix: String?
        if word.hasSuffix("prefix") {
            guard case .word(let name) = token, name.hasSuffix(":") else { throw failure("a prefix ends with ':'") }
            prefix = name.before(":")
            try advance()
        }
        guard case .address(let address) = token else { throw failure("an address in <…> must follow") }
        let resolved = Graph.resolve(address, against: base)
        if let prefix { prefixes[prefix] = resolved } else { base = resolved }
        try advance()
        _ = try skip(".")
    }

    private mutating func readProperties(of subject: Int) throws(DataError) {
        repeat {
            if token == .sign(";") { continue }
            if token == .sign(".") || token == .sign("]") { return }
            if token == .word("a") { token = .address(Graph.rdf + "type") }
            let predicate = try resource()
            repeat {
                graph.add(subject, predicate, try object())
                if let excess = graph.excess { throw DataError(excess, offset: tokens.offset) }
            } while try skip(",")
        } while try skip(";")
    }

    private mutating func object() throws(DataError) -> Graph.Object {
        switch token {
        case .string(let text):
            try advance()
            if case .word(let word) = token, let language = word.after(prefix: "@") {
                try advance()
                return .literal(text, language: language.lowercased())
            }
            if try skip("^") {
                try expect("^", "a type follows '^^'")
                _ = try resource()
            }
            return .literal(text, language: "")
        case .word(let word) where word == "true" || word == "false" || Double(word) != nil:
            try advance()
            return .literal(word, language: "")
        default: return .resource(try resource())
        }
    }

    private mutating func resource() throws(DataError) -> Int {
        let name: String
        switch token {
        case .address(let address): name = Graph.resolve(address, against: base)
        case .word(let word):
            guard let (prefix, local) = word.cut(at: ":") else {
                throw failure("'\(word.shortened(to: 40))' has no prefix; put text in quotes")
            }
            guard let start = prefix == "_" ? "_:" : prefixes[prefix] else {
                throw failure("the prefix '\(prefix.shortened(to: 40)):' is not declared; add an @prefix line")
            }
            name = start + local
        case .sign("["), .sign("("): return try bracketed()
        default: throw failure("a name or an address must stand here")
        }
        let number = graph.resource(name, line: tokens.line)
        try advance()
        return number
    }

    /// A list's members are all given as `rdf:first` of one node, which keeps their order.
    private mutating func bracketed() throws(DataError) -> Int {
        guard depth < Self.deepest else {
            throw DataError("brackets are nested past the limit of \(Self.deepest)", offset: tokens.offset)
        }
        depth += 1
        defer { depth -= 1 }
        let node = graph.blankNode(line: tokens.line)
        if try skip("[") {
            try readProperties(of: node)
            try expect("]", "a '[' is not closed")
        } else {
            try advance()
            let first = graph.resource(Graph.rdf + "first", line: tokens.line)
            while try !skip(")") { graph.add(node, first, try object()) }
        }
        return node
    }
}
