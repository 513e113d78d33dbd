import OutlineBytes

/// Runs the part of Jinja that documentation uses. It calls no code, and reads a file only by asking.
///
/// What cannot be shown stays as it was written, with a warning. What cannot be decided is an error.
package final class Renderer {
    /// Text, and the line of the outermost template on which it starts or was asked for.
    package typealias Chunk = (text: String, line: Int, isOwnText: Bool)

    static let mostSteps = 2_000_000
    static let mostBytes = 20_000_000
    private static let deepestInclude = 16

    package var delimiters = Delimiters()
    /// Whether code that is not run may define more variables, so that a missing one may not be missing.
    package var mayLackVariables = false
    /// Statements that stay in the text without a word, for a later reader.
    package var isForeign: (_ code: String) -> Bool = { _ in false }
    /// Gives nil after saying why there is no such template.
    package var load: (_ name: String, _ line: Int, _ isOptional: Bool) -> String? = { _, _, _ in nil }
    package private(set) var warnings: [Fault] = []

    let lookUp: (String) -> Value?
    var locals: [String: Value] = [:]
    /// Whether the expression in hand has rested on a guess.
    var hasGuessed = false
    var stepsLeft = mostSteps
    private var chunks: [Chunk] = []
    private var byteCount = 0
    /// The line of each include that is under way.
    private var includes: [Int] = []

    package init(variables: @escaping (String) -> Value?) { lookUp = variables }

    package func render(_ template: String) throws(Fault) -> [Chunk] {
        do { try run(template) } catch {
            var fault = error
            fault.line = includes.first ?? fault.line
            throw fault
        }
        return chunks
    }

    private func run(_ template: String) throws(Fault) {
        try run(Statement.all(in: Scanner.pieces(of: template, delimiters: delimiters)))
    }

    private func run(_ statements: [Statement]) throws(Fault) {
        for statement in statements {
            let head = statement.head
            switch (head.kind, head.kind == .statement ? head.firstWord : "") {
            case (.text, _): write(head.code, for: head)
            case (.output, _): show(head)
            case _ where isForeign(head.code): write(head.source, for: head)
            case (_, "if"): try choose(among: statement.clauses)
            case (_, "for"): try loop(statement.clauses)
            case (_, "set"): try assign(statement.clauses[0])
            case (_, "include"): try include(head)
            case (_, let word):
                if ["import", "from", "extends", "do", "macro"].contains(word) { mayLackVariables = true }
                warn("'\(word)' is not in the part of Jinja that treepress reads", at: head)
                if statement.clauses[0].body.isEmpty { write(head.source, for: head) }
            }
            try step(at: head)
        }
    }

    private func step(at piece: Piece) throws(Fault) {
        stepsLeft -= 1
        if stepsLeft < 0 { throw Fault("this takes more than \(Self.mostSteps.grouped) steps", at: piece) }
        if byteCount > Self.mostBytes { throw Fault("this makes over \(Self.mostBytes / 1_000_000) MB", at: piece) }
    }

    private func write(_ text: String, for piece: Piece) {
        byteCount += text.utf8.count
        chunks.append((text, includes.first ?? piece.line, piece.kind == .text && includes.isEmpty))
    }

    private func warn(_ reason: String, at piece: Piece) {
        var fault = Fault("\(piece.source.squeezed.shortened(to: 60)) is not run: \(reason)", at: piece)
        fault.line = includes.first ?? fault.line
        if warnings.count < 100, warnings.last?.message != fault.message { warnings.append(fault) }
    }

    /// - Parameter parse: is given the tokens after a statement's first word.
    private func read<Result>(_ piece: Piece, _ parse: (inout Tokens) throws(Unevaluable) -> Result)
        throws(Unevaluable) -> Result
    {
        var tokens = try Tokens(piece.code)
        if piece.kind == .statement { _ = try tokens.takeName() }
        hasGuessed = false
        let result = try parse(&tokens)
        try tokens.expectEnd()
        return result
    }

    /// Reads a tag that decides what is shown, and so may neither fail nor guess.
    private func decide<Result>(_ piece: Piece, _ parse: (inout Tokens) throws(Unevaluable) -> Result) throws(Fault)
        -> Result
    {
        do throws(Unevaluable) {
            let result = try read(piece, parse)
            if hasGuessed { throw Self.guessing }
            return result
        } catch {
            let tag = piece.source.squeezed.shortened(to: 60)
            throw Fault("\(tag) may keep text back, and cannot be decided: \(error.reason)", at: piece)
        }
    }

    static let guessing = Unevaluable(
        "it rests on the environment, or on a value that only MkDocs or the project's code knows")

    private func show(_ piece: Piece) {
        do throws(Unevaluable) {
            let expression = try read(piece) { tokens throws(Unevaluable) in try tokens.expression() }
            let value = try evaluate(expression)
            guard value.isDefined else { throw Unevaluable("it has no value") }
            write(value.shown, for: piece)
        } catch {
            warn(error.reason, at: piece)
            // The words of a choice may be the very ones that it would have left out.
            if !piece.code.words.contains(where: ["if", "and", "or"].contains) { write(piece.source, for: piece) }
        }
    }

    private func choose(among clauses: [Statement.Clause]) throws(Fault) {
        for (head, body) in clauses {
            let holds = try decide(head) { tokens throws(Unevaluable) in
                head.firstWord == "else" ? true : try evaluate(tokens.expression()).isTrue
            }
            if holds { return try run(body) }
        }
    }

    private func loop(_ clauses: [Statement.Clause]) throws(Fault) {
        let (head, outer) = (clauses[0].head, locals)
        defer { locals = outer }
        var names: [String] = []
        let items = try decide(head) { tokens throws(Unevaluable) in
            repeat { names.append(try tokens.takeName()) } while tokens.take(",")
            try tokens.expect("in")
            let all = try evaluate(tokens.condition()).items.needed(for: "for")
            guard tokens.take("if") else { return all }
            let test = try tokens.expression()
            var kept: [Value] = []
            for item in all {
                bind(names, to: item)
                if try evaluate(test).isTrue { kept.append(item) }
            }
            return kept
        }
        if items.isEmpty, clauses.count > 1 { try run(clauses[1].body) }
        for (index, item) in items.enumerated() {
            locals = outer
            bind(names, to: item)
            locals["loop"] = .map([
                ("index", .integer(index + 1)), ("index0", .integer(index)), ("length", .integer(items.count)),
                ("revindex", .integer(items.count - index)), ("first", .bool(index == 0)),
                ("last", .bool(index == items.count - 1)),
            ])
            try run(clauses[0].body)
            try step(at: head)
        }
    }

    private func bind(_ names: [String], to value: Value) {
        for (index, name) in names.enumerated() { locals[name] = names.count == 1 ? value : value[.integer(index)] }
    }

    private func assign(_ clause: Statement.Clause) throws(Fault) {
        let start = chunks.count
        try run(clause.body)
        let body = chunks[start...].map(\.text).joined()
        chunks.removeSubrange(start...)
        var names: [String] = []
        do {
            try read(clause.head) { tokens throws(Unevaluable) in
                repeat { names.append(try tokens.takeName()) } while tokens.take(",")
                let value = tokens.take("=") ? try evaluate(tokens.expression()) : .text(body)
                bind(names, to: value)
                for name in names where hasGuessed { locals[name] = locals[name].map(Value.guess) }
            }
        } catch {
            warn(error.reason, at: clause.head)
            for name in names { locals[name] = .guess(.undefined) }
        }
    }

    private func include(_ piece: Piece) throws(Fault) {
        var isOptional = false
        let name = try decide(piece) { tokens throws(Unevaluable) in
            let name = try evaluate(tokens.expression()).shown
            isOptional = tokens.take("ignore") && tokens.take("missing")
            _ = tokens.take("with") && tokens.take("context")
            return name
        }
        guard includes.count < Self.deepestInclude else {
            throw Fault("includes are nested more than \(Self.deepestInclude) deep", at: piece)
        }
        guard let template = load(name, includes.first ?? piece.line, isOptional) else { return }
        let outer = locals
        includes.append(piece.line)
        stepsLeft -= template.utf8.count / 100
        try run(template.before(suffix: "\n") ?? template)
        locals = outer
        includes.removeLast()
    }
}
