import OutlineBytes

/// Reads one path on each line, as `git ls-files` and product taxonomies have them.
struct PathsReader {
    private let builder: DocumentBuilder

    init(_ builder: DocumentBuilder) { self.builder = builder }

    static func suits(_ lines: [ByteView]) -> Bool {
        guard lines.count > 1, !lines.contains(where: { $0.at(0).isSpace || $0.has("# ") || $0.has("## ") }),
            !lines.contains(where: { $0.trimmed.firstOffset(of: 9) != nil }),
            let separator = PathTree.separator(of: lines)
        else { return false }
        // A spreadsheet may have a column of paths.
        if lines.allSatisfy({ $0.contains { $0 == "," || $0 == ";" } }), lines[0].find(separator) == nil {
            return false
        }
        let paths = lines.map { split($0).path }
        let areMost = paths.count { $0.find(separator) != nil } * 2 >= paths.count
        return (areMost || !paths.contains { $0.firstOffset(of: 32) != nil })
            && PathTree.branches(paths, separator: separator)
    }

    /// Takes off an id such as `537 - `, or `gid://shop/Category/aa-1 : `.
    private static func split(_ line: ByteView) -> (id: ByteView, path: ByteView) {
        let (digits, word) = (line.skip(from: 0) { $0.isDigit }, line.skip(from: 0) { !$0.isSpace })
        // Text from a web page may have no-break spaces and longer dashes.
        let dashes: [StaticString] = [" - ", " – ", "\u{A0}-\u{A0}", "\u{A0}- ", " -\u{A0}"]
        if digits > 0, let dash = dashes.first(where: { line.has($0, at: digits) }) {
            return (line.part(0..<digits), line.part(from: digits + dash.utf8CodeUnitCount).trimmed)
        }
        let colon = line.skipSpaces(from: word)
        guard line.has("gid://"), line.has(": ", at: colon) else { return (.empty, line.trimmed) }
        let name = line[..<word].lastIndex { $0 == "/" }! + 1
        return (line.part(name..<word), line.part(from: colon + 2).trimmed)
    }

    func read() throws(Diagnostic) {
        builder.assumePlainText()
        let lines = Array(
            try builder.pastedText().textLines.filter { !$0.isBlank }.drop {
                $0.whole.has("# ") || $0.content.spells("#")
            })
        let hasIDs = lines.allSatisfy { !Self.split($0.content).id.isEmpty }
        let parts = lines.map { hasIDs ? Self.split($0.content) : (id: .empty, path: $0.content) }
        let separator = PathTree.separator(of: parts.lazy.map(\.path)) ?? "/"
        let isAddress = { (path: ByteView) in separator == "/" && (path.has("https://") || path.has("http://")) }
        var tree = PathTree()
        for (index, (_, path)) in parts.enumerated() {
            var names = PathTree.names(in: Self.unquoted(path), separator: separator)
            // Without its scheme, a user's name and password would no longer be known for what they are.
            if isAddress(path), names.count > 1 { names = [names[1].pieces(between: "@").last!] + names.dropFirst(2) }
            if let excess = tree.add(names, record: index, repeats: hasIDs) {
                throw builder.failure(excess, line: lines[index].number)
            }
        }
        let fields = FieldList()
        for (node, level) in tree.preorder {
            fields.add("title", node.name, .title(rank: 0))
            if let (id, path) = node.record.map({ parts[$0] }) {
                fields.add("id", hasIDs ? id.string : nil, .id(rank: 0))
                fields.add("ID", hasIDs ? id.string : nil, .column)
                fields.add("url", isAddress(path) ? path.string : nil, .link(rank: 0))
            }
            try fields.addRow(to: builder, level: level, line: lines[node.record ?? node.origin].number)
        }
    }

    /// Git puts a name that is not ASCII in quotes, with its bytes in octal.
    private static func unquoted(_ path: ByteView) -> String {
        guard path.count > 2, path[0] == "\"", path[path.count - 1] == "\"" else { return path.string }
        let inside = path.part(1..<path.count - 1)
        return String.build { output in
            var index = 0
            while index < inside.count {
                let isEscape = inside[index] == "\\"
                let octal =
                    isEscape && index + 4 <= inside.count
                    ? UInt8(inside.part(index + 1..<index + 4).string, radix: 8) : nil
                let isQuoted = isEscape && (inside.at(index + 1) == "\"" || inside.at(index + 1) == "\\")
                output.append(octal ?? inside[isQuoted ? index + 1 : index])
                index += octal != nil ? 4 : isQuoted ? 2 : 1
            }
        }
    }
}
