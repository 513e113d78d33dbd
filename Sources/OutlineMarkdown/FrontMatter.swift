import OutlineBytes
import OutlineData

/// The YAML or TOML block that may start a Markdown file.
package struct FrontMatter {
    package private(set) var value: DataValue?
    /// The number of bytes and of lines that the block takes.
    package private(set) var length = 0
    private(set) var lineCount = 0
    /// What is known of a block that cannot be read, or of a mark that stands outside the block.
    package private(set) var damage: BrokenFrontMatter?

    package init(_ text: ByteView) {
        read(text)
        damage = damage ?? StrayMarks.find(in: text, from: length)
    }

    private mutating func read(_ text: ByteView) {
        let start = text.skipSpaces(from: 0)
        let fence = text.part(start..<Self.lineEnds.firstIndex(in: text, from: start)).trimmed
        let isTOML = fence.spells("+++") || fence.spells("---toml")
        guard isTOML || fence.spells("---") || fence.spells("---yaml"),
            let (body, end) = Self.block(in: text, after: start + fence.count, sign: fence[0])
        else { return }
        let inner = text.part(body)
        do {
            let parsed = try DataValue(parsing: inner, as: isTOML ? .toml : .yaml, allowingRepeatedKeys: true)
            // Otherwise the dashes were two horizontal rules with text between them.
            guard parsed.isObject || (parsed.isNull && Self.isComment(inner)) else {
                damage = StrayMarks.find(amongText: body, in: text)
                return
            }
            guard Self.startsWithKey(inner) || inner.lineCount <= 2 || !Self.startsBlank(inner) else { return }
            value = parsed
        } catch {
            guard isTOML || Self.startsWithKey(inner) else {
                damage = StrayMarks.find(amongText: body, in: text)
                return
            }
            value = isTOML ? nil : Self.withPlainValuesQuoted(inner)
            if value == nil {
                let line = text.part(0..<min(body.lowerBound + error.offset, body.upperBound)).lineCount + 1
                let fault = MarkdownFault(message: "in the front matter, " + error.message, line: line)
                damage = BrokenFrontMatter(inner.string, fault: fault)
            }
        }
        length = end
        lineCount = text.part(0..<end).string.withLineFeeds.withBytes(\.lineCount)
    }

    private static let lineEnds = ByteSet("\r\n")

    private static func block(in text: ByteView, after opening: Int, sign: UInt8) -> (body: Range<Int>, end: Int)? {
        var index = lineEnds.firstIndex(in: text, from: opening)
        let first = index
        while index < text.count {
            let end = lineEnds.firstIndex(in: text, from: index + 1)
            let line = text.part(index + 1..<end)
            let isFence = line.trimmed.count == 3 && (line.trimmed.allSatisfy { $0 == sign } || line.has("..."))
            if isFence, !line[0].isSpace || line.count < 5 {
                return (first..<index + 1, min(end + (text.has("\r\n", at: end) ? 2 : 1), text.count))
            }
            index = end
        }
        return nil
    }

    private static func startsBlank(_ block: ByteView) -> Bool {
        block.part(0..<block.skipSpaces(from: 0)).lineCount > 1
    }

    /// An empty block, or one of comments that cannot be mistaken for headings between two rules.
    private static func isComment(_ block: ByteView) -> Bool {
        block.trimmed.isEmpty ? block.lineCount <= 2 : !startsBlank(block) && block.trimmed.at(0) == "#"
    }

    /// Whether the first line is `key:`, with a key that is no sentence.
    private static func startsWithKey(_ block: ByteView) -> Bool {
        let lines = block.string.withLineFeeds.pieces(between: "\n").map(\.trimmed)
        guard let first = lines.first(where: { !$0.isEmpty && !$0.hasPrefix("#") }), let (key, _) = first.cut(at: ":")
        else { return false }
        return key.words.count <= 3 && !key.holds("*") && !key.holds("[") && !key.holds("`") && !key.holds("http")
    }

    /// People type `title: Part 1: Setup` and `title: [WIP] Plans`, which YAML forbids but which have one meaning.
    private static func withPlainValuesQuoted(_ block: ByteView) -> DataValue? {
        let lines = block.string.withLineFeeds.pieces(between: "\n").map { line -> String in
            guard line.indentation.isEmpty, let (key, rest) = line.cut(at: ":"), case let value = rest.trimmed,
                !value.isEmpty, !value.hasPrefix("\""), !value.hasPrefix("'") || value.hasSuffix("'")
            else { return line.replacingEach("\t", with: "  ") }
            let isValid = line.withBytes { (try? DataValue(parsing: $0, as: .yaml))?.isObject == true }
            if isValid || value == "[" || value == "{" { return line }
            let quoted = "\(key): '\(value.unquoted.replacingEach("'", with: "''"))'"
            return rest.indentation.isEmpty && !value.holds(":") ? "\(key): \(value)" : quoted
        }
        return lines.joined(separator: "\n").withBytes { text in
            (try? DataValue(parsing: text, as: .yaml, allowingRepeatedKeys: true)).flatMap { $0.isObject ? $0 : nil }
        }
    }

    package var fields: [(name: String, value: String)] { PageField.all(in: value).map { ($0.name, $0.value) } }
}

extension Sequence<(name: String, value: String)> {
    /// A field by its name in lower case.
    package func field(_ name: String) -> String? { first { $0.name.lowercased() == name }?.value }

    package func isOn(_ name: String) -> Bool? { field(name)?.asSwitch }
}

extension String {
    /// Yes or no, in any spelling.
    package var asSwitch: Bool? {
        let word = lowercased()
        return ["true", "yes", "y", "on", "1"].contains(word)
            ? true : ["false", "no", "n", "off", "0"].contains(word) ? false : nil
    }
}
