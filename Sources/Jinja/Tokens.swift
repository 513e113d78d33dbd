import OutlineBytes

/// The words, values and signs inside one tag.
struct Tokens {
    enum Token {
        /// A name or a sign.
        case word(String)
        case value(Value)
    }

    /// This also bounds how deep the parser and the interpreter go.
    private static let most = 400
    private static let pairedSigns = ["==", "!=", "<=", ">=", "//", "**"]

    private var rest: ArraySlice<Token> = []

    init(_ code: String) throws(Unevaluable) {
        let bytes = Array(code.utf8)
        var index = 0
        func run(while test: (UInt8) -> Bool) -> String {
            let start = index
            while index < bytes.count, test(bytes[index]) { index += 1 }
            return String(decoding: bytes[start..<index], as: UTF8.self)
        }
        func isDigit(at index: Int) -> Bool { index < bytes.count && bytes[index].isDigit }
        while index < bytes.count {
            guard rest.count < Self.most else { throw Unevaluable("it has more than \(Self.most) parts") }
            let byte = bytes[index]
            if byte.isSpace {
                index += 1
            } else if byte.isDigit {
                var digits = run { $0.isDigit }
                // In `list.0.name`, the dots stay apart.
                if isDigit(at: index + 1), bytes[index] == ".", rest.last?.word != "." {
                    index += 1
                    digits += "." + run { $0.isDigit }
                }
                rest.append(.value(Int(digits).map(Value.integer) ?? .real(Double(digits) ?? 0)))
            } else if Self.isInName(byte) {
                rest.append(.word(run(while: Self.isInName)))
            } else if byte == "'" || byte == "\"" {
                rest.append(.value(.text(try Self.string(in: bytes, at: &index))))
            } else {
                let pair = String(decoding: bytes[index...].prefix(2), as: UTF8.self)
                let sign = Self.pairedSigns.contains(pair) ? pair : String(Unicode.Scalar(byte))
                rest.append(.word(sign))
                index += sign.utf8.count
            }
        }
    }

    private static func isInName(_ byte: UInt8) -> Bool { byte.isLetterOrDigit || byte == "_" || byte >= 0x80 }

    private static func string(in bytes: [UInt8], at index: inout Int) throws(Unevaluable) -> String {
        var (text, quote) = ([UInt8](), bytes[index])
        index += 1
        while index < bytes.count, bytes[index] != quote {
            if bytes[index] == "\\", index + 1 < bytes.count, "nt\\'\"".utf8.contains(bytes[index + 1]) {
                index += 1
                text.append(bytes[index] == "n" ? 10 : bytes[index] == "t" ? 9 : bytes[index])
            } else {
                text.append(bytes[index])
            }
            index += 1
        }
        guard index < bytes.count else { throw Unevaluable("a string never ends") }
        index += 1
        return String(decoding: text, as: UTF8.self)
    }

    var isAtEnd: Bool { rest.isEmpty }

    /// The name or sign that is so many places ahead.
    func word(at offset: Int = 0) -> String? { rest.dropFirst(offset).first?.word }

    /// Takes the next token if it is one of these.
    mutating func take(anyOf words: [String]) -> String? {
        word().map(words.contains) == true ? rest.removeFirst().word : nil
    }

    mutating func take(_ word: String) -> Bool { take(anyOf: [word]) != nil }

    mutating func takeValue() -> Value? {
        guard case .value(let value) = rest.first else { return nil }
        rest.removeFirst()
        return value
    }

    mutating func takeName() throws(Unevaluable) -> String {
        guard let name = word(), name.utf8.allSatisfy(Self.isInName) else { throw Self.malformed }
        rest.removeFirst()
        return name
    }

    mutating func expect(_ word: String) throws(Unevaluable) { if !take(word) { throw Self.malformed } }

    func expectEnd() throws(Unevaluable) { if !isAtEnd { throw Self.malformed } }

    static let malformed = Unevaluable("it is not in the part of Jinja that treepress reads")
}

extension Tokens.Token {
    fileprivate var word: String? { if case .word(let word) = self { word } else { nil } }
}
