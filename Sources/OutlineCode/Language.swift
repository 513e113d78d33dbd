import OutlineBytes

/// One way for a token to start.
///
/// To keep the time linear, a rule either takes all that it looks at, or looks no further than `Lexer.lookahead`.
struct Rule: Sendable {
    /// The bytes that it can start at.
    let starts: [UInt8]
    /// Takes some text, or leaves the lexer where it is.
    let take: @Sendable (Lexer) -> Void

    init(at starts: some Sequence<UInt8>, _ take: @escaping @Sendable (Lexer) -> Void) {
        (self.starts, self.take) = (Array(starts), take)
    }

    static func anywhere(_ take: @escaping @Sendable (Lexer) -> Void) -> Rule { Rule(at: 0...255, take) }

    /// The same rule, where a test passes.
    func when(_ test: @escaping @Sendable (Lexer) -> Bool) -> Rule { Rule(at: starts) { if test($0) { take($0) } } }
}

/// Rules, tried in order. A word that none takes is plain.
final class Language: Sendable {
    /// For each first byte.
    let rules: [[Rule]]

    init(_ rules: [Rule]) {
        var table = [[Rule]](repeating: [], count: 256)
        for rule in rules {
            for byte in Set(rule.starts) { table[Int(byte)].append(rule) }
        }
        self.rules = table
    }
}

extension UInt8 {
    /// All that is not ASCII counts, so no token ends inside a character.
    var isInWord: Bool { isLetterOrDigit || self == "_" || self >= 0x80 }
    var startsWord: Bool { isInWord && !isDigit }
    var isCapital: Bool { self &- 65 < 26 }
    var isBlank: Bool { self == " " || self == "\t" }
    var endsLine: Bool { self == "\n" || self == "\r" }
    func isAmong(_ characters: String) -> Bool { characters.withBytes { $0.contains(self) } }
}
