import OutlineBytes
import OutlineData
import OutlineSymbols

extension ReadOptions.Format {
    /// A Swift symbol graph, or the JSON of `griffe dump`, as an outline of what is public.
    public static let symbols = Self(
        name: "symbols", title: "symbol graphs", suffixes: [],
        claim: { $0.starts(with: "{") && holdsSymbols($0.bytes) ? .signature : .none },
        read: { builder throws(Diagnostic) in
            builder.assumePlainText()
            // Among a folder's pages it is data, unless it is asked for.
            builder.document.hasOutlineShape = false
            let fields = FieldList()
            for (symbol, level) in try builder.source.symbols().outline {
                fields.add("title", symbol.name, .title(rank: 0))
                fields.add("note", symbol.summary.replacingEach("``", with: ""), .note(rank: 0))
                let related = symbol.relations.map { ($0.title, $0.names.map(\.text).joined(separator: ", ")) }
                let facts = [
                    ("declaration", symbol.declaration.text.squeezed),
                    ("availability", symbol.availability.joined(separator: ", ")),
                ]
                for (name, value) in symbol.fields + facts + related where !value.isEmpty {
                    fields.add(name, value, .column)
                }
                try fields.addRow(to: builder, level: level, line: 0)
            }
        })

    /// Both tools write these keys early, and no outline has them.
    package static func holdsSymbols(_ bytes: ByteView) -> Bool {
        let start = bytes.upTo(100_000)
        return [
            ["formatVersion", "generator", "module", "symbols"], ["pathComponents", "accessLevel", "precise"],
            ["is_wildcard_exposed", "is_public", "kind"],
        ]
        .contains { $0.allSatisfy { start.find("\"\($0)\"") != nil } }
    }
}

/// What a file of symbols holds.
package enum SymbolFile {
    case swift(SymbolGraph)
    case python(PythonObjects)

    fileprivate var outline: [(symbol: Symbol, level: Int)] {
        switch self {
        case .swift(let graph): SwiftSymbols([graph]).outline
        case .python(let objects): objects.outline
        }
    }
}

extension Source {
    package func symbols() throws(Diagnostic) -> SymbolFile {
        let root = try data(as: .json)
        do {
            if name.hasSuffix(SymbolGraph.suffix) || root["metadata"] != nil {
                return .swift(try SymbolGraph(root, path: name))
            }
            return .python(try PythonObjects(dump: root))
        } catch {
            throw diagnostic(.error, error.message, offset: error.offset)
        }
    }
}
