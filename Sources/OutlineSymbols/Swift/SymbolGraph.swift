import OutlineBytes
import OutlineData

/// One of the Swift compiler's symbol graphs, with only what is public.
package struct SymbolGraph: Sendable {
    struct Entry: Sendable {
        var symbol: Symbol
        /// The names from below its module down to its own.
        var path: [String]
        /// Such as "swift.type.property".
        var kindID: String
        /// What a list of members shows of it.
        var heading: [Symbol.Token] = []
        var parameterTypes: [String] = []
        var resultTypes: [String] = []
    }

    struct Relation: Sendable {
        let kind: String
        let source: String
        let target: String
        /// The target's name, if it is in another module.
        let fallback: String?
    }

    package static let suffix = ".symbols.json"
    private static let deepestPath = 64

    package let module: String
    private let path: String
    private(set) var entries: [Entry] = []
    let relations: [Relation]

    package init(_ root: DataValue, path: String) throws(SymbolFault) {
        guard let version = root["metadata"]?["formatVersion"], let name = root["module"]?["name"]?.text.nonEmpty,
            let symbols = root["symbols"], symbols.isArray
        else { throw SymbolFault("this is no symbol graph: it needs 'metadata', 'module' and 'symbols'") }
        guard ["0", "1"].contains(version["major"]?.text) else {
            let message = "treepress reads versions 0 and 1 of symbol graphs, not \(Self.text(ofVersion: version))"
            throw SymbolFault(message, offset: version.offset)
        }
        (module, self.path) = (name, path)
        relations = (root["relationships"]?.elements ?? []).map {
            Relation(
                kind: $0["kind"]?.text ?? "", source: $0["source"]?.text ?? "", target: $0["target"]?.text ?? "",
                fallback: $0["targetFallback"]?.text)
        }
        for value in symbols.elements {
            let isPublic = ["public", "open"].contains(value["accessLevel"]?.text) && value["spi"]?.bool != true
            if case let entry = try entry(for: value), isPublic { entries.append(entry) }
        }
    }

    private func entry(for value: DataValue) throws(SymbolFault) -> Entry {
        let path = value["pathComponents"]?.elements.map(\.text) ?? []
        guard let id = value["identifier"]?["precise"]?.text, let kindID = value["kind"]?["identifier"]?.text,
            let name = path.last, !path.contains(""), path.count <= Self.deepestPath
        else {
            throw SymbolFault("this symbol needs an 'identifier', a 'kind' and 'pathComponents'", offset: value.offset)
        }
        var symbol = Symbol(id: id, name: name, kind: Self.kind(of: kindID).word)
        symbol.declaration = Self.tokens(value["declarationFragments"])
        let keywords = symbol.declaration.filter { $0.colour == .keyword }.map(\.text)
        if keywords.contains("actor") { symbol.kind = "actor" }
        if kindID.holds(".type.") { symbol.labels.append("static") }
        if keywords.contains("async") { symbol.labels.append("async") }
        Self.addAvailability(value["availability"]?.elements ?? [], to: &symbol)
        // What a member inherits from another module is that module's text.
        if let comment = value["docComment"], comment["module"]?.text ?? module == module {
            let lines = comment["lines"]?.elements ?? []
            symbol.passages.append(.markdown(lines.map { $0["text"]?.text ?? "" }.joined(separator: "\n")))
            symbol.place =
                comment["uri"].map { uri in
                    let line = (lines.first?["range"]?["start"]?["line"]).flatMap { Int32($0.text) } ?? 0
                    return ((uri.text.after(prefix: "file://") ?? uri.text).percentDecoded, Int(line) + 1)
                } ?? (self.path, 1)
        }
        let extended = value["swiftExtension"]?["extendedModule"]?.text ?? module
        var entry = Entry(symbol: symbol, path: (extended == module ? [] : [extended]) + path, kindID: kindID)
        entry.heading = Self.tokens(value["names"]?["subHeading"])
        entry.parameterTypes = (value["functionSignature"]?["parameters"]?.elements ?? []).map {
            Self.tokens($0["declarationFragments"]).text.cut(at: ":")?.after ?? ""
        }
        entry.resultTypes = value["functionSignature"]?["returns"].map { [Self.tokens($0).text] } ?? []
        return entry
    }

    private static func tokens(_ fragments: DataValue?) -> [Symbol.Token] {
        let colours: [String: Symbol.Token.Colour] = [
            "keyword": .keyword, "typeIdentifier": .type, "identifier": .function, "attribute": .attribute,
            "string": .string, "number": .number,
        ]
        return (fragments?.elements ?? []).map {
            Symbol.Token(
                $0["spelling"]?.text ?? "", colours[$0["kind"]?.text ?? ""], target: $0["preciseIdentifier"]?.text)
        }
    }

    private static func text(ofVersion version: DataValue) -> String {
        let patch = version["patch"].flatMap { $0.text == "0" ? nil : $0.text }
        return [version["major"]?.text, version["minor"]?.text ?? "0", patch].compactMap(\.self).joined(separator: ".")
    }

    private static func addAvailability(_ items: [DataValue], to symbol: inout Symbol) {
        for item in items {
            let platform = item["domain"].flatMap { $0.text == "*" ? nil : $0.text }
            let (from, until) = (item["introduced"].map(text), item["deprecated"].map(text))
            if let platform, item["isUnconditionallyUnavailable"]?.bool == true {
                symbol.availability.append("not on " + platform)
            } else if let platform, from != nil || until != nil {
                symbol.availability.append("\(platform) \(from ?? "")\(until.map { "–" + $0 } ?? "+")")
            }
            // Apple writes 100000 for "some day".
            guard item["isUnconditionallyDeprecated"]?.bool == true || until?.hasPrefix("100000") == false,
                !symbol.labels.contains("deprecated")
            else { continue }
            let advice = [item["message"]?.text, item["renamed"].map { "Renamed to `\($0.text)`." }].compactMap(\.self)
            symbol.labels.append("deprecated")
            symbol.passages.append(
                .aside(kind: "warning", title: "Deprecated", markdown: advice.joined(separator: " ")))
        }
    }

    /// In the order of their groups on a page.
    static let kinds: [(id: String, word: String, group: String)] = [
        ("class", "class", "Classes"), ("protocol", "protocol", "Protocols"), ("struct", "structure", "Structures"),
        ("enum.case", "case", "Enumeration Cases"), ("associatedtype", "associatedtype", "Associated Types"),
        ("init", "initializer", "Initializers"), ("property", "property", "Instance Properties"),
        ("method", "method", "Instance Methods"), ("subscript", "subscript", "Subscripts"),
        ("func.op", "operator", "Operators"), ("var", "variable", "Variables"), ("func", "function", "Functions"),
        ("macro", "macro", "Macros"), ("typealias", "typealias", "Type Aliases"),
        ("type.property", "property", "Type Properties"), ("type.method", "method", "Type Methods"),
        ("type.subscript", "subscript", "Type Subscripts"), ("enum", "enumeration", "Enumerations"),
        ("extension", "extension", "Extensions"), ("module", "module", "Extended Modules"),
    ]

    static func kind(of kindID: String) -> (rank: Int, word: String, group: String) {
        let own = kindID.cut(at: ".")?.after ?? kindID
        guard let rank = kinds.firstIndex(where: { $0.id == own || $0.id == kindID }) else {
            return (kinds.count, own.words.joined(), "Other Symbols")
        }
        return (rank, kinds[rank].word, kinds[rank].group)
    }
}
