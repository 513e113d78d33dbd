import OutlineBytes
import OutlineData

/// The XML files inside a workbook. One limit holds for all that are unpacked.
final class WorkbookParts {
    private let source: Source
    private let book: Workbook
    private var allowance = DataLimits.unpackedBytes
    private var count = 0

    init(_ source: Source, of book: Workbook) { (self.source, self.book) = (source, book) }

    func contents(of path: String) throws(Diagnostic) -> ByteBuffer? {
        count += 1
        guard count <= Limits.workbookParts else {
            throw book.failure("the workbook has more than the limit of \(Limits.workbookParts.grouped) parts")
        }
        do {
            let contents = try Archive.entry("/" + path, in: source.bytes, limit: allowance)
            allowance -= contents?.count ?? 0
            return contents
        } catch {
            throw book.failure(error.message)
        }
    }

    /// - Parameter role: what to call the part in a message.
    func parse(_ path: String, as role: String, with handler: some XMLHandler) throws(Diagnostic) {
        guard let contents = try contents(of: path) else { throw book.damage("\(role) is missing") }
        try parse(contents, as: role, with: handler)
    }

    func parse(_ contents: ByteBuffer, as role: String, with handler: some XMLHandler) throws(Diagnostic) {
        let malformed = book.damage("\(role) is not well-formed XML")
        guard !contents.isEmpty, let part = try? Source(name: source.name, contents: contents, encoding: nil) else {
            throw malformed
        }
        do {
            try XMLStream.parse(part.bytes, of: part, handler: handler)
        } catch {
            // A handler's own errors have no line. The parser's would quote a part that may be hidden.
            if case .final(let diagnostic) = error, diagnostic.line == nil { throw diagnostic }
            throw malformed
        }
    }
}

/// For a part whose start tags say everything.
final class TagVisitor: XMLHandler {
    private let visit: (XMLStartTag, _ parent: String) -> Void
    private var open: [String] = []

    /// - Parameter visit: is given each tag, with its parent's name in lower case.
    init(_ visit: @escaping (XMLStartTag, _ parent: String) -> Void) { self.visit = visit }

    func start(_ tag: inout XMLStartTag) {
        visit(tag, open.last ?? "")
        open.append(tag.name.lowercasedString)
    }

    func end() { open.removeLast() }
    func text(_: ByteView) {}
}

extension XMLStartTag {
    /// The first attribute with this name, which is given in lower case and without its prefix.
    subscript(name: StaticString) -> ByteView? {
        for attribute in attributes {
            let start = attribute.name.count - name.utf8CodeUnitCount
            guard start == 0 || (start > 0 && attribute.name[start - 1] == ":") else { continue }
            if attribute.name.has(name, at: start) { return attribute.value }
        }
        return nil
    }

    func isOn(_ name: StaticString) -> Bool { self[name].map { $0.spells("1") || $0.spells("true") } ?? false }
    func isOff(_ name: StaticString) -> Bool { self[name].map { $0.spells("0") || $0.spells("false") } ?? false }
    func wholeNumber(_ name: StaticString) -> Int? { self[name]?.wholeNumber }
    func number(_ name: StaticString) -> Double? { self[name].flatMap { Double($0.string) } }
}

extension ByteView {
    /// Nil unless it is only digits. It stops growing at a billion, so that two can be multiplied.
    var wholeNumber: Int? {
        var number = 0
        for byte in self {
            guard byte.isDigit else { return nil }
            number = Swift.min(number * 10 + Int(byte - 48), 1_000_000_000)
        }
        return isEmpty ? nil : number
    }
}
