import OutlineBytes

/// The paths between DocC's double backticks.
extension SwiftSymbols {
    /// A path starts from the symbol whose text holds it, else from each one above that, else from a module's name.
    /// - Parameter scope: nil for an article.
    /// - Returns: all that it may mean.
    package func matches(of written: String, from scope: Int?) -> [Int] {
        let absolute = written.after(prefix: "/documentation/") ?? written.after(prefix: "/")
        let above = scope.map { Array(sequence(first: $0) { nodes[$0].parent }) } ?? modules
        let tops = Dictionary(grouping: modules) { nodes[$0].symbol.name }
        let starts = (absolute == nil || written.hasPrefix("/(") ? above : []).lazy.map { (nodes[$0].members, written) }
        let found =
            (Array(starts) + [(tops, absolute ?? written)]).lazy.map { matches(of: $1, among: $0) }.first {
                !$0.isEmpty
            } ?? []
        let favoured = found.filter { !nodes[$0].isDisfavoured }
        return favoured.isEmpty ? found : favoured
    }

    /// An operator's name may itself hold a slash or a hyphen, so each is tried as the end of the first name.
    private func matches(of path: String, among members: [String: [Int]]) -> [Int] {
        let bytes = Array(path.utf8.prefix(2000))
        for end in bytes.indices.dropFirst().filter({ bytes[$0] == "/" || bytes[$0] == "-" }) + [bytes.count] {
            guard let named = members[String(decoding: bytes[..<end], as: UTF8.self)] else { continue }
            let rest = String(decoding: bytes[end...], as: UTF8.self)
            let (suffix, below) = rest.cut(at: "/") ?? (rest, "")
            let fitting = named.filter { fits(suffix, nodes[$0].entry) }
            let found = below.isEmpty ? fitting : fitting.flatMap { matches(of: below, among: nodes[$0].members) }
            if !found.isEmpty { return found }
        }
        return []
    }

    /// Such as `-swift.enum`, `-enum`, `-6sw72`, `-(Int,_)` or `->Bool`.
    private func fits(_ suffix: String, _ entry: SymbolGraph.Entry) -> Bool {
        let (words, types) =
            suffix.cut(at: "-(").map { ($0, "(" + $1) } ?? suffix.cut(at: "->").map { ($0, "->" + $1) } ?? (suffix, "")
        let names = [entry.kindID, entry.kindID.cut(at: ".")?.after, Self.hash(of: entry.symbol.id)]
        guard words.pieces(between: "-").allSatisfy({ $0.isEmpty || names.contains($0) }) else { return false }
        let parts = Self.split(types.words.joined(), at: "->")
        func fits(_ written: String, _ actual: [String]) -> Bool {
            let wanted = Self.split(written, at: ",").filter { !$0.isEmpty }
            return wanted.count == actual.count && zip(wanted, actual).allSatisfy { $0 == "_" || $0 == Self.plain($1) }
        }
        let inner = { (text: String) in text.after(prefix: "(")?.before(suffix: ")") ?? text }
        let results = entry.resultTypes.flatMap { Self.split(inner(Self.plain($0)), at: ",") }.filter {
            !$0.isEmpty && $0 != "Void"
        }
        return (parts[0].isEmpty || fits(inner(parts[0]), entry.parameterTypes))
            && (parts.count < 2 || fits(inner(parts[1...].joined(separator: "->")), results))
    }

    /// A type as a link writes it.
    private static func plain(_ type: String) -> String {
        let idle = ["some", "any", "inout", "borrowing", "consuming", "throws", "async"]
        return type.words.filter { !idle.contains($0) && !$0.hasPrefix("@") }.joined()
    }

    /// Cuts only outside brackets.
    private static func split(_ text: String, at separator: String) -> [String] {
        var (parts, depth) = ([String](), 0)
        for piece in text.pieces(between: separator) {
            if depth > 0 { parts[parts.count - 1] += separator + piece } else { parts.append(piece) }
            let signs = piece.replacingEach("->", with: "")
            depth += signs.count { "([<".contains($0) } - signs.count { ")]>".contains($0) }
        }
        return parts
    }
}
