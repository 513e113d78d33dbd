import OutlineBytes
import OutlineInput
import OutlinePlatform

/// The top of a `config.edn`, as far as its switches and its lists of words.
struct LogseqSettings {
    /// The words of each value, with strings unquoted and keywords without their colon.
    private var values: [String: [String]] = [:]

    /// A file that is not there says nothing.
    init(path: String) throws(BuildError) {
        guard Files.isFile(path) else { return }
        let source: Source
        do { source = try Source(path: path, encoding: nil) } catch { throw BuildError([error]) }
        var (forms, depth, discards) = ([[String]](), 0, [Int]())
        for token in Self.tokens(in: source.bytes) {
            if token == "#_" {
                discards.append(depth)
                continue
            }
            let (opens, closes) = (["{", "#{", "[", "("].contains(token), ["}", "]", ")"].contains(token))
            if discards.isEmpty, depth == 1, !closes { forms.append([]) }
            if discards.isEmpty, depth >= 1, !opens, !closes, !forms.isEmpty { forms[forms.count - 1].append(token) }
            depth += opens ? 1 : closes ? -1 : 0
            if depth == discards.last, !opens { discards.removeLast() }
        }
        guard depth == 0, forms.count.isMultiple(of: 2) else {
            let message = "these settings may keep pages back, and cannot be read: a bracket or a value is missing"
            throw BuildError([source.diagnostic(.error, message, line: 1)])
        }
        for key in stride(from: 0, to: forms.count, by: 2) {
            values[forms[key].joined(), default: []] += forms[key + 1].map { $0.after(prefix: ":") ?? $0.unquoted }
        }
    }

    func isOn(_ key: String) -> Bool { values[key] == ["true"] }
    func strings(_ key: String) -> [String] { (values[key] ?? []).filter { $0 != "nil" } }

    private static func tokens(in text: ByteView) -> [String] {
        var (tokens, start) = ([String](), 0)
        while case let next = text.skip(from: start, while: { $0.isSpace || $0 == "," }), next < text.count {
            var end = next + 1
            if text[next] == ";" {
                start = text.offset(of: "\n", from: next)
                continue
            } else if text[next] == "\"" || text.has("#\"", at: next) {
                end = text.offset(of: "\"", from: next) + 1
                while end < text.count, text[end] != "\"" { end += text[end] == "\\" ? 2 : 1 }
                end = min(end + 1, text.count)
            } else if text.has("#_", at: next) || text.has("#{", at: next) {
                end = next + 2
            } else if !"{}[]()".utf8.contains(text[next]) {
                end = text.skip(from: next + 1) { !$0.isSpace && !"{}[](),;\"".utf8.contains($0) }
            }
            tokens.append(text.part(next..<end).string)
            start = end
        }
        return tokens
    }
}
