import OutlineBytes

/// Walks over code, giving each place to its language's rules.
final class Lexer {
    /// What rules may know of the code before them. Each embedded piece of code starts afresh.
    struct Context {
        /// The last byte that was not space or a comment, or 0.
        var previous: UInt8 = 0
        var previousKind: TokenKind?
        /// What the last word declares, as `class` does a type.
        var declared: TokenKind?
        /// Whether only space lies between here and the start of the line.
        var isAtLineStart = true
        var lineStart = 0
        /// How many brackets are open.
        var depth = 0
        /// In a shell, whether the command has been named.
        var isInArguments = false
        /// The words that end the here-documents which start on the next line.
        var heredocs: [String] = []
    }

    static let lookahead = 400
    private static let nestingLimit = 24

    /// It ends where the embedded piece being read does.
    private(set) var text: ByteView
    private(set) var index = 0
    private(set) var tokens: [(range: Range<Int>, kind: TokenKind)] = []
    var context = Context()
    private(set) var language: Language
    private var nesting = 0

    init(_ text: ByteView, language: Language) { (self.text, self.language) = (text, language) }

    /// Reads to the end, or to a closing bracket that nothing here opened.
    func run(until closer: UInt8? = nil) {
        let language = language
        while index < text.count, text[index] != closer || context.depth > 0 {
            let (start, byte, count) = (index, text[index], tokens.count)
            for rule in language.rules[Int(byte)] where index == start { rule.take(self) }
            if index == start {
                index = byte.isInWord ? endOfWord(from: start) : start + 1
                if byte.isAmong("([{") { context.depth += 1 }
                if byte.isAmong(")]}") { context.depth = max(context.depth - 1, 0) }
            }
            if text[index - 1] == "\n" { (context.isAtLineStart, context.lineStart) = (true, index) }
            guard !byte.isSpace else { continue }
            context.isAtLineStart = text[index - 1] == "\n"
            let kind = tokens.count > count || tokens.last?.range.upperBound == index ? tokens.last?.kind : nil
            guard kind != .comment else { continue }
            (context.previous, context.previousKind) = (text[index - 1], kind)
            if kind != .keyword { context.declared = nil }
        }
    }

    /// Moves on to `end`, marking what is passed.
    func take(_ kind: TokenKind?, to end: Int) {
        let end = text.skip(from: min(end, text.count), while: UTF8.isContinuation)
        guard end > index else { return }
        if let kind, let last = tokens.last, last.kind == kind, last.range.upperBound == index {
            tokens[tokens.count - 1].range = last.range.lowerBound..<end
        } else if let kind {
            tokens.append((index..<end, kind))
        }
        index = end
    }

    /// Reads code inside other code, up to `end` or `closer`. What is nested absurdly deep is left to the caller.
    func embed(_ inner: Language, to end: Int? = nil, until closer: Unicode.Scalar? = nil) {
        guard nesting < Self.nestingLimit else { return take(nil, to: end ?? index) }
        let outer = (text, language, context)
        (text, language, context) = (text.part(0..<max(end ?? text.count, index)), inner, Context(lineStart: index))
        nesting += 1
        run(until: closer.map(UInt8.init(ascii:)))
        nesting -= 1
        (text, language, context) = outer
    }

    var byte: UInt8 { text.at(index) }
    func peek(_ distance: Int) -> UInt8 { text.at(index + distance) }
    /// The text as far as a rule may look without taking it.
    var near: ByteView { text.part(0..<min(index + Self.lookahead, text.count)) }
    var isAfterSpace: Bool { context.isAtLineStart || peek(-1).isSpace }
    var isInFirstColumn: Bool { index == context.lineStart }

    /// Whether a value comes next, so that `/` starts a pattern and `<` a tag.
    var expectsOperand: Bool {
        context.previous == 0 || context.previousKind == .keyword
            || (context.previousKind == nil && context.previous.isAmong("(,=:[!&|?{;>~"))
    }

    func has(_ characters: String, at start: Int? = nil) -> Bool {
        var place = (start ?? index) - 1
        return characters.utf8.allSatisfy { byte in
            place += 1
            return text.at(place) == byte
        }
    }

    func endOfWord(from start: Int, also extra: String = "") -> Int {
        extra.withBytes { extra in text.skip(from: start) { $0.isInWord || extra.contains($0) } }
    }

    func endOfLine(from start: Int? = nil) -> Int { text.skip(from: start ?? index) { !$0.endsLine } }
    func startOfNextLine(from start: Int) -> Int { min(text.offset(of: "\n", from: start) + 1, text.count) }
    func skipBlanks(from start: Int) -> Int { text.skip(from: start) { $0.isBlank } }

    /// Just past `closer`, or the end of the text.
    func end(after closer: String, from start: Int) -> Int {
        text.find(closer, from: min(start, text.count)).map { $0 + closer.utf8.count } ?? text.count
    }

    /// The end of a line and of those that a final `mark` joins to it.
    func endOfJoinedLines(from start: Int, mark: Unicode.Scalar = "\\") -> Int {
        var end = endOfLine(from: start)
        while end < text.count, end > start, text[end - 1] == mark { end = endOfLine(from: startOfNextLine(from: end)) }
        return end
    }
}
