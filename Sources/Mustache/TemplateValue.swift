import OutlineBytes

/// Data for a template, for when speed does not call for a context of its own.
package enum TemplateValue: Sendable {
    case flag(Bool)
    case text(String)
    case list([TemplateValue])
    case object([String: TemplateValue])

    /// Text, or false for nil.
    package static func optional(_ text: String?) -> TemplateValue { text.map(TemplateValue.text) ?? .flag(false) }

    fileprivate subscript(key: String) -> TemplateValue? {
        if case .object(let members) = self { members[key] } else { nil }
    }
}

extension Template {
    @discardableResult
    package func render(_ value: TemplateValue, to output: ByteBuffer) -> Bool {
        var context = ValueContext(paths: paths, stack: [value])
        return render(&context, to: output)
    }
}

private struct ValueContext: TemplateContext {
    let paths: [[String]]
    var stack: [TemplateValue]

    /// Only the first part of a dotted name is looked for in outer sections.
    private func value(of name: Int) -> TemplateValue? {
        guard let first = paths[name].first else { return stack.last }
        for section in stack.reversed() {
            if let found = section[first] { return paths[name].dropFirst().reduce(found) { $0?[$1] } }
        }
        return nil
    }

    func write(_ name: Int, isEscaped: Bool, to output: ByteBuffer) {
        switch value(of: name) {
        case .text(let text): isEscaped ? Escaping.html.write(text, to: output) : output.append(text)
        case .flag(true): output.append("true")
        default: break
        }
    }

    func count(of name: Int) -> Int {
        switch value(of: name) {
        case nil, .flag(false): 0
        case .text(let text): text.isEmpty ? 0 : 1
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
