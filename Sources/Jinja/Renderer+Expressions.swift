import OutlineBytes

extension Renderer {
    func evaluate(_ expression: Expression) throws(Unevaluable) -> Value {
        var value = try compute(expression)
        while case .guess(let inner) = value { (value, hasGuessed) = (inner, true) }
        stepsLeft -= 1
        guard stepsLeft >= 0 else { throw Unevaluable("it takes too many steps") }
        return value
    }

    /// A value that is used whole, and so costs as much as it is large.
    private func weighed(_ value: Value) throws(Unevaluable) -> Value {
        let (size, holdsGuess) = value.measure(upTo: Self.mostBytes)
        guard size <= Self.mostBytes else { throw Self.tooLarge }
        (stepsLeft, hasGuessed) = (stepsLeft - size / 20, hasGuessed || holdsGuess)
        return value
    }

    static let tooLarge = Unevaluable("its value is too large")

    private func compute(_ expression: Expression) throws(Unevaluable) -> Value {
        switch expression {
        case .literal(let value): return value
        case .variable(let name): return locals[name] ?? lookUp(name) ?? missing
        case .list(let items): return try weighed(.list(items.map(evaluate)))
        case .map(let pairs):
            return try weighed(
                .map(pairs.map { key, value throws(Unevaluable) in (try evaluate(key).shown, try evaluate(value)) }))
        case .item(let owner, let key):
            let whole = try evaluate(owner)
            guard whole.isDefined else { throw Unevaluable("it has no value") }
            let part = try (whole.string == nil ? whole : weighed(whole))[evaluate(key)]
            // A date or a theme is only text here, but has members in Python.
            return part.isDefined ? part : whole.string == nil ? missing : .guess(.undefined)
        case .slice(let owner, let parts):
            let bounds = try parts.map { part throws(Unevaluable) in try part.map(evaluate)?.integer }
            return try weighed(evaluate(owner)).slice(bounds + [nil])
        case .call(let function, let given): return try call(function, arguments(given))
        case .filter(let name, let subject, let given):
            guard let filter = Filters.all[name] else { throw Unevaluable("the filter '\(name)' is not known") }
            return try weighed(filter(weighed(evaluate(subject)), arguments(given)).needed(for: name))
        case .test(let name, let subject, let given):
            guard let test = Filters.tests[name] else { throw Unevaluable("the test '\(name)' is not known") }
            return .bool(try test(evaluate(subject), arguments(given)[0]).needed(for: name))
        case .not(let operand): return .bool(try !evaluate(operand).isTrue)
        case .operation(let sign, let left, let right):
            let first = try evaluate(left)
            guard sign == "and" || sign == "or" else {
                return try weighed(weighed(first).combined(by: sign, with: weighed(evaluate(right))).needed(for: sign))
            }
            if hasGuessed, sign == "and" { throw Self.guessing }
            return first.isTrue == (sign == "or") ? first : try evaluate(right)
        case .choice(let test, let yes, let no):
            let holds = try evaluate(test).isTrue
            if hasGuessed { throw Self.guessing }
            return try (holds ? yes : no).map(evaluate) ?? .text("")
        }
    }

    private var missing: Value { mayLackVariables ? .guess(.undefined) : .undefined }

    private func arguments(_ given: Expression.Arguments) throws(Unevaluable) -> Arguments {
        Arguments(all: try given.map { name, value throws(Unevaluable) in (name, try weighed(evaluate(value))) })
    }

    private func call(_ function: Expression, _ arguments: Arguments) throws(Unevaluable) -> Value {
        switch function {
        case .variable("range"):
            let numbers = try arguments.all.map { _, value throws(Unevaluable) in try value.integer.needed(for: "range")
            }
            let (start, end) = numbers.count > 1 ? (numbers[0], numbers[1]) : (0, numbers.first ?? 0)
            let step = numbers.dropFirst(2).first ?? 1
            guard step != 0, abs((Double(end) - Double(start)) / Double(step)) <= 100_000 else { throw Self.tooLarge }
            return try weighed(.list(stride(from: start, to: end, by: step).map(Value.integer)))
        case .item(let owner, .literal(.text(let name))) where Filters.methods[name] != nil:
            return try weighed(
                Filters.methods[name]?(weighed(evaluate(owner)), arguments).needed(for: name) ?? .undefined)
        default: throw Unevaluable("it calls a macro, and treepress runs no Python")
        }
    }
}

extension Value {
    /// - Parameter bounds: its start, end and step.
    fileprivate func slice(_ bounds: [Int?]) throws(Unevaluable) -> Value {
        let (all, step) = (try items.needed(for: "[:]"), bounds[2] ?? 1)
        guard step != 0, pairs == nil, isDefined else { throw Unevaluable("the slice does not suit its value") }
        let (low, high) = step > 0 ? (0, all.count) : (-1, all.count - 1)
        func place(_ index: Int) -> Int { min(max(index < 0 ? index + all.count : index, low), high) }
        let (start, end) = (
            bounds[0].map(place) ?? (step > 0 ? low : high), bounds[1].map(place) ?? (step > 0 ? high : low)
        )
        let chosen = stride(from: start, to: end, by: step).map { all[$0] }
        return string == nil ? .list(chosen) : .text(chosen.map(\.shown).joined())
    }

    /// Nil where Python would raise an error.
    func combined(by sign: String, with other: Value) -> Value? {
        switch (sign, self, other) {
        case ("==", _, _): .bool(equals(other))
        case ("!=", _, _): .bool(!equals(other))
        case ("<", _, _): precedes(other).map(Value.bool)
        case (">", _, _): other.precedes(self).map(Value.bool)
        case ("<=", _, _): other.precedes(self).map { .bool(!$0) }
        case (">=", _, _): precedes(other).map { .bool(!$0) }
        case ("in", _, _): other.contains(self).map(Value.bool)
        case ("~", _, _): isDefined && other.isDefined ? .text(shown + other.shown) : nil
        case ("+", .text(let first), .text(let second)): .text(first + second)
        case ("+", .list(let first), .list(let second)): .list(first + second)
        case ("*", .text(let text), .integer(let count)), ("*", .integer(let count), .text(let text)):
            count <= Renderer.mostBytes / max(text.utf8.count, 1)
                ? .text(String(repeating: text, count: max(count, 0))) : nil
        default: arithmetic(sign, with: other)
        }
    }

    private func arithmetic(_ sign: String, with other: Value) -> Value? {
        guard let first = number, let second = other.number else { return nil }
        let quotient = (first / second).rounded(.down)
        var power = 1.0
        if sign == "**" {
            guard let exponent = other.integer, (0...1000).contains(exponent) else { return nil }
            for _ in 0..<exponent { power *= first }
        }
        let results = [
            "+": first + second, "-": first - second, "*": first * second, "/": first / second, "//": quotient,
            "%": first - quotient * second, "**": power,
        ]
        guard let result = results[sign], result.isFinite else { return nil }
        guard integer != nil, other.integer != nil, sign != "/" else { return .real(result) }
        // Past this, a double no longer holds every whole number.
        return [first, second, result].allSatisfy { abs($0) < 0x1p53 } ? .integer(Int(result)) : nil
    }
}
