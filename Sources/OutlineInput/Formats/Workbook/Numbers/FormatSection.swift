import OutlineBytes

/// One of the parts, between semicolons, of a number format such as `#,##0.00;(#,##0.00)`.
struct FormatSection: Sendable {
    enum Token: Equatable, Sendable {
        case literal(String)
        /// `0`, `#` or `?`.
        case digit(UInt8)
        case point, comma, slash, percent, general, text
        /// With its letter's case, and whether a plus is shown.
        case exponent(String, showsPlus: Bool)
        /// A run of `y`, `m`, `d`, `h` or `s`. Minutes are `n`.
        case date(Unicode.Scalar, count: Int)
        /// `[h]`, `[mm]` or `[s]`, which do not start again each day.
        case elapsed(Unicode.Scalar, count: Int)
        case halfDay(morning: String, evening: String)

        var isDigit: Bool { if case .digit = self { true } else { false } }

        /// What it shows where it has no meaning.
        var spelling: String {
            switch self {
            case .literal(let text): text
            case .point: "."
            case .comma: ","
            case .slash: "/"
            case .percent: "%"
            default: ""
            }
        }

        var dateLetter: Unicode.Scalar? {
            switch self {
            case .date(let letter, _), .elapsed(let letter, _): letter
            default: nil
            }
        }
    }

    private(set) var tokens: [Token] = []
    /// Such as `[>=100]`.
    private(set) var condition: (signs: String, bound: Double)?

    static func all(in code: ByteView) -> [FormatSection] {
        var (sections, index) = ([FormatSection()], 0)
        while index < code.count {
            if code[index] == ";" {
                sections.append(FormatSection())
                index += 1
            } else {
                index = sections[sections.count - 1].readToken(in: code, at: index)
            }
        }
        for place in sections.indices { sections[place].findMinutes() }
        return sections
    }

    func accepts(_ number: Double) -> Bool? {
        guard let (signs, bound) = condition else { return nil }
        return signs.contains(number < bound ? "<" : number > bound ? ">" : "=")
    }

    /// - Returns: where the next one starts.
    private mutating func readToken(in code: ByteView, at index: Int) -> Int {
        func take(_ token: Token?, until end: Int) -> Int {
            if let token { tokens.append(token) }
            return end
        }
        func character(at start: Int) -> ByteView {
            start < code.count ? code.part(start..<code.skip(from: start + 1, while: UTF8.isContinuation)) : .empty
        }
        let (byte, next) = (code[index], index + 1)
        if code.has("general", at: index) { return take(.general, until: index + 7) }
        if code.has("am/pm", at: index) { return take(.halfDay(morning: "AM", evening: "PM"), until: index + 5) }
        if code.has("a/p", at: index) {
            let (morning, evening) = (character(at: index).string, character(at: index + 2).string)
            return take(.halfDay(morning: morning, evening: evening), until: index + 3)
        }
        switch byte.lowercased {
        case "\"":
            let end = code.offset(of: "\"", from: next)
            return take(.literal(code.part(next..<end).string), until: end + 1)
        case "[":
            let end = code.offset(of: "]", from: next)
            readBracket(code.part(next..<end))
            return end + 1
        case "\\": return take(.literal(character(at: next).string), until: next + character(at: next).count)
        // Space as wide as a character, and a character that fills the cell.
        case "_": return take(.literal(" "), until: next + character(at: next).count)
        case "*": return take(nil, until: next + character(at: next).count)
        case "0", "#", "?": return take(.digit(byte), until: next)
        case ".": return take(.point, until: next)
        case ",": return take(.comma, until: next)
        case "/": return take(.slash, until: next)
        case "%": return take(.percent, until: next)
        case "@": return take(.text, until: next)
        case "e" where code.at(next) == "+" || code.at(next) == "-":
            return take(.exponent(character(at: index).string, showsPlus: code[next] == "+"), until: next + 1)
        case "y", "m", "d", "h", "s":
            let end = code.skip(from: index) { $0.lowercased == byte.lowercased }
            return take(.date(Unicode.Scalar(byte.lowercased), count: end - index), until: end)
        default: return take(.literal(character(at: index).string), until: index + character(at: index).count)
        }
    }

    /// Colours and languages are passed over.
    private mutating func readBracket(_ inside: ByteView) {
        let first = inside.at(0).lowercased
        if first == "$" {
            tokens.append(.literal(inside.part(from: 1).string.before("-")))
        } else if "hms".utf8.contains(first), inside.allSatisfy({ $0.lowercased == first }) {
            tokens.append(.elapsed(first == "m" ? "n" : Unicode.Scalar(first), count: inside.count))
        } else if case let end = inside.skip(from: 0, while: "<>=".utf8.contains), end > 0 {
            condition = Double(inside.part(from: end).trimmed.string).map { (inside.upTo(end).string, $0) }
        }
    }

    /// An `m` is minutes after hours or before seconds.
    private mutating func findMinutes() {
        let places = tokens.indices.filter { tokens[$0].dateLetter != nil }
        for (order, place) in places.enumerated() {
            guard case .date("m", let count) = tokens[place], count <= 2 else { continue }
            let followsHours = order > 0 && tokens[places[order - 1]].dateLetter == "h"
            let leadsSeconds = order + 1 < places.count && tokens[places[order + 1]].dateLetter == "s"
            if followsHours || leadsSeconds { tokens[place] = .date("n", count: count) }
        }
    }
}
