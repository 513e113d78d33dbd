import OutlineBytes

/// The types of scalars without quotes. Booleans are YAML 1.1's, which documentation tools still read.
enum YAMLScalar {
    private static let words: [String: DataStore.Kind] = {
        let lists: [(DataStore.Kind, String)] = [
            (.true, "true True TRUE yes Yes YES on On ON"), (.false, "false False FALSE no No NO off Off OFF"),
            (.null, "null Null NULL ~"), (.literal, ".inf .Inf .INF -.inf -.Inf -.INF +.inf .nan .NaN .NAN"),
        ]
        return Dictionary(
            uniqueKeysWithValues: lists.flatMap { kind, list in list.split(separator: " ").map { (String($0), kind) } })
    }()

    static func kind(of text: ByteView) -> DataStore.Kind {
        if text.isEmpty { return .null }
        if text.count <= 5, let kind = words[text.string] { return kind }
        return isNumber(text) ? .literal : .string
    }

    private static func isNumber(_ text: ByteView) -> Bool {
        func afterSign(_ index: Int) -> Int { text.at(index) == "-" || text.at(index) == "+" ? index + 1 : index }
        func afterDigits(_ index: Int) -> Int { text.skip(from: index) { $0.isDigit } }
        let start = afterSign(0)
        if text.has("0x", at: start) || text.has("0o", at: start) {
            return text.count > start + 2
                && text.part(from: start + 2).allSatisfy { $0.isDigit || (97...102).contains($0.lowercased) }
        }
        var end = afterDigits(start)
        if text.at(end) == "." { end = afterDigits(end + 1) }
        guard text.part(start..<end).contains(where: \.isDigit) else { return false }
        if text.has("e", at: end), text.at(afterSign(end + 1)).isDigit { end = afterDigits(afterSign(end + 1)) }
        return end == text.count
    }
}
