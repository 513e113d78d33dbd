/// Parses expressions, from the loosest operator to the tightest.
extension Tokens {
    private static let arithmetic = [["+", "-"], ["~"], ["*", "/", "//", "%"], ["**"]]
    private static let constants: [String: Value] = [
        "true": .bool(true), "True": .bool(true), "false": .bool(false), "False": .bool(false), "none": .none,
        "None": .none,
    ]
    private static let deepest = 12

    mutating func expression(depth: Int = 0) throws(Unevaluable) -> Expression {
        guard depth < Self.deepest else { throw Unevaluable("its brackets are nested too deeply") }
        let first = try condition(depth: depth)
        guard take("if") else { return first }
        let test = try condition(depth: depth)
        return .choice(if: test, then: first, else: take("else") ? try expression(depth: depth + 1) : nil)
    }

    /// An expression with no `if` at its top.
    mutating func condition(depth: Int = 0) throws(Unevaluable) -> Expression {
        var left = try conjunction(depth: depth)
        while take("or") { left = .operation("or", left, try conjunction(depth: depth)) }
        return left
    }

    private mutating func conjunction(depth: Int) throws(Unevaluable) -> Expression {
        var left = try comparison(depth: depth)
        while take("and") { left = .operation("and", left, try comparison(depth: depth)) }
        return left
    }

    private mutating func comparison(depth: Int) throws(Unevaluable) -> Expression {
        if take("not") { return .not(try comparison(depth: depth)) }
        var (left, chain) = (try sum(level: 0, depth: depth), Expression?.none)
        while true {
            let isNegated = word() == "not" && word(at: 1) == "in" && take("not")
            guard let sign = take(anyOf: ["==", "!=", "<", ">", "<=", ">=", "in"]) else { return chain ?? left }
            let right = try sum(level: 0, depth: depth)
            let link = isNegated ? Expression.not(.operation(sign, left, right)) : .operation(sign, left, right)
            (left, chain) = (right, chain.map { .operation("and", $0, link) } ?? link)
        }
    }

    private mutating func sum(level: Int, depth: Int) throws(Unevaluable) -> Expression {
        guard level < Self.arithmetic.count else { return try filtered(depth: depth) }
        var left = try sum(level: level + 1, depth: depth)
        while let sign = take(anyOf: Self.arithmetic[level]) {
            left = .operation(sign, left, try sum(level: level + 1, depth: depth))
        }
        return left
    }

    private mutating func filtered(depth: Int) throws(Unevaluable) -> Expression {
        let isNegative = take("-")
        var value = try withSuffixes(depth: depth)
        if isNegative { value = .operation("-", .literal(.integer(0)), value) }
        while let sign = take(anyOf: ["|", "is"]) {
            let isNegated = sign == "is" && take("not")
            let name = try takeName()
            var given = take("(") ? try arguments(depth: depth) : []
            if sign == "is", given.isEmpty, let lone = takeValue() { given = [(nil, .literal(lone))] }
            value = sign == "|" ? .filter(name, value, given) : .test(name, value, given)
            if isNegated { value = .not(value) }
        }
        return value
    }

    private mutating func withSuffixes(depth: Int) throws(Unevaluable) -> Expression {
        var value = try atom(depth: depth)
        while let sign = take(anyOf: [".", "[", "("]) {
            switch sign {
            case ".":
                let index = takeValue()
                value = .item(value, key: .literal(index == nil ? .text(try takeName()) : index ?? .undefined))
            case "(": value = .call(value, try arguments(depth: depth))
            default:
                var parts: [Expression?] = []
                repeat {
                    parts.append(word() == ":" || word() == "]" ? nil : try expression(depth: depth + 1))
                } while take(":")
                try expect("]")
                guard parts.count <= 3, parts.count > 1 || parts[0] != nil else { throw Self.malformed }
                value = parts.count == 1 ? .item(value, key: parts[0]!) : .slice(value, parts)
            }
        }
        return value
    }

    private mutating func atom(depth: Int) throws(Unevaluable) -> Expression {
        if let value = takeValue() { return .literal(value) }
        if let opener = take(anyOf: ["(", "["]) {
            var (items, closer, hasComma) = ([Expression](), opener == "(" ? ")" : "]", false)
            while !take(closer) {
                items.append(try expression(depth: depth + 1))
                hasComma = hasComma || word() == ","
                if word() != closer { try expect(",") }
            }
            return opener == "(" && items.count == 1 && !hasComma ? items[0] : .list(items)
        }
        if take("{") {
            var pairs: [(key: Expression, value: Expression)] = []
            while !take("}") {
                let key = try expression(depth: depth + 1)
                try expect(":")
                pairs.append((key, try expression(depth: depth + 1)))
                if word() != "}" { try expect(",") }
            }
            return .map(pairs)
        }
        let name = try takeName()
        return Self.constants[name].map(Expression.literal) ?? .variable(name)
    }

    private mutating func arguments(depth: Int) throws(Unevaluable) -> Expression.Arguments {
        var all: Expression.Arguments = []
        while !take(")") {
            let name = word(at: 1) == "=" ? try takeName() : nil
            if name != nil { try expect("=") }
            all.append((name, try expression(depth: depth + 1)))
            if word() != ")" { try expect(",") }
        }
        return all
    }
}
