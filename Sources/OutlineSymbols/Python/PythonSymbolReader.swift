import OutlineBytes
import OutlineData

/// Makes a symbol of one of griffe's objects.
struct PythonSymbolReader {
    /// A signature that is longer than this has a line for each parameter.
    private static let lineLength = 72
    private static let shownLabels = [
        "async", "classmethod", "staticmethod", "abstractmethod", "cached", "writable", "dataclass",
    ]

    let objects: PythonObjects
    let options: PythonOptions
    let lines: (String) -> [String]?

    func symbol(for object: PythonObjects.Object, isRoot: Bool) -> Symbol {
        let name = isRoot && options.showsRootPath ? object.path : object.shortName
        let isMember =
            objects.object(at: object.origin.pieces(between: ".").dropLast().joined(separator: "."))?.kind == "class"
        var symbol = Symbol(id: object.path, name: name, kind: object.kind.words.joined())
        if object.labels.contains("property") { symbol.kind = "property" }
        if object.kind == "function", isMember { symbol.kind = "method" }
        if object.kind == "attribute", !isMember { symbol.kind = "variable" }
        let initializer =
            options.mergesInit && object.kind == "class" ? objects.object(at: object.origin + ".__init__") : nil
        let signature = signature(
            of: initializer ?? object, dropsFirst: initializer != nil || isMember, isOfClass: initializer != nil)
        if !signature.isEmpty {
            symbol.declaration =
                [Symbol.Token(options.separatesSignature ? object.shortName : name, .function)] + signature
        }
        symbol.passages = [object, initializer].compactMap(\.self).flatMap(passages)
        symbol.labels =
            Self.shownLabels.filter(object.labels.contains)
            + (isDeprecated(object, symbol.passages) ? ["deprecated"] : [])
        if let file = object.value["filepath"], file.isString,
            let line = (object.docstring?["lineno"]).flatMap({ Int32($0.text) })
        {
            symbol.place = (file.text, Int(line))
        }
        if options.showsBases, let bases = object.value["bases"]?.elements, !bases.isEmpty {
            symbol.relations = [("Bases", bases.map { tokens($0, in: object) })]
        }
        if options.showsSource, ["class", "function"].contains(object.kind) {
            symbol.source = source(of: initializer ?? object)
        }
        return symbol
    }

    private func tokens(_ expression: DataValue?, in object: PythonObjects.Object, links: Bool = true) -> [Symbol.Token]
    {
        PythonExpression(expression).tokens { links ? objects.object(named: $0, around: object.origin)?.origin : nil }
    }

    /// What follows its name.
    private func signature(of object: PythonObjects.Object, dropsFirst: Bool, isOfClass: Bool) -> [Symbol.Token] {
        func part(_ sign: String, _ expression: DataValue?, if isShown: Bool = true) -> [Symbol.Token] {
            let tokens =
                isShown
                ? tokens(expression, in: object, links: options.linksSignature && options.separatesSignature) : []
            return tokens.isEmpty ? [] : [Symbol.Token(sign)] + tokens
        }
        guard object.kind == "function" else {
            return part(": ", object.value["annotation"], if: options.showsAnnotations)
                + part(" = ", object.value["value"])
        }
        var written = (object.value["parameters"]?.elements ?? [])[...]
        if dropsFirst, !object.labels.contains("staticmethod"),
            written.first?["kind"]?.text.hasPrefix("positional") == true
        {
            written.removeFirst()
        }
        var (parameters, last) = ([[Symbol.Token]](), "")
        for parameter in written {
            let kind = parameter["kind"]?.text ?? ""
            if last == "positional-only", kind != last { parameters.append([.init("/")]) }
            if kind == "keyword-only", last != kind, last != "variadic positional" { parameters.append([.init("*")]) }
            let stars = ["variadic positional": "*", "variadic keyword": "**"][kind] ?? ""
            let type = part(": ", parameter["annotation"], if: options.showsAnnotations)
            let value = part(type.isEmpty ? "=" : " = ", parameter["default"], if: stars.isEmpty)
            parameters.append([.init(stars + (parameter["name"]?.text ?? ""))] + type + value)
            last = kind
        }
        if last == "positional-only" { parameters.append([.init("/")]) }
        let result = part(" -> ", object.value["returns"], if: options.showsAnnotations && !isOfClass)
        let line = [.init("(")] + parameters.joined(separator: [.init(", ")]) + [.init(")")] + result
        guard options.separatesSignature, !parameters.isEmpty,
            object.shortName.count + line.text.count > Self.lineLength
        else { return line }
        return [.init("(\n")] + parameters.flatMap { [.init("    ")] + $0 + [.init(",\n")] } + [.init(")")] + result
    }

    private func passages(of object: PythonObjects.Object) -> [Symbol.Passage] {
        guard let docstring = object.docstring else { return [] }
        guard let sections = docstring["parsed"]?.elements else { return [.markdown(docstring["value"]?.text ?? "")] }
        return sections.flatMap { section -> [Symbol.Passage] in
            let (kind, value, title) = (section["kind"]?.text ?? "", section["value"], section["title"]?.text.nonEmpty)
            let description = value?["description"]?.text ?? ""
            switch kind {
            case "text": return [.markdown(value?.text ?? "")]
            case "admonition":
                let word = value?["annotation"]?.text ?? "note"
                return [
                    .aside(
                        kind: ["notes": "note", "warnings": "warning"][word] ?? word, title: title,
                        markdown: description)
                ]
            case "deprecated":
                let version = value?["annotation"]?.text ?? value?["version"]?.text ?? ""
                return [.aside(kind: "warning", title: "Deprecated \(version)".trimmed, markdown: description)]
            case "examples":
                let parts = (value?.elements ?? []).map(\.elements).filter { $0.count == 2 }
                return [.list(title: title ?? "Examples", [])]
                    + parts.map { $0[0].text == "text" ? .markdown($0[1].text) : .code($0[1].text, language: "pycon") }
            default:
                return [
                    .list(title: title ?? kind.withCapital, (value?.elements ?? []).map { item(for: $0, of: object) })
                ]
            }
        }
    }

    private func item(for value: DataValue, of object: PythonObjects.Object) -> Symbol.Item {
        let name = value["name"]?.text ?? ""
        return Symbol.Item(
            name: name, type: tokens(value["annotation"], in: object),
            value: name.hasPrefix("*") ? [] : tokens(value["value"], in: object),
            markdown: value["description"]?.text ?? "")
    }

    private func isDeprecated(_ object: PythonObjects.Object, _ passages: [Symbol.Passage]) -> Bool {
        let decorators = (object.value["decorators"]?.elements ?? []).map {
            tokens($0["value"], in: object, links: false).text
        }
        let saysSo = passages.contains {
            if case .aside(let kind, let title, _) = $0 {
                kind == "deprecated" || title?.hasPrefix("Deprecated") == true
            } else {
                false
            }
        }
        return saysSo || object.value["is_deprecated"]?.bool == true
            || decorators.contains { $0.before("(").hasSuffix("deprecated") }
    }

    private func source(of object: PythonObjects.Object) -> (path: String, line: Int, code: String)? {
        guard let first = (object.value["lineno"]).flatMap({ Int($0.text) }), first > 0,
            let last = (object.value["endlineno"]).flatMap({ Int($0.text) }), last >= first,
            let all = lines(object.value["filepath"]?.text ?? ""), last <= all.count,
            let path = object.value["relative_package_filepath"]?.text
        else { return nil }
        let margin = String(all[first - 1].prefix { $0 == " " || $0 == "\t" })
        return (path, first, all[first - 1..<last].map { $0.after(prefix: margin) ?? $0 }.joined(separator: "\n"))
    }
}
