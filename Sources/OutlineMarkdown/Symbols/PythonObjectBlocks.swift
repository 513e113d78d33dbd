import OutlineBytes
import OutlineCmark
import OutlineData
import OutlineSymbols

/// A Python object that a page shows, for other pages to link to.
package struct DrawnSymbol: Sendable {
    /// The path that it is shown by, which is its anchor, and the one where it is defined.
    package let path: String
    package let origin: String
    package let kind: String
}

extension MarkdownPreview {
    /// The identifiers after `:::`.
    package var pythonObjects: [String] { lines.compactMap { $0.trimmed.withBytes(PythonRequest.init)?.path } }
}

/// The first line of mkdocstrings's block.
private struct PythonRequest {
    let path: String
    /// The number of `#` before it.
    let level: Int

    init?(_ line: ByteView) {
        level = line.skip(from: 0) { $0 == "#" }
        let start = line.skipSpaces(from: level)
        guard level <= 6, line.has(":::", at: start) else { return nil }
        path = line.part(from: start + 3).string.trimmed
        guard path.withBytes(CrossReferences.isIdentifier), !path.holds("-") else { return nil }
    }
}

extension Extension {
    /// mkdocstrings's `::: name`, with its options indented below.
    static func pythonObjects(_ reference: PythonReference) -> Extension {
        Extension(
            signs: [":::"], addsText: true,
            flags: { text in
                // The parser would take such a line for a heading.
                var (offsets, index) = ([Int](), 0)
                while let signs = text.find("# :::", from: index) {
                    offsets.append((text.upTo(signs).lastIndex { $0 != "#" } ?? -1) + 1)
                    index = signs + 1
                }
                return offsets.filter { PythonRequest(text.line(from: $0)) != nil }
            },
            block: { line, _ in
                guard line.text.find(":::") != nil, line.text.unflagged.withBytes(PythonRequest.init) != nil else {
                    return nil
                }
                var length = line.rest.line().count
                while line.rest.has("\n ", at: length) || line.rest.has("\n\t", at: length),
                    case let next = line.rest.line(from: length + 1), !next.trimmed.has(":::"), !next.trimmed.isEmpty
                {
                    length += next.count + 1
                }
                let marker = Node.marker("python", text: line.rest.upTo(length).unflagged)
                marker.isBlock = true
                return BlockMatch(marker, length: length)
            },
            tree: { root, parser in
                root.forEachBlock { parent in
                    guard parent.children.contains(where: { $0.isMarker("python") }) else { return }
                    parent.children = parent.children.flatMap { node in
                        // A docstring that asks for an object could ask for itself.
                        node.isMarker("python")
                            ? parser.draw(node, from: parent["class"] == "symbol-body" ? nil : reference) : [node]
                    }
                }
            })
    }
}

extension MarkdownParser {
    fileprivate func draw(_ marker: Node, from reference: PythonReference?) -> [Node] {
        let asWritten = [CodeBlock.make(marker.text, info: "text")]
        let (first, settings) = marker.text.cut(at: "\n") ?? (marker.text, "")
        guard let reference, let request = first.withBytes(PythonRequest.init) else { return asWritten }
        do throws(SymbolFault) {
            guard var options = try options(written: settings, over: reference.options, at: marker) else {
                return asWritten
            }
            if request.level > 0 { options.headingLevel = request.level }
            let objects = try reference.objects(request.path.before("."), options.docstringStyle).get()
            guard let selection = PythonSelection(request.path, in: objects, options: options, lines: reference.lines)
            else {
                let reason =
                    objects.packages.isEmpty
                    ? "griffe finds no such package; install it, or list its folder under 'paths'"
                    : "there is no such object"
                note(.fault("cannot show '\(request.path)': \(reason)", kind: "missing symbol"), at: marker)
                return asWritten
            }
            var drawing = SymbolDrawing(
                parser: self, line: marker.line, hasTables: options.hasTables, address: CrossReferences.address(ofType:)
            )
            drawing.prepare = { $0.withBytes(CrossReferences.linking) }
            return selection.rows.flatMap { nodes(for: $0, options: options, drawing: drawing) }
        } catch {
            fault = fault ?? MarkdownFault(message: error.message, line: source.place(ofLine: marker.line).line)
            return []
        }
    }

    /// - Returns: nil if the block is for another language's handler.
    private func options(written: String, over usual: PythonOptions, at marker: Node) throws(SymbolFault)
        -> PythonOptions?
    {
        guard !written.trimmed.isEmpty else { return usual }
        let yaml = written.replacingEach("\t", with: "    ")
        guard let settings = yaml.withBytes({ try? DataValue(parsing: $0, as: .yaml, allowingRepeatedKeys: true) }),
            settings.isObject || settings.isNull
        else {
            throw SymbolFault("the options under ':::' are not a YAML map")
        }
        if let handler = settings["handler"]?.text, handler != "python" {
            note(.unrendered("mkdocstrings's handler '\(handler)'"), at: marker)
            return nil
        }
        var options = usual
        for key in ["selection", "rendering", "options"] {
            for name in try options.apply(settings[key]) { note(.unfollowedOption(name), at: marker) }
        }
        return options
    }

    private func nodes(for row: PythonSelection.Row, options: PythonOptions, drawing: SymbolDrawing) -> [Node] {
        let symbol = row.symbol
        let (isHeaded, isApart) = (row.level > 0 || options.showsRootHeading, options.separatesSignature)
        var body = (isHeaded && isApart ? drawing.declaration(of: symbol) : []) + drawing.relations(of: symbol)
        body +=
            symbol.passages.flatMap { drawing.nodes(for: $0, of: symbol) }
            + drawing.source(of: symbol, language: "python")
        if isHeaded || options.hasRootAnchor {
            symbols.append(DrawnSymbol(path: symbol.id, origin: row.origin, kind: symbol.kind))
        }
        if !isHeaded, options.hasRootAnchor { body.insert(.anchor(symbol.id), at: 0) }
        let text = body.isEmpty ? [] : [Node.block("div", ["class": "symbol-body"], body)]
        text.first?.forEachNode { $0.line = drawing.line }
        guard isHeaded else { return text }
        let level = options.headingLevel + row.level - (options.showsRootHeading ? 0 : 1)
        let title = isApart || symbol.declaration.isEmpty ? [Symbol.Token(symbol.name, .function)] : symbol.declaration
        let heading = Node.block("h\(min(max(level, 1), 6))", ["id": symbol.id], [drawing.code(title, links: false)])
        drawing.describe(
            heading, as: symbol, name: level <= 1 ? symbol.name : symbol.id.pieces(between: ".").last ?? symbol.name)
        return [heading] + text
    }
}
