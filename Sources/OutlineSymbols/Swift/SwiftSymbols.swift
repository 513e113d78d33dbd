import OutlineBytes

/// The modules of some symbol graphs as one tree, with the address that DocC gives each symbol.
package struct SwiftSymbols: Sendable {
    package struct Node: Sendable {
        var entry: SymbolGraph.Entry
        package let parent: Int?
        package internal(set) var children: [Int] = []
        /// Such as `pantry/shelf/add(_:)-6sw72`.
        package internal(set) var address = ""
        /// Whether a plain name means another symbol, as it does the requirement beside a default implementation.
        var isDisfavoured = false
        /// Its members, and those that it gets from its protocols, by name.
        var members: [String: [Int]] = [:]

        package var symbol: Symbol { entry.symbol }
        package var heading: [Symbol.Token] { entry.heading.isEmpty ? [Symbol.Token(symbol.name)] : entry.heading }
        /// The title of the group that lists it, unless its author has chosen one.
        package var group: String { SymbolGraph.kind(of: entry.kindID).group }
    }

    /// A folder's name has at most 255 bytes.
    private static let longestStep = 240
    private static let synthesizedMark = "::SYNTHESIZED::"
    private static let relationTitles = [
        "inheritsFrom": ("Inherits from", "Inherited by"), "conformsTo": ("Conforms to", "Conforming types"),
        "defaultImplementationOf": ("Implements", "Default implementations"),
    ]

    /// A parent comes before its children.
    package private(set) var nodes: [Node] = []
    package private(set) var modules: [Int] = []
    package private(set) var byID: [String: Int] = [:]

    package init(_ graphs: [SymbolGraph]) {
        let byModule = Dictionary(grouping: graphs, by: \.module)
        for (name, own) in byModule.sorted(by: { $0.key < $1.key }) { add(module: name, own) }
        for (name, own) in byModule.sorted(by: { $0.key < $1.key }) { relate(own.flatMap(\.relations), in: name) }
        for module in modules { nodes[module].address = Self.step(for: nodes[module].symbol.name) }
        for index in nodes.indices { arrangeChildren(of: index) }
    }

    private mutating func add(_ entry: SymbolGraph.Entry, under parent: Int?) -> Int {
        nodes.append(Node(entry: entry, parent: parent))
        byID[entry.symbol.id] = nodes.count - 1
        guard let parent else { return nodes.count - 1 }
        nodes[parent].children.append(nodes.count - 1)
        nodes[parent].members[entry.symbol.name, default: []].append(nodes.count - 1)
        return nodes.count - 1
    }

    private mutating func add(module name: String, _ graphs: [SymbolGraph]) {
        func made(_ path: [String], as kind: String) -> SymbolGraph.Entry {
            let symbol = Symbol(id: ([name] + path).joined(separator: "/"), name: path.last ?? name, kind: kind)
            return SymbolGraph.Entry(symbol: symbol, path: path, kindID: "swift." + kind)
        }
        modules.append(add(made([], as: "module"), under: nil))
        var containers = [[String](): modules[modules.count - 1]]
        let relations = graphs.flatMap(\.relations)
        let owners = Dictionary(relations.filter { $0.kind == "memberOf" }.map { ($0.source, $0) }) { first, _ in first
        }
        let all = graphs.flatMap(\.entries).sorted { ($0.path.count, $0.symbol.id) < ($1.path.count, $1.symbol.id) }
        for var entry in all where byID[entry.symbol.id] == nil && !entry.symbol.id.holds(Self.synthesizedMark) {
            let owner = owners[entry.symbol.id]
            var parent = owner.flatMap { byID[$0.target] }
            // A member's path does not say that its type is in another module's.
            if let parent { entry.path = nodes[parent].entry.path + [entry.symbol.name] }
            if entry.symbol.kind == "extension", let same = containers[entry.path] {
                byID[entry.symbol.id] = same
                continue
            }
            // Only what belongs to another module is made up. Any other type that is missing is not public.
            let isForeign = entry.symbol.kind == "extension" || owner?.fallback?.hasPrefix(entry.path[0] + ".") == true
            for end in entry.path.indices.dropFirst() where parent == nil && isForeign {
                let path = Array(entry.path[..<end])
                guard containers[path] == nil else { continue }
                containers[path] = add(
                    made(path, as: end == 1 ? "module" : "extension"), under: containers[path.dropLast()])
            }
            parent = parent ?? containers[entry.path.dropLast()]
            guard let parent else { continue }
            let index = add(entry, under: parent)
            if containers[entry.path] == nil { containers[entry.path] = index }
        }
        for entry in all {
            guard let (origin, owner) = entry.symbol.id.cut(at: Self.synthesizedMark), let origin = byID[origin],
                let owner = byID[owner], nodes[owner].members[entry.symbol.name] == nil
            else { continue }
            nodes[owner].members[entry.symbol.name] = [origin]
        }
    }

    private mutating func relate(_ relations: [SymbolGraph.Relation], in module: String) {
        var seen = Set<[String]>()
        for relation in relations.sorted(by: {
            ($0.fallback ?? $0.target, $0.source) < ($1.fallback ?? $1.target, $1.source)
        }) {
            guard let (title, inverse) = Self.relationTitles[relation.kind], let source = byID[relation.source],
                seen.insert([String(source), relation.target]).inserted
            else { continue }
            if let target = byID[relation.target] {
                if relation.kind == "defaultImplementationOf" { nodes[source].isDisfavoured = true }
                note(title, token(naming: target), on: source)
                note(inverse, token(naming: source), on: target)
            } else if let (owner, name) = relation.fallback?.cut(at: "."), owner != module, !name.hasPrefix("_"),
                !["Copyable", "Escapable", "SendableMetatype", "BitwiseCopyable"].contains(name)
            {
                note(title, Symbol.Token(name, .type), on: source)
            }
        }
    }

    private func token(naming index: Int) -> Symbol.Token {
        Symbol.Token(nodes[index].entry.path.joined(separator: "."), .type, target: nodes[index].symbol.id)
    }

    private mutating func note(_ title: String, _ name: Symbol.Token, on index: Int) {
        if let position = nodes[index].symbol.relations.firstIndex(where: { $0.title == title }) {
            nodes[index].entry.symbol.relations[position].names.append([name])
        } else {
            nodes[index].entry.symbol.relations.append((title, [[name]]))
        }
    }

    /// Orders them by kind and name, and tells apart those that would share an address.
    private mutating func arrangeChildren(of parent: Int) {
        let ranked = nodes[parent].children.map {
            (SymbolGraph.kind(of: nodes[$0].entry.kindID).rank, nodes[$0].symbol.name, $0)
        }
        nodes[parent].children = ranked.sorted(by: <).map(\.2)
        for (step, rivals) in Dictionary(
            grouping: nodes[parent].children, by: { Self.step(for: nodes[$0].symbol.name) })
        {
            let favoured = rivals.count == 1 ? rivals : rivals.filter { !nodes[$0].isDisfavoured }
            let kinds = Dictionary(grouping: rivals) { nodes[$0].entry.kindID }
            for index in rivals {
                let kind = nodes[index].entry.kindID
                let suffix = kinds[kind]?.count == 1 ? Self.step(for: kind) : Self.hash(of: nodes[index].symbol.id)
                let name = step + (favoured == [index] ? "" : "-" + suffix)
                let fitting =
                    name.utf8.count > Self.longestStep
                    ? name.prefix(Self.longestStep) + "-" + Self.hash(of: name) : name
                nodes[index].address = nodes[parent].address + "/" + fitting
            }
        }
    }

    private static func step(for name: String) -> String {
        let kept = name.lowercased().map { character -> Character in
            let byte = character.asciiValue ?? 0
            return byte.isLetterOrDigit || "!$&'()*+,-.:=@_~".utf8.contains(byte) ? character : "_"
        }
        // A leading dot would hide the folder, and the other name is its parent's page.
        return (name.hasPrefix(".") || name.lowercased() == "index.html" ? "'" : "") + String(kept)
    }

    /// FNV-1, folded to 24 bits.
    static func hash(of id: String) -> String {
        let hash = id.utf8.reduce(UInt32(2_166_136_261)) { $0 &* 16_777_619 ^ UInt32($1) }
        return String(hash >> 24 ^ hash & 0xFF_FFFF, radix: 36)
    }

    /// Every symbol, in preorder.
    package var outline: [(symbol: Symbol, level: Int)] {
        var (rows, pending) = ([(symbol: Symbol, level: Int)](), modules.reversed().map { (index: $0, level: 0) })
        while let (index, level) = pending.popLast() {
            rows.append((nodes[index].symbol, level))
            pending += nodes[index].children.reversed().map { ($0, level + 1) }
        }
        return rows
    }
}
