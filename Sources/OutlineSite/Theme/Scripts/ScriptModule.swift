import OutlineBytes
import OutlinePlatform

/// One script file: what it imports, declares and exports, and its code without those statements.
struct ScriptModule {
    struct Import {
        /// As it was written.
        let address: String
        let line: Int
        /// The name `*` is the whole module.
        var names: [(name: String, local: String)] = []
    }

    enum Declaration {
        case function, constant
        /// With the place of its `let` or `var` in `body`.
        case variable(keyword: Int)
    }

    let path: String
    /// Whether the file is the theme's, and not built in.
    let isOwn: Bool
    private(set) var imports: [Import] = []
    /// The paths given to `import()`, where `*` stands for a template's variable.
    private(set) var laterImports: [(pattern: String, line: Int)] = []
    private(set) var declarations: [String: Declaration] = [:]
    /// The local name of each export.
    private(set) var exports: [String: String] = [:]
    /// Every name in a theme's own file.
    private(set) var mentions = Set<String>()
    let body: ByteBuffer

    private var tokens: ScriptTokens
    private var position = 0
    private var written: ScriptTokens.Token?

    /// - Parameter exists: whether the theme has a file that fits a pattern. Any other `import()` is the browser's.
    init(path: String, isOwn: Bool, source: [UInt8], exists: (String) -> Bool) throws(ScriptFault) {
        (self.path, self.isOwn, tokens) = (path, isOwn, try ScriptTokens(source))
        body = ByteBuffer(capacity: source.count)
        var (isExported, isInArrow) = (false, false)
        while position < tokens.all.count {
            let token = tokens.all[position]
            let isTop = token.depth == 0
            if isTop, token.isSign(in: ";>") { isInArrow = token.lead == ">" }
            let mayMatter = isTop || isOwn || (token.lead == "i" && token.range.count == "import".utf8.count)
            guard mayMatter, tokens.isName(position) else {
                write()
                continue
            }
            let word = tokens[position]
            switch word {
            case "import" where tokens.isSign(position + 1, in: "."): throw unsupported("import.meta")
            case "import" where tokens.isSign(position + 1, in: "("): readLaterImport(exists: exists)
            case "import" where isTop: try readImport()
            case "export" where isTop: isExported = try readExport()
            case "await" where isTop && !isInArrow: throw unsupported("await outside a function")
            case "function" where isTop, "class" where isTop, "const" where isTop, "let" where isTop, "var" where isTop:
                write()
                declare(after: word, isExported: isExported)
                isExported = false
            default:
                if isOwn { mentions.insert(word) }
                write()
            }
        }
        if let name = exports.values.sorted().first(where: { declarations[$0] == nil }) {
            let line = tokens.all.indices.last { tokens[$0] == name }.map { tokens.all[$0].line } ?? 1
            throw ScriptFault(message: "'\(name)' is exported, but this file does not declare it", line: line)
        }
        // The next file reuses their memory, which is quicker than faulting in more.
        tokens = try ScriptTokens([])
    }

    /// The path in the theme of an address in this file.
    func resolve(_ address: String) -> String? {
        Path.confined(Path.isAbsolute(address) ? address : path + "/../" + address)
    }

    private func unsupported(_ what: String) -> ScriptFault {
        ScriptFault(message: "a theme's script cannot use \(what)", line: line)
    }

    private var line: Int { tokens.all[min(position, tokens.all.count - 1)].line }

    private mutating func write(_ replacement: String? = nil) {
        let token = tokens.all[position]
        if let gap = written.flatMap({ tokens.gap(between: $0, and: token) }) { body.append(gap) }
        if let replacement { body.append(replacement) } else { body.append(tokens.source.part(token.range)) }
        (written, position) = (token, position + 1)
    }

    private mutating func take(_ text: String) -> Bool {
        guard tokens[position] == text else { return false }
        position += 1
        return true
    }

    /// Ends a statement that is left out, so that its neighbours do not run together.
    private mutating func endStatement() {
        _ = take(";")
        if written != nil { body.append(UInt8(ascii: ";")) }
        written = nil
    }

    /// Reads `a, b as c }`.
    private mutating func readNames() throws(ScriptFault) -> [(name: String, local: String)] {
        var names: [(name: String, local: String)] = []
        while !take("}") {
            let alias = tokens[position + 1] == "as" ? position + 2 : position
            guard tokens.isName(position), tokens.isName(alias), ![tokens[position], tokens[alias]].contains("default")
            else { throw unsupported("anything but plain names between these braces") }
            names.append((tokens[position], tokens[alias]))
            position = alias + 1
            _ = take(",")
        }
        return names
    }

    private mutating func readImport() throws(ScriptFault) {
        var names: [(name: String, local: String)] = []
        position += 1
        if take("{") {
            names = try readNames()
        } else if take("*"), take("as") {
            names = [("*", tokens[position])]
            position += 1
        } else if tokens.isName(position) {
            throw unsupported("a default import; write import { name } from")
        }
        _ = take("from")
        guard position < tokens.all.count, tokens.all[position].kind == .string else {
            throw ScriptFault(message: "this import needs a file's name in quotes", line: line)
        }
        imports.append(Import(address: String(tokens[position].dropFirst().dropLast()), line: line, names: names))
        position += 1
        if tokens[position] == "with" { throw unsupported("import attributes") }
        endStatement()
    }

    /// - Returns: whether a declaration follows.
    private mutating func readExport() throws(ScriptFault) -> Bool {
        position += 1
        if ["function", "async", "class", "const", "let", "var"].contains(tokens[position]) {
            if written?.isSign(in: ";") == false { endStatement() }
            written = nil
            return true
        }
        guard take("{") else { throw unsupported("export \(tokens[position]); export a declaration by its name") }
        for (local, name) in try readNames() { exports[name] = local }
        if tokens[position] == "from" { throw unsupported("export from; import from that file instead") }
        endStatement()
        return false
    }

    /// Turns `import("./a.js")` or ``import(`./views/${name}.js`)`` into a call of the bundle's own loader.
    private mutating func readLaterImport(exists: (String) -> Bool) {
        let literal = tokens[position + 2]
        let isPattern = literal.hasSuffix("${") && tokens[position + 4].hasSuffix("`")
        let start = String(literal.dropFirst().dropLast(isPattern ? 2 : 1))
        let end = isPattern ? "*" + tokens[position + 4].dropFirst().dropLast() : ""
        guard start.hasPrefix("."), let pattern = resolve(start + end), exists(pattern) else { return write() }
        laterImports.append((pattern, line))
        write("$import")
        write()
        write("\(literal.prefix(1))\(pattern.dropLast(end.count))\(literal.suffix(isPattern ? 2 : 1))")
    }

    /// Notes the names that the keyword just written declares, if it starts a statement.
    private mutating func declare(after keyword: String, isExported: Bool) {
        var names: [String] = []
        var kind = keyword == "function" ? Declaration.function : .constant
        if keyword == "function" || keyword == "class" {
            let start = position - (tokens[position - 2] == "async" ? 2 : 1)
            let name = position + (tokens.isSign(position, in: "*") ? 1 : 0)
            if isExported || startsStatement(start), tokens.isName(name) { names = [tokens[name]] }
        } else {
            if keyword != "const" { kind = .variable(keyword: body.count - keyword.utf8.count) }
            names = boundNames()
        }
        for name in names {
            declarations[name] = kind
            if isExported { exports[name] = name }
        }
    }

    private func startsStatement(_ position: Int) -> Bool {
        position == 0 || tokens.isSign(position - 1, in: ";}")
            || (tokens.all[position].followsBreak && !tokens.isSign(position - 1, in: "=,?:&|>"))
    }

    /// The names before the equals signs of a `const`, `let` or `var`, which may be inside patterns.
    private func boundNames() -> [String] {
        var names: [String] = []
        // The depth of the value being passed over.
        var value: Int?
        for index in position..<tokens.all.count {
            let token = tokens.all[index]
            let isNext = token.kind == .word && index > position && startsStatement(index)
            if token.depth == 0, token.isSign(in: ";") || isNext { break }
            if let depth = value {
                if token.depth < depth || (token.depth == depth && token.isSign(in: ",")) { value = nil }
            } else if token.isSign(in: "=") {
                value = token.depth
            } else if token.kind == .word, !tokens.isSign(index + 1, in: ":") {
                names.append(tokens[index])
            }
        }
        return names
    }
}
