import OutlineBytes

/// A tag found in text. Anything that is not quite a tag, such as `a<b then c`, is not found, and so stays text.
package struct HTMLTag {
    package let name: String
    package let isClosing: Bool
    /// The offset just past the tag.
    package let end: Int
    /// Where its attributes stand. They are read again when asked for, which is seldom.
    private let attributes: Range<Int>
    /// Whether some attribute has a value, as the words of `a<b and c>d` do not.
    package let hasValues: Bool
    /// The name as a number, by which its rule is found.
    let key: UInt64

    /// Bounds the work spent on each `<`, which keeps a whole scan linear.
    private static let maximumAttributes = 24

    package init?(in text: ByteView, at start: Int) {
        isClosing = text.at(start + 1) == "/"
        let nameStart = start + (isClosing ? 2 : 1)
        guard text.at(nameStart).isLetter else { return nil }
        let nameEnd = text.skip(from: nameStart) { $0.isLetterOrDigit || $0 == "-" }
        var (index, count, hasValues, followsValue) = (nameEnd, 0, false, false)
        var next = text.skipSpaces(from: index)
        while text.at(next) != ">", !text.has("/>", at: next) {
            guard next > index || followsValue, count < Self.maximumAttributes,
                let attribute = Self.attribute(in: text, at: next)
            else { return nil }
            (index, count, followsValue) = (attribute.end, count + 1, attribute.value != nil)
            (hasValues, next) = (hasValues || followsValue, text.skipSpaces(from: index))
        }
        let name = text.part(nameStart..<nameEnd)
        (end, attributes, self.hasValues) = (next + (text[next] == ">" ? 1 : 2), nameEnd..<index, hasValues)
        (self.name, key) = (name.lowercasedString, Self.key(of: name))
    }

    /// Six bits for each of the first ten characters, which tells apart all names that are no longer.
    static func key(of name: ByteView) -> UInt64 {
        guard name.count <= 10 else { return 0 }
        return name.reduce(0) { $0 << 6 | UInt64($1.isLetter ? $1 & 31 : $1) }
    }

    private static func attribute(in text: ByteView, at start: Int) -> (name: Range<Int>, value: Range<Int>?, end: Int)?
    {
        let nameEnd = text.skip(from: start) { $0.isLetterOrDigit || $0 == "-" || $0 == "_" || $0 == ":" }
        guard nameEnd > start else { return nil }
        let equals = text.skipSpaces(from: nameEnd)
        guard text.at(equals) == "=" else { return (start..<nameEnd, nil, nameEnd) }
        let valueStart = text.skipSpaces(from: equals + 1)
        let quote = text.at(valueStart)
        guard quote == "\"" || quote == "'" else {
            let end = text.skip(from: valueStart) { !$0.isSpace && $0 != ">" && $0 != "<" && $0 != "\"" }
            return (start..<nameEnd, valueStart..<end, end)
        }
        let end = text.skip(from: valueStart + 1) { $0 != quote }
        return end < text.count ? (start..<nameEnd, valueStart + 1..<end, end + 1) : nil
    }

    /// The outer optional is whether the tag has the attribute.
    private func find(_ name: StaticString, in text: ByteView) -> Range<Int>?? {
        var index = attributes.lowerBound
        while index < attributes.upperBound, let found = Self.attribute(in: text, at: text.skipSpaces(from: index)) {
            if text.part(found.name).spells(name) { return .some(found.value) }
            index = found.end
        }
        return nil
    }

    package var isBlock: Bool { AllowList.rule(for: self).map { $0.kind == .block || $0.kind == .rule } ?? false }
    var hasAttributes: Bool { !attributes.isEmpty }

    package func has(_ attribute: StaticString, in text: ByteView) -> Bool { find(attribute, in: text) != nil }
    func range(of attribute: StaticString, in text: ByteView) -> Range<Int>? { find(attribute, in: text) ?? nil }

    /// An attribute's value with its entities decoded.
    package func value(of attribute: StaticString, in text: ByteView) -> String? {
        guard let value = range(of: attribute, in: text).map(text.part) else { return nil }
        return value.firstOffset(of: UInt8(ascii: "&")) == nil
            ? value.string : String.build { Entities.decode(value, into: $0) }
    }
}

extension HTMLTag {
    /// Visits each tag of any HTML, with its offset, passing over comments.
    package static func scan(_ html: ByteView, text: (ByteView) -> Void = { _ in }, tag visit: (HTMLTag, Int) -> Void) {
        var (index, copied) = (0, 0)
        while case let start = html.offset(of: "<", from: index), start < html.count {
            let tag = HTMLTag(in: html, at: start)
            guard tag != nil || html.has("<!--", at: start) else {
                index = start + 1
                continue
            }
            if start > copied { text(html.part(copied..<start)) }
            index = tag?.end ?? html.find("-->", from: start + 2).map { $0 + 3 } ?? html.count
            copied = index
            if let tag { visit(tag, start) }
        }
        if copied < html.count { text(html.part(from: copied)) }
    }

    /// The text between the tags.
    package static func text(of html: ByteView) -> String {
        String.build { output in
            scan(html) {
                Entities.decode($0, into: output)
            } tag: { _, _ in
            }
        }
    }
}
