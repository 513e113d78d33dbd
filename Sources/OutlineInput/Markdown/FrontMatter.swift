import OutlineBytes

/// The simple `key: value` lines of the YAML or TOML block that may start a Markdown file.
struct FrontMatter {
    private(set) var values: [(name: String, value: String)] = []
    /// The number of bytes and of lines that the block takes.
    private(set) var length = 0
    private(set) var lineCount = 0

    init(_ text: ByteView) {
        var index = text.skipSpaces(from: 0)
        guard text.has("---", at: index) || text.has("+++", at: index) else { return }
        var lines: [ByteView] = []
        repeat {
            guard index < text.count else { return }
            let end = text.skip(from: index) { $0 != "\n" }
            lines.append(text.part(index..<end))
            index = min(end + 1, text.count)
        } while lines.count == 1 || !(lines.last!.trimmed.equals(lines[0].trimmed) || lines.last!.trimmed.spells("..."))
        let inner = lines.dropFirst().dropLast().filter { !$0.trimmed.isEmpty && $0[0] != "#" }
        // Otherwise the dashes were two horizontal rules with text between them.
        guard lines[0].trimmed.count == 3, inner.first.map({ Self.pair(in: $0) != nil }) ?? (lines.count == 2) else {
            return
        }
        var isFolding = false
        for line in inner {
            if let (name, value) = Self.pair(in: line) {
                isFolding = [">", "|", ">-", "|-"].contains(value)
                values.append((name, isFolding ? "" : value))
            } else if isFolding {
                values[values.count - 1].value = (values[values.count - 1].value + " " + line.trimmed.string).trimmed
            }
        }
        (length, lineCount) = (index, text[..<index].count { $0 == "\n" })
    }

    private static func pair(in line: ByteView) -> (name: String, value: String)? {
        let nameEnd = line.skip(from: 0) { $0.isLetterOrDigit || $0 == "_" || $0 == "-" }
        let separator = line.skipSpaces(from: nameEnd)
        guard nameEnd > 0, line.at(separator) == ":" || line.at(separator) == "=" else { return nil }
        let value = line.part(from: separator + 1).trimmed
        let quote = value.at(0)
        guard quote == "\"" || quote == "'", let end = value.lastIndex(of: quote), end > 0 else {
            return (line.part(0..<nameEnd).string, value.part(0..<(value.find(" #") ?? value.count)).string)
        }
        let unquoted = String.build { output in
            var index = 1
            while index < end {
                let isEscape = value[index] == (quote == "'" ? quote : UInt8(ascii: "\\")) && index + 1 < end
                output.append(value[isEscape ? index + 1 : index])
                index += isEscape ? 2 : 1
            }
        }
        return (line.part(0..<nameEnd).string, unquoted)
    }
}
