import OutlineBytes

/// Something in a script that cannot be read.
struct ScriptFault: Error {
    let message: String
    let line: Int
}

/// JavaScript as words, literals and single signs, without its comments and space.
struct ScriptTokens {
    enum Kind { case word, string, template, pattern, sign }

    struct Token {
        let kind: Kind
        let range: Range<Int>
        /// The first byte.
        let lead: UInt8
        let line: Int
        /// How many brackets are open around it. A bracket is outside itself.
        let depth: Int
        let followsBreak: Bool

        func isSign(in signs: StaticString) -> Bool { kind == .sign && signs.withUTF8Buffer { $0.contains(lead) } }
    }

    private let storage: ByteBuffer
    /// A view of `storage`.
    private let source: ByteView
    private(set) var all: [Token] = []
    private var index = 0
    private var line = 1
    /// `isCondition` is for the bracket after `if` and the like, after whose end a statement starts.
    private var open: [(closer: UInt8, line: Int, isCondition: Bool)] = []
    private var hasClosedCondition = false

    init(_ bytes: [UInt8]) throws(ScriptFault) {
        let storage = ByteBuffer(capacity: bytes.count)
        bytes.withBytes { storage.append($0) }
        (self.storage, source) = (storage, storage.view)
        all.reserveCapacity(source.count / 4)
        index = source.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
        while index < source.count {
            let lastLine = line
            try skipSpace()
            guard index < source.count else { break }
            let (start, firstLine, depth) = (index, line, open.count)
            let kind = try readToken()
            all.append(
                Token(
                    kind: kind, range: start..<index, lead: source[start], line: firstLine,
                    depth: min(depth, open.count), followsBreak: firstLine > lastLine))
        }
        if let last = open.last { throw ScriptFault(message: "this bracket is never closed", line: last.line) }
    }

    /// A token's text, or nothing beyond the ends.
    subscript(position: Int) -> String {
        all.indices.contains(position) ? source.part(all[position].range).string : ""
    }

    func isSign(_ position: Int, in signs: StaticString) -> Bool {
        all.indices.contains(position) && all[position].isSign(in: signs)
    }

    /// Whether the token is a word, and not the name of a property.
    func isName(_ position: Int) -> Bool {
        all.indices.contains(position) && all[position].kind == .word
            && (!isSign(position - 1, in: ".") || isSign(position - 2, in: "."))
    }

    private func byte(_ offset: Int = 0) -> UInt8 { source.at(index + offset) }

    private mutating func advance() {
        if byte() == "\n" { line += 1 }
        index += 1
    }

    private mutating func skipSpace() throws(ScriptFault) {
        while true {
            if byte().isSpace {
                advance()
            } else if byte() == 0xC2, byte(1) == 0xA0 {
                index += 2
            } else if byte() == "/", byte(1) == "/" {
                index = source.offset(of: "\n", from: index)
            } else if byte() == "/", byte(1) == "*" {
                let start = line
                index += 2
                while byte() != "*" || byte(1) != "/" {
                    guard index < source.count else {
                        throw ScriptFault(message: "this comment never ends", line: start)
                    }
                    advance()
                }
                index += 2
            } else {
                return
            }
        }
    }

    private static func isInWord(_ byte: UInt8) -> Bool {
        byte.isLetterOrDigit || byte == "_" || byte == "$" || byte == "#" || byte == "\\" || byte >= 0x80
    }

    private mutating func readToken() throws(ScriptFault) -> Kind {
        let lead = byte()
        index += 1
        if Self.isInWord(lead) {
            while Self.isInWord(byte()), byte() != 0xC2 || byte(1) != 0xA0 { index += 1 }
            return .word
        }
        if lead == "\"" || lead == "'" {
            try readLiteral(until: lead, named: "string")
            return .string
        }
        if lead == "/", expectsValue {
            try readLiteral(until: lead, named: "regular expression")
            return .pattern
        }
        if lead == "`" || (lead == "}" && open.last?.closer == UInt8(ascii: "`")) {
            if lead == "}" { open.removeLast() }
            try readLiteral(until: UInt8(ascii: "`"), named: "template")
            return .template
        }
        if lead == "(" || lead == "[" || lead == "{" {
            let word = lead == "(" && isName(all.count - 1) ? source.part(all[all.count - 1].range) : .empty
            let isCondition = word.spells("if") || word.spells("while") || word.spells("for")
            open.append((lead == "(" ? lead + 1 : lead + 2, line, isCondition))
        } else if lead == ")" || lead == "]" || lead == "}" {
            guard let last = open.popLast(), last.closer == lead else {
                throw ScriptFault(message: "this '\(Unicode.Scalar(lead))' closes nothing", line: line)
            }
            hasClosedCondition = last.isCondition
        }
        return .sign
    }

    /// Reads to the end of a literal, or to the next `${` of a template.
    private mutating func readLiteral(until closer: UInt8, named name: String) throws(ScriptFault) {
        let start = line
        var isInClass = false
        while byte() != closer || isInClass {
            guard index < source.count, byte() != "\n" || closer == "`" else {
                throw ScriptFault(message: "this \(name) never ends", line: start)
            }
            if closer == "`", byte() == "$", byte(1) == "{" {
                open.append((closer, line, false))
                index += 1
                break
            }
            if closer == "/", byte() == "[" || byte() == "]" { isInClass = byte() == "[" }
            if byte() == "\\" { index += byte(1) == "\r" ? 2 : 1 }
            advance()
        }
        index += 1
    }

    /// Whether a slash here starts a regular expression instead of dividing.
    private var expectsValue: Bool {
        guard let last = all.last else { return true }
        switch last.kind {
        case .word: return isName(all.count - 1) && Self.beforeValues.contains(self[all.count - 1])
        case .template: return source[last.range.upperBound - 1] == "{"
        case .string, .pattern: return false
        case .sign where last.lead == ")": return hasClosedCondition
        case .sign: return last.lead != "]" && !(last.isSign(in: "+-") && self[all.count - 2] == self[all.count - 1])
        }
    }

    private static let beforeValues: Set = [
        "return", "typeof", "instanceof", "in", "of", "new", "delete", "void", "throw", "case", "do", "else", "yield",
        "await",
    ]
}
