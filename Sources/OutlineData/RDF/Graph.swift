import OutlineBytes

/// The statements of an RDF file, in its order. Resources are numbered as they are first met.
package final class Graph {
    package enum Object {
        case resource(Int)
        case literal(String, language: String)
    }

    package struct Statement {
        package let subject: Int
        package let predicate: Int
        package let object: Object
    }

    package static let rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"

    package private(set) var statements: [Statement] = []
    /// Each resource's address. That of a blank node starts with `_:`.
    package private(set) var names: [String] = []
    /// The line where each resource is first met.
    package private(set) var lines: [Int32] = []
    private var numbers: [String: Int] = [:]

    package init() {}

    package func resource(_ name: String, line: Int) -> Int {
        if let known = numbers[name] { return known }
        numbers[name] = names.count
        names.append(name)
        lines.append(Int32(truncatingIfNeeded: line))
        return names.count - 1
    }

    /// No label in a file holds a space.
    package func blankNode(line: Int) -> Int { resource("_: \(names.count)", line: line) }

    package func add(_ subject: Int, _ predicate: Int, _ object: Object) {
        statements.append(Statement(subject: subject, predicate: predicate, object: object))
    }

    /// What is wrong, once the graph is too large.
    package var excess: String? {
        statements.count > DataLimits.statements
            ? "more than the limit of \(DataLimits.statements.grouped) statements" : nil
    }

    /// A relative address made absolute, as RFC 3986 says.
    package static func resolve(_ reference: String, against base: String) -> String {
        let first = reference.utf8.first { $0 == ":" || $0 == "/" || $0 == "#" || $0 == "?" }
        if first == UInt8(ascii: ":") || base.isEmpty { return reference }
        let document = base.before("#")
        if reference.isEmpty || reference.hasPrefix("#") { return document + reference }
        guard let (scheme, rest) = document.before("?").cut(at: "://") else { return document + reference }
        if reference.hasPrefix("//") { return scheme + ":" + reference }
        if reference.hasPrefix("?") { return document.before("?") + reference }
        var path = rest.pieces(between: "/")
        path = reference.hasPrefix("/") ? [path[0]] : Array(path.prefix(max(path.count - 1, 1)))
        for step in (reference.after(prefix: "/") ?? reference).pieces(between: "/") where step != "." {
            if step != ".." { path.append(step) } else if path.count > 1 { path.removeLast() }
        }
        return scheme + "://" + path.joined(separator: "/")
    }
}
