import OutlineBytes
import OutlineHTML

/// Mends the faults that real exporters make, in one pass that keeps every line where it was.
///
/// It only escapes, or drops what is invisible. Where the meaning is in doubt it changes nothing, and the second
/// parse reports the fault.
final class XMLRepair {
    private let source: Source
    private let builder: DocumentBuilder
    private let text: ByteView
    private let output: ByteBuffer
    private var index = 0
    private var isChanged = false

    init(_ source: Source, builder: DocumentBuilder) {
        (self.source, self.builder, text) = (source, builder, source.bytes)
        output = ByteBuffer(capacity: text.count + 1024)
    }

    /// The repaired bytes, or nil if there was nothing to repair.
    func run() -> ByteBuffer? {
        // In UTF-16 that has no mark, the bytes below mean other things.
        guard !text.prefix(2).contains(0) else { return nil }
        moveDeclarationToStart()
        while index < text.count {
            if text[index] != "<" {
                copyCharacter()
            } else if text.has("<!--", at: index) {
                copy(through: "-->")
            } else if text.has("<![cdata[", at: index) {
                copy(through: "]]>")
            } else if "!?/".utf8.contains(text.at(index + 1)) {
                copy(through: ">")
            } else if Self.startsName(text.at(index + 1)) {
                if !copyStartTag() { copy(to: text.count) }
            } else {
                copyCharacter()
            }
        }
        return isChanged ? output : nil
    }

    private static func startsName(_ byte: UInt8) -> Bool { byte.isLetter || byte == "_" || byte >= 0x80 }
    private static func isInName(_ byte: UInt8) -> Bool {
        startsName(byte) || byte.isDigit || "-:.".utf8.contains(byte)
    }

    private func copy(to end: Int) {
        output.append(text.part(index..<end))
        index = end
    }

    private func copy(through terminator: String) {
        let end = text.find(terminator, from: index).map { $0 + terminator.utf8.count } ?? text.count
        while index < end { isControl(UInt32(text[index])) ? dropControls() : copy(to: index + 1) }
    }

    private func replace(to end: Int, with replacement: String, kind: String, _ change: @autoclosure () -> String) {
        builder.warn(kind: kind) { source.diagnostic(.warning, "repaired \(change())", offset: index) }
        output.append(replacement)
        (index, isChanged) = (end, true)
    }

    private func moveDeclarationToStart() {
        let start = text.skipSpaces(from: 0)
        guard start > 0, text.has("<?xml", at: start), let end = text.find("?>", from: start) else { return }
        let moved = text.part(start..<end + 2).string + text.part(0..<start).string
        replace(
            to: end + 2, with: moved, kind: "space before the declaration",
            "space before the XML declaration: ignored it")
    }

    private func isControl(_ value: UInt32) -> Bool { value < 32 && value != 9 && value != 10 && value != 13 }

    /// A vertical tab or form feed is a line break in the editor that it was pasted from, so it parts words.
    private func dropControls() {
        let end = text.skip(from: index) { isControl(UInt32($0)) }
        let isBreak = text[index..<end].contains { $0 == 11 || $0 == 12 }
        let code = hexadecimal(UInt64(text[index]), digits: 4).uppercased()
        replace(
            to: end, with: isBreak ? " " : "", kind: "control character", "a control character (U+\(code)): removed it")
    }

    /// Copies one character of text or of a value.
    private func copyCharacter() {
        switch text[index] {
        case "&": copyReference()
        case "<": replace(to: index + 1, with: "&lt;", kind: "raw '<'", "a raw '<': read it as &lt;")
        case let byte where isControl(UInt32(byte)): dropControls()
        default: copy(to: index + 1)
        }
    }

    private func copyReference() {
        if let (value, end) = Entities.number(in: text, at: index) { return copyNumber(value, end: end) }
        guard let (characters, end) = Entities.reference(in: text, at: index) else {
            return replace(to: index + 1, with: "&amp;", kind: "bare '&'", "a bare '&': read it as &amp;")
        }
        let reference = text.part(index..<end).string
        if ["&amp;", "&lt;", "&gt;", "&quot;", "&apos;"].contains(reference) { return copy(to: end) }
        let numbers = characters.unicodeScalars.map { "&#\($0.value);" }.joined()
        replace(to: end, with: numbers, kind: "HTML entity", "the HTML entity \(reference): read it as \(numbers)")
    }

    private func copyNumber(_ value: UInt32, end: Int) {
        if isControl(value) {
            let kept = value == 11 || value == 12 ? " " : ""
            return replace(
                to: end, with: kept, kind: "control character", "a reference to a control character: removed it")
        }
        // Java and JavaScript exporters write an emoji as the two halves of its UTF-16.
        guard (0xD800..<0xDC00).contains(value), let (low, lowEnd) = Entities.number(in: text, at: end),
            (0xDC00..<0xE000).contains(low)
        else { return copy(to: end) }
        let whole = "&#\(0x10000 + (value - 0xD800) << 10 + (low - 0xDC00));"
        replace(
            to: lowEnd, with: whole, kind: "surrogate pair", "a character written in two halves: read it as \(whole)")
    }

    /// - Returns: false if the tag is beyond certain repair.
    private func copyStartTag() -> Bool {
        let nameEnd = text.skip(from: index + 1, while: Self.isInName)
        let element = text.part(index + 1..<nameEnd)
        copy(to: nameEnd)
        while true {
            copy(to: text.skipSpaces(from: index))
            if endsTag(at: index) {
                copy(through: ">")
                return true
            }
            guard let quote = openingQuote(ofAttributeAt: index), let end = closingQuote(after: quote, element: element)
            else { return false }
            copy(to: quote + 1)
            while index < end {
                guard text[index] == text[quote] else {
                    copyCharacter()
                    continue
                }
                replace(
                    to: index + 1, with: "&#\(text[quote]);", kind: "quote in a value",
                    "a quote inside a value: kept it as text")
            }
            copy(to: end + 1)
            if Self.startsName(text.at(index)) {
                replace(
                    to: index, with: " ", kind: "no space between attributes",
                    "two attributes that touch: put a space between")
            }
        }
    }

    private func endsTag(at offset: Int) -> Bool { text.at(offset) == ">" || text.has("/>", at: offset) }

    /// The offset just past `name=` and any space, if that stands at `start`.
    private func valueStart(ofAttributeAt start: Int) -> Int? {
        guard Self.startsName(text.at(start)) else { return nil }
        let equals = text.skipSpaces(from: text.skip(from: start, while: Self.isInName))
        return text.at(equals) == "=" ? text.skipSpaces(from: equals + 1) : nil
    }

    private func openingQuote(ofAttributeAt start: Int) -> Int? {
        valueStart(ofAttributeAt: start).flatMap { text.at($0) == "\"" || text.at($0) == "'" ? $0 : nil }
    }

    /// A value ends at the first quote that the tag's end or another attribute follows, passing over raw HTML.
    private func closingQuote(after opening: Int, element: ByteView) -> Int? {
        var (offset, isInInnerValue) = (opening + 1, false)
        while offset < text.count {
            if text[offset] == "<" {
                // The next row has begun, so this value was never closed.
                let name = text.part(offset + 1..<text.skip(from: offset + 1, while: Self.isInName))
                if name.equals(element),
                    openingQuote(ofAttributeAt: text.skipSpaces(from: offset + 1 + name.count)) != nil
                {
                    return nil
                }
                if let tag = HTMLTag(in: text, at: offset), AllowList.has(tag.name) {
                    offset = tag.end
                    continue
                }
            } else if text[offset] == text[opening] {
                let next = text.skipSpaces(from: offset + 1)
                if !isInInnerValue {
                    if endsTag(at: next) || openingQuote(ofAttributeAt: next) != nil { return offset }
                    // An attribute without quotes follows, and would be swallowed.
                    if next > offset + 1, valueStart(ofAttributeAt: next) != nil { return nil }
                }
                isInInnerValue = !isInInnerValue && text[offset - 1] == "="
            }
            offset += 1
        }
        return nil
    }
}
