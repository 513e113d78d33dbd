import OutlineBytes

struct Arguments {
    let all: [(name: String?, value: Value)]

    /// The one in a place, or with a name.
    subscript(place: Int, name: String = "") -> Value {
        all.first { $0.name == name }?.value ?? all.filter { $0.name == nil }.dropFirst(place).first?.value
            ?? .undefined
    }
}

/// Jinja's common filters and tests, and Python's common methods. Each gives nil for a value that does not suit it.
enum Filters {
    typealias Filter = @Sendable (Value, Arguments) -> Value?

    static let all: [String: Filter] = [
        "upper": onText { $0.uppercased() }, "lower": onText { $0.lowercased() }, "trim": onText { $0.trimmed },
        "capitalize": onText { $0.lowercased().withCapital }, "title": onText(title), "string": onText { $0 },
        "safe": onText { $0 }, "escape": onText(escaped), "e": onText(escaped), "replace": replace, "indent": indent,
        "default": orDefault, "d": orDefault, "length": length, "count": length, "sort": sort, "join": join,
        "selectattr": choosing(true), "rejectattr": choosing(false), "truncate": truncate, "round": round,
        "map": attributes,
        "list": { value, _ in value.items.map(Value.list) },
        "first": { value, _ in value.items.map { $0.first ?? .undefined } },
        "last": { value, _ in value.items.map { $0.last ?? .undefined } },
        "reverse": { value, _ in
            value.string.map { .text(String(String.UnicodeScalarView($0.unicodeScalars.reversed()))) }
                ?? value.items.map { .list($0.reversed()) }
        },
        "unique": { value, _ in
            var seen = Set<String>()
            return value.items.map { .list($0.filter { seen.insert($0.shown.lowercased()).inserted }) }
        },
        "min": { value, _ in sorted(value.items) { $0 }?.first },
        "max": { value, _ in sorted(value.items) { $0 }?.last },
        "sum": { value, _ in value.items?.reduce(Optional(.integer(0))) { $0?.combined(by: "+", with: $1) } },
        "abs": { value, _ in value.number ?? 0 < 0 ? Value.integer(0).combined(by: "-", with: value) : value },
        "int": { value, _ in Int(exactly: number(in: value).rounded(.towardZero)).map(Value.integer) },
        "float": { value, _ in .real(number(in: value)) },
        "items": pairs,
        "dictsort": { value, given in sorted(pairs(value, given)?.items) { $0[.integer(0)] }.map(Value.list) },
    ]

    static let methods: [String: Filter] = [
        "upper": onText { $0.uppercased() }, "lower": onText { $0.lowercased() }, "replace": replace, "items": pairs,
        "capitalize": onText { $0.lowercased().withCapital }, "strip": strip(start: true, end: true),
        "lstrip": strip(start: true, end: false), "rstrip": strip(start: false, end: true),
        "keys": { value, _ in value.pairs.map { .list($0.map { .text($0.key) }) } },
        "values": { value, _ in value.pairs.map { .list($0.map(\.value)) } },
        "get": { value, given in
            value.pairs.map { _ in [value[given[0]], given[1]].first(where: \.isDefined) ?? Value.none }
        },
        "startswith": { value, given in
            given[0].string.flatMap { start in value.string.map { .bool($0.after(prefix: start) != nil) } }
        },
        "endswith": { value, given in
            given[0].string.flatMap { end in value.string.map { .bool($0.before(suffix: end) != nil) } }
        },
        "join": { value, given in value.string.flatMap { _ in join(given[0], Arguments(all: [(nil, value)])) } },
        "split": { value, given in
            guard let text = value.string, given.all.count < 2 else { return nil }
            return .list((given[0].string?.nonEmpty.map(text.pieces) ?? text.words).map(Value.text))
        },
    ]

    static let tests: [String: @Sendable (Value, _ argument: Value) -> Bool?] = [
        "defined": { value, _ in value.isDefined }, "undefined": { value, _ in !value.isDefined },
        "none": { value, _ in value.equals(.none) }, "string": { value, _ in value.string != nil },
        "number": { value, _ in value.number != nil }, "mapping": { value, _ in value.pairs != nil },
        "iterable": { value, _ in value.items != nil }, "eq": { $0.equals($1) }, "equalto": { $0.equals($1) },
        "true": { value, _ in if case .bool(true) = value { true } else { false } },
        "false": { value, _ in if case .bool(false) = value { true } else { false } },
        "odd": { value, _ in value.integer.map { !$0.isMultiple(of: 2) } },
        "even": { value, _ in value.integer?.isMultiple(of: 2) },
        "divisibleby": { value, divisor in divisor.integer.flatMap { value.integer?.isMultiple(of: $0) } },
    ]

    private static func onText(_ change: @escaping @Sendable (String) -> String) -> Filter {
        { value, _ in value.isDefined ? .text(change(value.shown)) : nil }
    }

    @Sendable private static func title(_ text: String) -> String {
        var startsWord = true
        return text.map { character in
            defer { startsWord = character.isWhitespace || "-({[<".contains(character) }
            return startsWord ? character.uppercased() : character.lowercased()
        }.joined()
    }

    @Sendable private static func escaped(_ text: String) -> String {
        Escaping.html(text).replacingEach("&quot;", with: "&#34;")
    }

    private static func number(in value: Value) -> Double { value.number ?? Double(value.shown.trimmed) ?? 0 }

    private static func strip(start: Bool, end: Bool) -> Filter {
        { value, given in
            guard var rest = value.string?.unicodeScalars[...] else { return nil }
            let signs = (given[0].string ?? " \t\r\n").unicodeScalars
            while start, rest.first.map(signs.contains) == true { rest.removeFirst() }
            while end, rest.last.map(signs.contains) == true { rest.removeLast() }
            return .text(String(rest))
        }
    }

    private static func choosing(_ wanted: Bool) -> Filter {
        { value, given in
            let answers = value.items?.map { item -> Bool? in
                guard let name = given[1].string else { return item[given[0]].isTrue }
                return tests[name == "==" ? "eq" : name]?(item[given[0]], given[2])
            }
            guard let answers, !answers.contains(nil) else { return nil }
            return .list(zip(value.items ?? [], answers).filter { $1 == wanted }.map(\.0))
        }
    }

    @Sendable private static func truncate(_ value: Value, _ given: Arguments) -> Value? {
        guard let text = value.string, case let length = given[0, "length"].integer ?? 255,
            (3..<Renderer.mostBytes).contains(length),
            given.all.count < 2
        else { return nil }
        guard text.count > length + 5 else { return value }
        let start = text.prefix(length - 3)
        return .text(start[..<(start.lastIndex(of: " ") ?? start.endIndex)] + "...")
    }

    /// Nil if the result would be too large.
    private static func joined(_ pieces: [String], by separator: String) -> Value? {
        pieces.count * separator.utf8.count <= Renderer.mostBytes ? .text(pieces.joined(separator: separator)) : nil
    }

    @Sendable private static func replace(_ value: Value, _ given: Arguments) -> Value? {
        guard value.isDefined, given.all.count == 2, let old = given[0].shown.nonEmpty else { return nil }
        return joined(value.shown.pieces(between: old), by: given[1].shown)
    }

    @Sendable private static func join(_ value: Value, _ given: Arguments) -> Value? {
        let key = given[1, "attribute"]
        return value.items.flatMap { joined($0.map { (key.isDefined ? $0[key] : $0).shown }, by: given[0, "d"].shown) }
    }

    @Sendable private static func indent(_ value: Value, _ given: Arguments) -> Value? {
        guard let lines = value.string?.pieces(between: "\n"), case let width = given[0, "width"].integer ?? 4,
            (0...100).contains(width)
        else { return nil }
        let margin = String(repeating: " ", count: width)
        let indented = lines.enumerated().map { ($0 == 0 ? given[1, "first"].isTrue : !$1.isEmpty) ? margin + $1 : $1 }
        return .text(indented.joined(separator: "\n"))
    }

    @Sendable private static func orDefault(_ value: Value, _ given: Arguments) -> Value? {
        (given[1, "boolean"].isTrue ? value.isTrue : value.isDefined)
            ? value : given.all.isEmpty ? .text("") : given[0, "default_value"]
    }

    @Sendable private static func length(_ value: Value, _: Arguments) -> Value? {
        value.items.map { .integer($0.count) }
    }

    @Sendable private static func pairs(_ value: Value, _: Arguments) -> Value? {
        value.pairs.map { .list($0.map { .list([.text($0), $1]) }) }
    }

    @Sendable private static func attributes(_ value: Value, _ given: Arguments) -> Value? {
        guard let name = given[0].string else {
            return value.items.map { .list($0.map { $0[given[1, "attribute"]] }) }
        }
        let rest = Arguments(all: Array(given.all.dropFirst()))
        let changed = value.items?.compactMap { rest.all.isEmpty ? all[name]?($0, rest) : nil }
        return changed?.count == value.items?.count ? changed.map(Value.list) : nil
    }

    @Sendable private static func round(_ value: Value, _ given: Arguments) -> Value? {
        guard let number = value.number, case let places = given[0, "precision"].integer ?? 0,
            (0...15).contains(places),
            given.all.count < 2
        else { return nil }
        let scale = (0..<places).reduce(1.0) { scale, _ in scale * 10 }
        return value.integer != nil ? value : .real((number * scale).rounded(.toNearestOrEven) / scale)
    }

    @Sendable private static func sort(_ value: Value, _ given: Arguments) -> Value? {
        let (key, isReversed) = (given[2, "attribute"], given[0, "reverse"].isTrue)
        let items = sorted(isReversed ? value.items?.reversed() : value.items) { key.isDefined ? $0[key] : $0 }
        return items.map { .list(isReversed ? $0.reversed() : $0) }
    }

    /// Whatever their case.
    private static func sorted(_ items: [Value]?, by key: (Value) -> Value) -> [Value]? {
        guard let items else { return nil }
        let keys = items.map(key).map { $0.string.map { Value.text($0.lowercased()) } ?? $0 }
        guard zip(keys, keys.dropFirst()).allSatisfy({ $0.precedes($1) != nil }) else { return nil }
        return items.indices.sorted { keys[$0].precedes(keys[$1]) == true }.map { items[$0] }
    }
}
