/// What stands between `{{` and `}}`, or in a statement.
indirect enum Expression: Sendable {
    typealias Arguments = [(name: String?, value: Expression)]

    case literal(Value)
    case variable(String)
    case list([Expression])
    case map([(key: Expression, value: Expression)])
    case item(Expression, key: Expression)
    /// Its start, end and step.
    case slice(Expression, [Expression?])
    case call(Expression, Arguments)
    case filter(String, Expression, Arguments)
    case test(String, Expression, Arguments)
    case not(Expression)
    case operation(String, Expression, Expression)
    case choice(if: Expression, then: Expression, else: Expression?)
}
