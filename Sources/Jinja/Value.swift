import OutlineBytes

/// What a template computes with. It is shown, compared and tested for truth as in Python.
package indirect enum Value: Sendable {
    case undefined
    case none
    case bool(Bool)
    case integer(Int)
    case real(Double)
    case text(String)
    case list([Value])
    case map([(key: String, value: Value)])
    /// A guess, such as the default of an environment variable. It may be shown, but may not decide what is shown.
    case guess(Value)

    var isTrue: Bool {
        switch self {
        case .undefined, .none: false
        case .text(let text): !text.isEmpty
        case .list(let items): !items.isEmpty
        case .map(let pairs): !pairs.isEmpty
        case .guess(let value): value.isTrue
        case .bool, .integer, .real: number != 0
        }
    }

    var isDefined: Bool { if case .undefined = self { false } else { true } }
    var string: String? { if case .text(let text) = self { text } else { nil } }
    package var pairs: [(key: String, value: Value)]? { if case .map(let pairs) = self { pairs } else { nil } }

    var integer: Int? {
        switch self {
        case .integer(let number): number
        case .bool(let isTrue): isTrue ? 1 : 0
        default: nil
        }
    }

    var number: Double? { if case .real(let number) = self { number } else { integer.map(Double.init) } }

    /// What a loop goes through.
    var items: [Value]? {
        switch self {
        case .list(let items): items
        case .map(let pairs): pairs.map { .text($0.key) }
        case .text(let text): text.unicodeScalars.map { .text(String($0)) }
        case .undefined: []
        default: nil
        }
    }

    /// Python's `str`.
    var shown: String {
        switch self {
        case .undefined: ""
        case .none: "None"
        case .bool(let isTrue): isTrue ? "True" : "False"
        case .integer(let number): String(number)
        case .real(let number): String(number)
        case .text(let text): text
        case .list(let items): "[" + items.map(\.literal).joined(separator: ", ") + "]"
        case .map(let pairs):
            "{" + pairs.map { "\(Value.text($0).literal): \($1.literal)" }.joined(separator: ", ") + "}"
        case .guess(let value): value.shown
        }
    }

    private var literal: String {
        guard let text = string?.replacingEach("\\", with: "\\\\").replacingEach("\n", with: "\\n") else {
            return shown
        }
        return text.holds("'") && !text.holds("\"") ? "\"\(text)\"" : "'\(text.replacingEach("'", with: "\\'"))'"
    }

    /// Its bytes and parts, and whether any is a guess. It stops counting soon after a limit, or 64 levels down.
    func measure(upTo limit: Int) -> (size: Int, holdsGuess: Bool) {
        var (size, holdsGuess, pending) = (0, false, [(value: self, depth: 0)])
        while size <= limit, let (value, depth) = pending.popLast() {
            size += depth > 64 ? limit + 1 : 1
            switch value {
            case .text(let text): size += text.utf8.count
            case .list(let items): pending += items.map { ($0, depth + 1) }
            case .map(let pairs): pending += pairs.map { ($0.value, depth + 1) }
            case .guess(let inner):
                holdsGuess = true
                pending.append((inner, depth))
            default: break
            }
        }
        return (size, holdsGuess)
    }

    subscript(key: Value) -> Value {
        if let pairs { return pairs.last { $0.key == key.shown }?.value ?? .undefined }
        guard let index = key.integer, let items, index < items.count, index >= -items.count else { return .undefined }
        return items[index < 0 ? index + items.count : index]
    }

    func equals(_ other: Value) -> Bool {
        switch (self, other) {
        case (.undefined, .undefined), (.none, .none): true
        case (.text(let first), .text(let second)): first.utf8.elementsEqual(second.utf8)
        case (.list(let first), .list(let second)): first.elementsEqual(second) { $0.equals($1) }
        case (.map(let first), .map(let second)):
            first.count == second.count && first.allSatisfy { $1.equals(other[.text($0)]) }
        default: number != nil && number == other.number
        }
    }

    /// Nil for values that have no order.
    func precedes(_ other: Value) -> Bool? {
        if let number, let second = other.number { return number < second }
        if let string, let second = other.string { return string.utf8.lexicographicallyPrecedes(second.utf8) }
        guard case (.list(let first), .list(let second)) = (self, other) else { return nil }
        guard let (one, two) = zip(first, second).first(where: { !$0.equals($1) }) else {
            return first.count < second.count
        }
        return one.precedes(two)
    }

    func contains(_ part: Value) -> Bool? {
        guard let string else { return items?.contains(where: part.equals) }
        return part.string.map { $0.isEmpty || string.holds($0) }
    }
}

/// Why an expression has no value.
struct Unevaluable: Error {
    let reason: String

    init(_ reason: String) { self.reason = reason }
}

extension Optional {
    func needed(for use: @autoclosure () -> String) throws(Unevaluable) -> Wrapped {
        guard let self else { throw Unevaluable("'\(use())' does not suit its values") }
        return self
    }
}
