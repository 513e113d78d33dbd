import OutlineBytes
import OutlineHTML

/// Tells whether text was written as Markdown, for files that do not say.
///
/// The signs are narrow on purpose: `2 * 3 * 4`, `snake_case`, `__init__` and "# of items" are not Markdown.
enum MarkdownSigns {
    private static let marks = ByteSet("]`*_~|")

    static func appear(in text: ByteView, place: TextPlace) -> Bool {
        if place == .title, headingLevel(of: text) >= 2 { return true }
        guard marks.firstIndex(in: text) < text.count else { return false }
        if hasLink(text) || hasPair("`", in: text) || hasPair("**", in: text) || hasPair("~~", in: text) { return true }
        guard place == .note else { return false }
        return hasPair("*", in: text) || hasPair("_", in: text)
            || ["```", "|--", "| --", "|:-"].contains { text.find($0) != nil }
    }

    /// The number of hashes that start the text, if a space follows one to six of them.
    static func headingLevel(of text: ByteView) -> Int {
        let hashes = text.skip(from: 0) { $0 == "#" }
        return hashes <= 6 && text.at(hashes) == " " ? hashes : 0
    }

    /// `[words](address)`, but not `handlers[0](event)`.
    private static func hasLink(_ text: ByteView) -> Bool {
        var isOpen = false
        for index in text.indices {
            if text[index] == "[" { isOpen = !text.at(index - 1).isLetterOrDigit }
            guard isOpen, text.has("](", at: index) else { continue }
            let end = text.skip(from: index + 2) { $0 != ")" && $0 != "]" && !$0.isSpace }
            if text.part(index + 2..<end).contains(where: { $0 == "." || $0 == "/" || $0 == "#" || $0 == ":" }) {
                return true
            }
        }
        return false
    }

    /// A delimiter that opens at the start of a word, and later one that closes at the end of a word.
    private static func hasPair(_ delimiter: String, in text: ByteView) -> Bool {
        let (length, byte) = (delimiter.utf8.count, delimiter.utf8.first!)
        var (index, isOpen) = (0, false)
        while let start = text.find(delimiter, from: index) {
            index = text.skip(from: start) { $0 == byte }
            guard index - start == length || (length == 2 && index - start == 3) else { continue }
            let (before, after) = (text.at(start - 1), text.at(index))
            if isOpen, !before.isSpace, !after.isLetterOrDigit { return true }
            let startsWord = byte == "`" ? after > 32 : after.isLetterOrDigit || after >= 0x80 || after == "["
            if startsWord, start == 0 || before.isSpace || before == "(" || before >= 0x80 { isOpen = true }
        }
        return false
    }
}
