import OutlineBytes
import OutlineData

/// Prints one of griffe's expressions.
struct PythonExpression {
    /// For each class, how it is written. A name in braces is a member, and after a colon stands what joins a list.
    private static let forms = [
        "Subscript": "{left}[{slice}]", "BinOp": "{left} {operator} {right}", "UnaryOp": "{operator}{value}",
        "List": "[{elements}]", "Set": "«{elements}»", "Tuple": "({elements})", "Call": "{function}({arguments})",
        "Keyword": "{name}={value}", "VarPositional": "*{value}", "VarKeyword": "**{value}", "Constant": "{value}",
        "IfExp": "{body} if {test} else {orelse}", "Lambda": "lambda {parameters}: {body}", "Parameter": "{name}",
        "ListComp": "[{element} {generators: }]", "SetComp": "«{element} {generators: }»",
        "DictComp": "«{key}: {value} {generators: }»", "GeneratorExp": "{element} {generators: }",
        "Comprehension": "for {target} in {iterable}", "Slice": "{lower}:{upper}", "ExtSlice": "{dims}",
        "JoinedStr": "f'{values:}'", "TemplateStr": "t'{values:}'", "Formatted": "«{value}»",
        "Interpolation": "«{value}»",
        "NamedExpr": "({target} := {value})", "Await": "await {value}", "Yield": "yield {value}",
        "YieldFrom": "yield from {value}",
    ]
    private static let precedence = [
        "or": 1, "and": 2, "|": 4, "^": 5, "&": 6, "<<": 7, ">>": 7, "+": 8, "-": 8, "*": 9, "/": 9, "//": 9, "%": 9,
        "@": 9, "**": 11,
    ]
    private static let deepest = 60

    private let value: DataValue?
    private var depth = 0

    init(_ value: DataValue?) { self.value = value }

    /// - Parameter target: gives the id of what a dotted name means.
    func tokens(_ target: (String) -> String?) -> [Symbol.Token] {
        guard let value, !value.isNull else { return [] }
        guard value.isObject, depth < Self.deepest else { return [Self.literal(value.isObject ? "..." : value.text)] }
        func inner(_ member: DataValue?) -> [Symbol.Token] {
            var expression = PythonExpression(member)
            expression.depth = depth + 1
            let isOperand = value["operator"] != nil && member?["operator"] != nil && member?["value"] == nil
            let (own, outer) = (
                Self.precedence[member?["operator"]?.text ?? ""] ?? 0,
                Self.precedence[value["operator"]?.text ?? ""] ?? 10
            )
            let isRight = member?.offset == value["right"]?.offset && ![1, 2, 4].contains(own)
            let tokens = expression.tokens(target)
            return isOperand && own < outer + (isRight ? 1 : 0) ? [.init("(")] + tokens + [.init(")")] : tokens
        }
        func list(_ key: String) -> [[Symbol.Token]] { value[key]?.elements.map(inner) ?? [] }
        func joined(_ parts: [[Symbol.Token]], by text: String) -> [Symbol.Token] {
            Array(parts.joined(separator: [.init(text)]))
        }
        let kind = value["cls"]?.text.after(prefix: "Expr") ?? ""
        switch kind {
        case "Name", "Attribute":
            let parts = kind == "Name" ? [value] : value["values"]?.elements ?? []
            guard parts.allSatisfy({ $0["cls"]?.text == "ExprName" }) else { return joined(list("values"), by: ".") }
            let name = parts.map { $0["name"]?.text ?? "" }.joined(separator: ".")
            return [Symbol.Token(name, .type, target: target(name))]
        case "Tuple" where value["implicit"]?.bool == true: return joined(list("elements"), by: ", ")
        case "Tuple" where value["elements"]?.count == 1: return [.init("(")] + list("elements")[0] + [.init(",)")]
        case "BoolOp": return joined(list("values"), by: " \(value["operator"]?.text ?? "") ")
        case "Compare":
            let rest = zip(list("operators"), list("comparators")).flatMap { [$0, $1] }
            return joined([inner(value["left"])] + rest, by: " ")
        case "Dict":
            let pairs = zip(list("keys"), list("values")).map {
                $0.isEmpty ? [.init("**")] + $1 : $0 + [.init(": ")] + $1
            }
            return [.init("{")] + joined(pairs, by: ", ") + [.init("}")]
        default:
            let pieces = (Self.forms[kind] ?? "...").pieces(between: "{")
            let sign = { (text: String) in
                Symbol.Token(text.replacingEach("«", with: "{").replacingEach("»", with: "}"))
            }
            let written = pieces.dropFirst().flatMap { piece -> [Symbol.Token] in
                let (slot, rest) = piece.cut(at: "}") ?? (piece, "")
                let (key, separator) = slot.cut(at: ":") ?? (slot, ", ")
                let member = value[key]?.isArray == true ? joined(list(key), by: separator) : inner(value[key])
                return member + [sign(key == "operator" && member.text == "not" ? " " : rest)]
            }
            let conditions = list("conditions").flatMap { [Symbol.Token(" if ")] + $0 }
            let step = inner(value["step"])
            return [sign(pieces[0])] + written + conditions + (step.isEmpty ? [] : [.init(":")] + step)
        }
    }

    private static func literal(_ text: String) -> Symbol.Token {
        if ["None", "True", "False"].contains(text) || text.utf8.first?.isDigit == true {
            return Symbol.Token(text, .number)
        }
        return Symbol.Token(text, text.hasSuffix("'") || text.hasSuffix("\"") ? .string : nil)
    }
}
