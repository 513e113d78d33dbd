import OutlineBytes
import OutlineCore
import OutlineHTML

/// A whole XML document, flat, for the formats whose titles stand in child elements.
final class XMLTree {
    private struct Node {
        /// An index into `names`, or -1 for text.
        let name: Int32
        let line: Int32
        /// An element's attributes, or the bytes of text.
        var content: Span
    }

    private unowned let builder: DocumentBuilder
    private let storage = ByteBuffer()
    private var nodes: [Node] = []
    private var levels: [Int32] = []
    private var attributeList: [(name: Span, value: Span)] = []
    private var names: [(written: String, lowercased: String)] = []
    private var nameIndexes: [String: Int32] = [:]
    private var depth: Int32 = 0
    private(set) var hierarchy = Hierarchy()

    init(_ builder: DocumentBuilder) { self.builder = builder }

    func start(_ tag: inout XMLStartTag) throws(Diagnostic) {
        // Some formats spend two elements on a level, and several on a row.
        guard depth < Limits.levels * 2 + 8 else { throw builder.failure(Limits.tooDeep, line: tag.line) }
        guard nodes.count < Limits.rows * 8 else { throw builder.failure(Limits.tooManyRows, line: tag.line) }
        let name = tag.name.string
        if nameIndexes[name] == nil {
            nameIndexes[name] = Int32(names.count)
            names.append((name, name.lowercased()))
        }
        let attributes = Span(start: UInt32(attributeList.count), count: UInt32(tag.attributes.count))
        attributeList += tag.attributes.map { (storage.store($0.name), storage.store($0.value)) }
        nodes.append(Node(name: nameIndexes[name]!, line: Int32(tag.line), content: attributes))
        levels.append(depth)
        depth += 1
    }

    func end() { depth -= 1 }

    func text(_ bytes: ByteView) throws(Diagnostic) {
        let last = nodes.count - 1
        if nodes[last].name < 0, levels[last] == depth {
            nodes[last].content.count += storage.store(bytes).count
            try builder.check(storage.view(nodes[last].content.range), line: Int(nodes[last].line))
        } else {
            nodes.append(Node(name: -1, line: nodes[last].line, content: storage.store(bytes)))
            levels.append(depth)
        }
    }

    func finish() { (hierarchy, levels) = (Hierarchy(levels: levels), []) }

    /// The number of elements whose name passes a test.
    func count(where test: (String) -> Bool) -> Int {
        let passes = names.map { test($0.lowercased) }
        return nodes.count { $0.name >= 0 && passes[Int($0.name)] }
    }

    func isElement(_ node: Int) -> Bool { nodes[node].name >= 0 }
    /// An element's name in lower case and without its prefix. Text has none.
    func name(of node: Int) -> String { isElement(node) ? names[Int(nodes[node].name)].lowercased : "" }
    func writtenName(of node: Int) -> String { names[Int(nodes[node].name)].written }
    func line(of node: Int) -> Int { Int(nodes[node].line) }
    func elements(in node: Int) -> [Int] { hierarchy.children(of: node).filter(isElement) }

    func attributes(of node: Int) -> [(name: ByteView, value: ByteView)] {
        attributeList[nodes[node].content.range].map { (storage.view($0.name.range), storage.view($0.value.range)) }
    }

    func attribute(_ name: String, of node: Int) -> String? {
        attributes(of: node).first { $0.name.lazy.map(\.lowercased).elementsEqual(name.utf8) }?.value.string
    }

    /// The element at the end of a path of child names.
    func element(at path: some Sequence<some StringProtocol>, from node: Int) -> Int? {
        path.reduce(node) { found, step in found.flatMap { hierarchy.children(of: $0).first { name(of: $0) == step } } }
    }

    /// What a path such as `navlabel/text` or `content@src` leads to, unless it is blank.
    func value(at path: String, from node: Int) -> String? {
        let parts = path.split(separator: "@", omittingEmptySubsequences: false)
        guard let element = element(at: parts[0].split(separator: "/"), from: node) else { return nil }
        let value = parts.count > 1 ? attribute(String(parts[1]), of: element)?.trimmed : allText(in: element).squeezed
        return value?.isEmpty == false ? value : nil
    }

    func allText(in node: Int) -> String { text(of: node..<hierarchy.end(of: node), separator: "") }
    func ownText(of node: Int) -> String { text(of: hierarchy.children(of: node), separator: " ") }

    private func text(of candidates: some Sequence<Int>, separator: String) -> String {
        candidates.filter { !isElement($0) }.map { storage.view(nodes[$0].content.range).string }.joined(
            separator: separator)
    }

    /// The content of an element as HTML. Elements that HTML formatting does not have leave only their text.
    func html(in node: Int) -> String {
        String.build { output in
            var open: [Int] = []
            var inner = node + 1
            while true {
                while let last = open.last, hierarchy.end(of: last) <= inner {
                    output.append("</\(name(of: open.removeLast()))>")
                }
                guard inner < hierarchy.end(of: node) else { return }
                if !isElement(inner) {
                    Escaping.html.write(storage.view(nodes[inner].content.range), to: output)
                } else if AllowList.has(name(of: inner)) {
                    let kept = ["href", "src", "alt"].compactMap { key in
                        attribute(key, of: inner).map { " \(key)=\(Escaping.html.quoted($0))" }
                    }
                    output.append("<\(name(of: inner))\(kept.joined())>")
                    open.append(inner)
                }
                inner = name(of: inner) == "head" ? hierarchy.end(of: inner) : inner + 1
            }
        }
    }
}
