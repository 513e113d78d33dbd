import OutlineBytes

/// A tag found in text. Anything that is not quite a tag, such as `a<b then c`, is not found, and so stays text.
package struct HTMLTag {
    package let name: String
    package let isClosing: Bool
    /// The offset just past the tag.
    package let end: Int
    private let attributes: [(name: Range<Int>, value: Range<Int>?)]

    /// Bounds the work spent on each `<`, which keeps a whole scan linear.
    private static let maximumAttributes = 24

    package init?(in text: ByteView, at start: Int) {
        isClosing = text.at(start + 1) == "/"
        let nameStart = start + (isClosing ? 2 : 1)
        guard text.at(nameStart).isLetter else { return nil }
        var index = text.skip(from: nameStart) { $0.isLetterOrDigit || $0 == "-" }
        let name = text.part(nameStart..<index)
        var attributes: [(name: Range<Int>, value: Range<Int>?)] = []
        while true {
            let next = text.skipSpaces(from: index)
            if text.at(next) == ">" || text.has("/>", at: next) {
                end = next + (text[next] == ">" ? 1 : 2)
                break
            }
            let nameEnd = text.skip(from: next) { $0.isLetterOrDigit || $0 == "-" || $0 == "_" || $0 == ":" }
            let isSeparated = next > index || attributes.last?.value != nil
            guard isSeparated, nameEnd > next, attributes.count < Self.maximumAttributes else { return nil }
            let equals = text.skipSpaces(from: nameEnd)
            guard text.at(equals) == "=" else {
                attributes.append((next..<nameEnd, nil))
                index = nameEnd
                continue
            }
            let valueStart = text.skipSpaces(from: equals + 1)
            let quote = text.at(valueStart)
            if quote == "\"" || quote == "'" {
                let valueEnd = text.skip(from: valueStart + 1) { $0 != quote }
                guard valueEnd < text.count else { return nil }
                attributes.append((next..<nameEnd, valueStart + 1..<valueEnd))
                index = valueEnd + 1
            } else {
                index = text.skip(from: valueStart) { !$0.isSpace && $0 != ">" && $0 != "<" && $0 != "\"" }
                attributes.append((next..<nameEnd, valueStart..<index))
            }
        }
        self.name = name.lowercasedString
        self.attributes = attributes
    }

    package var isBlock: Bool { AllowList.isBlock(name) }

    /// Whether some attribute has a value, as the words of `a<b and c>d` do not.
    package var hasValues: Bool { attributes.contains { $0.value != nil } }
    var hasAttributes: Bool { !attributes.isEmpty }

    package func has(_ attribute: StaticString, in text: ByteView) -> Bool {
        attributes.contains { text.part($0.name).spells(attribute) }
    }

    func range(of attribute: StaticString, in text: ByteView) -> Range<Int>? {
        attributes.first { text.part($0.name).spells(attribute) }?.value
    }

    /// An attribute's value with its entities decoded.
    package func value(of attribute: StaticString, in text: ByteView) -> String? {
        range(of: attribute, in: text).map { range in String.build { Entities.decode(text.part(range), into: $0) } }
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
