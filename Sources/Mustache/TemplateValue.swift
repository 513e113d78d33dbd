import OutlineBytes

/// Data for a template, for when speed does not call for a context of its own.
package enum TemplateValue: Sendable {
    case flag(Bool)
    case text(String)
    /// Long text, which goes straight into the output.
    case written(@Sendable (ByteBuffer) -> Void)
    case list([TemplateValue])
    case object(TemplateObject)

    /// Text, or false for nil.
    package static func optional(_ text: String?) -> TemplateValue { text.map(TemplateValue.text) ?? .flag(false) }

    fileprivate subscript(name: TemplateObject.Name) -> TemplateValue? {
        if case .object(let members) = self { members[name] } else { nil }
    }
}

/// Values by name. There are few, so a list is quicker to make and to search than a dictionary.
package struct TemplateObject: Sendable, ExpressibleByDictionaryLiteral {
    /// Names are told apart by 64 bits of hash.
    package struct Name: Sendable, Equatable, ExpressibleByStringLiteral {
        private let hash: UInt64

        init(_ name: ByteView) { hash = stableHash(name) }
        package init(stringLiteral name: String) { self = name.withBytes(Name.init) }
    }

    private var members: [(Name, TemplateValue)]

    package init(dictionaryLiteral members: (Name, TemplateValue)...) { self.members = members }
    package init(_ members: [String: TemplateValue]) { self.members = members.map { (Name(stringLiteral: $0), $1) } }

    /// Adds members, which take the place of any with their names.
    package static func += (object: inout TemplateObject, more: TemplateObject) { object.members += more.members }

    fileprivate subscript(name: Name) -> TemplateValue? {
        members.indices.last { members[$0].0 == name }.map { members[$0].1 }
    }
}

extension Template {
    @discardableResult
    package func render(_ value: TemplateValue, to output: ByteBuffer) -> Bool {
        var context = ValueContext(steps: steps, paths: paths, stack: [value])
        return render(&context, to: output)
    }
}

private struct ValueContext: TemplateContext {
    let steps: [TemplateObject.Name]
    let paths: [Range<Int>]
    var stack: [TemplateValue]

    /// Only the first part of a dotted name is looked for in outer sections.
    private func value(of name: Int) -> TemplateValue? {
        guard let first = paths[name].first else { return stack.last }
        for depth in stack.indices.reversed() {
            guard var found = stack[depth][steps[first]] else { continue }
            for step in paths[name].dropFirst() {
                guard let inner = found[steps[step]] else { return nil }
                found = inner
            }
            return found
        }
        return nil
    }

    func write(_ name: Int, isEscaped: Bool, to output: ByteBuffer) {
        switch value(of: name) {
        case .text(let text): isEscaped ? Escaping.html.write(text, to: output) : output.append(text)
        case .written(let write): isEscaped ? Escaping.html.write(String.build(write), to: output) : write(output)
        case .flag(true): output.append("true")
        default: break
        }
    }

    func count(of name: Int) -> Int {
        switch value(of: name) {
        case nil, .flag(false): 0
        case .text(let text): text.isEmpty ? 0 : 1
        case .written(let write): String.build(write).isEmpty ? 0 : 1
        case .list(let items): items.count
        default: 1
        }
    }

    mutating func enter(_ name: Int, item: Int) {
        let value = value(of: name)!
        if case .list(let items) = value { stack.append(items[item]) } else { stack.append(value) }
    }

    mutating func leave() { stack.removeLast() }
}
