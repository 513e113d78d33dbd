import OutlineBytes

/// A template's pieces, with each block around its body.
struct Statement {
    /// An `if`, an `elif`, a `for`, a `set` or an `else`, with what follows it.
    typealias Clause = (head: Piece, body: [Statement])

    /// Text and lone tags have one clause, with no body.
    var clauses: [Clause]

    var head: Piece { clauses[0].head }

    private static let deepest = 32
    /// Those that treepress does not run lose their bodies too, since those may never have been shown.
    private static let blocks = ["if", "for", "macro", "call", "filter", "with", "block"]

    static func all(in pieces: [Piece]) throws(Fault) -> [Statement] {
        var (top, open) = ([Statement](), [Statement]())
        func add(_ statement: Statement) {
            guard let last = open.indices.last else { return top.append(statement) }
            open[last].clauses[open[last].clauses.count - 1].body.append(statement)
        }
        for piece in pieces {
            let (word, innermost) = (piece.kind == .statement ? piece.firstWord : "", open.last?.head.firstWord ?? "")
            if blocks.contains(word) || (word == "set" && !piece.code.holds("=")) {
                guard open.count < deepest else { throw Fault("blocks are nested over \(deepest) deep", at: piece) }
                open.append(Statement(clauses: [(piece, [])]))
            } else if innermost == "if" && word == "elif" || ["if", "for"].contains(innermost) && word == "else" {
                open[open.count - 1].clauses.append((piece, []))
            } else if word == "end" + innermost, let done = open.popLast() {
                add(done)
            } else if !open.isEmpty, word.hasPrefix("end"), blocks.contains(String(word.dropFirst(3))) {
                throw Fault("'\(word)' does not close the '\(innermost)' that is open", at: piece)
            } else {
                add(Statement(clauses: [(piece, [])]))
            }
        }
        if let head = open.last?.head { throw Fault("this '\(head.firstWord)' is never closed", at: head) }
        return top
    }
}

/// Something that a template's author should know.
package struct Fault: Error {
    package let message: String
    /// Of the outermost template.
    package internal(set) var line: Int

    init(_ message: String, at piece: Piece) { (self.message, line) = (message, piece.line) }
}
