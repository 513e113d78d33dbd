import OutlineBytes

/// Turns text into clean HTML, the only form in which an author's markup reaches a page.
///
/// Clean HTML is balanced, uses only the allow-list, holds no raw tab or line break, and has no entity but `&amp;`,
/// `&lt;`, `&gt;`, `&quot;`, `&#9;` and `&#10;`. Cleaning it again changes nothing.
package final class Sanitizer {
    private struct OpenTag {
        let name: String
        /// Empty if no element was written.
        let element: String
        let isBlock: Bool
        /// As they were before it.
        let outside: Surroundings
    }

    private static let maximumDepth = 32
    package var policy = HTMLPolicy()
    let writer = CleanTextWriter()
    private var output: ByteBuffer { writer.output }
    private var open: [OpenTag] = []
    private(set) var surroundings = Surroundings()
    private var place = TextPlace.note
    /// The names of lists and tables, which wait for a place where an element may stand.
    private var owedAnchors: [String] = []

    /// What was private in the addresses cleaned so far. The caller reports and clears it.
    package var findings: [AddressFinding] {
        get { writer.findings }
        set { writer.findings = newValue }
    }

    package init() {}

    /// The result is valid until the next call.
    package func clean(_ text: ByteView, as syntax: TextSyntax, place: TextPlace) -> ByteView {
        self.place = place
        writer.start(collapsingSpace: syntax == .flowingHTML)
        if syntax == .plain {
            writer.pending.append(text)
        } else {
            readMarkup(text, isFlowing: syntax == .flowingHTML)
        }
        flush(beforeBlock: true)
        close(from: 0)
        writeOwedAnchors()
        writer.dropTrailingSpace()
        return output.view
    }

    private func readMarkup(_ text: ByteView, isFlowing: Bool) {
        var lastEndTags: [String: Int]?
        var mayHoldComment = isFlowing
        var index = 0
        while index < text.count {
            let start = text.offset(of: "<", from: index)
            Entities.decode(text.part(index..<start), into: writer.pending)
            guard start < text.count else { return }
            if surroundings.contains(.preformatted), let end = copyToken(in: text, at: start) {
                index = end
                continue
            }
            if mayHoldComment, text.has("<!--", at: start) {
                let end = text.find("-->", from: start + 2)
                (index, mayHoldComment) = (end.map { $0 + 3 } ?? start, end != nil)
                continue
            }
            if let tag = HTMLTag(in: text, at: start), let rule = AllowList.rule(for: tag),
                isFlowing || !rule.isForPagesOnly
            {
                func isClosedLater() -> Bool {
                    // Nearly always, the next tag is its end.
                    let next = text.upTo(tag.end + 500).offset(of: "<", from: tag.end)
                    if text.has("</", at: next), HTMLTag(in: text, at: next)?.key == tag.key { return true }
                    if lastEndTags == nil { lastEndTags = Self.lastEndTags(in: text) }
                    return lastEndTags![tag.name] ?? 0 > start
                }
                // Markdown's lists can part a block from its end tag.
                let isPageBlock = isFlowing && rule.kind == .block && !text.at(start - 1).isLetterOrDigit
                if tag.isClosing || isPageBlock || Self.standsAlone(tag, rule, in: text, at: start) || isClosedLater() {
                    tag.isClosing ? end(tag.name, rule) : begin(tag, rule, in: text)
                    index = tag.end
                    continue
                }
            }
            writer.pending.append(UInt8(ascii: "<"))
            index = start + 1
        }
    }

    /// Whether a tag that is never closed is still meant as markup, unlike `Box<B>` or `a<b and c>d`.
    private static func standsAlone(_ tag: HTMLTag, _ rule: AllowList.Rule, in text: ByteView, at start: Int) -> Bool {
        if tag.hasAttributes { return tag.hasValues }
        if rule.kind == .lineBreak || rule.kind == .rule || rule.kind == .dropped { return true }
        let isCapitalLetter = tag.name.utf8.count == 1 && text[start + 1] != text[start + 1].lowercased
        return rule.mayStayOpen && !isCapitalLetter && (rule.kind == .block || !text.at(start - 1).isLetterOrDigit)
    }

    private static func lastEndTags(in text: ByteView) -> [String: Int] {
        var offsets: [String: Int] = [:]
        var index = 0
        while let start = text.find("</", from: index) {
            if let tag = HTMLTag(in: text, at: start), AllowList.rule(for: tag) != nil { offsets[tag.name] = start }
            index = start + 2
        }
        return offsets
    }

    /// Most tags of a page are the highlighter's, which need none of the care below.
    /// - Returns: the offset past a whole `<span class="hl-word">text</span>`.
    private func copyToken(in text: ByteView, at start: Int) -> Int? {
        let opening: StaticString = "<span class=\"hl-"
        guard text.has(opening, at: start), open.count < Self.maximumDepth, !surroundings.contains(.frame) else {
            return nil
        }
        let quote = text.skip(from: start + opening.utf8CodeUnitCount, while: \.isLetter)
        guard text.has("\">", at: quote), case let end = text.offset(of: "<", from: quote), text.has("</span>", at: end)
        else { return nil }
        flush()
        writer.writeTag("<span class=\"")
        output.append(text.part(start + opening.utf8CodeUnitCount - 3..<quote + 2))
        Entities.decode(text.part(quote + 2..<end), into: writer.pending)
        flush()
        output.append("</span>")
        return end + 7
    }

    func flush(beforeBlock: Bool = false) {
        if writer.pending.isEmpty { return }
        if !surroundings.contains(.code) { writer.dropCredentials() }
        writer.flush(
            isPreformatted: surroundings.contains(.preformatted),
            findsLinks: surroundings.isDisjoint(with: [.code, .link]),
            beforeBlock: beforeBlock)
    }

    private func begin(_ tag: HTMLTag, _ rule: AllowList.Rule, in text: ByteView) {
        if rule.kind == .block || rule.kind == .rule {
            beginBlock(tag, rule, in: text)
            return writeAnchor(of: tag, in: text)
        }
        flush()
        let canNest = open.count < Self.maximumDepth && !surroundings.contains(.tableFrame)
        writeAnchor(of: tag, in: text)
        switch rule.kind {
        case .lineBreak: writer.writeLineBreak()
        case .image, .embed: writeMedia(tag, in: text, isImage: rule.kind == .image)
        case .source: writeSource(tag, in: text)
        case .link where canNest:
            if surroundings.contains(.link), let outer = open.lastIndex(where: { $0.element == "a" }) {
                close(from: outer)
            }
            let target = address("href", of: tag, in: text)
            guard
                target.isEmpty ? tag.has("href", in: text) && writer.collapsesSpace : target.withBytes(Address.isUsable)
            else { return }
            let others = kept(of: tag, in: text).written(for: "a")
            push(tag.name, element: "a", attributes: " href=" + CleanHTML.quoted(target) + others)
        case .inline where canNest:
            let attributes =
                rule.attributes.isEmpty ? kept(of: tag, in: text).written(for: rule.element) : rule.attributes
            push(tag.name, element: rule.element, attributes: attributes)
        case .unwrapped where tag.name == "input":
            guard tag.value(of: "type", in: text)?.lowercased() == "checkbox" else { return }
            writer.pending.append(tag.has("checked", in: text) ? "☑" : "☐")
        case .unwrapped where canNest && tag.name == "span":
            let style = tag.value(of: "class", in: text) ?? ""
            if style == "image" || style == "media" { writer.writePlaceholder(style) }
            let isHighlight = style == "highlight" || style.hasPrefix("colored bc-")
            let attributes = isHighlight ? " class=\"highlight\"" : kept(of: tag, in: text).written(for: "span")
            push("span", element: attributes.isEmpty ? "" : "span", attributes: attributes)
        default: break
        }
    }

    func kept(of tag: HTMLTag, in text: ByteView) -> KeptAttributes {
        KeptAttributes(tag: tag, text: text, policy: policy)
    }

    /// Browsers ignore tabs and line breaks anywhere in an address.
    func address(_ name: StaticString, of tag: HTMLTag, in text: ByteView, warnsOfSecrets: Bool = true) -> String {
        guard var address = tag.value(of: name, in: text) else { return "" }
        if address.utf8.contains(where: { $0 <= 32 }) {
            address = String(decoding: address.utf8.filter { $0 >= 32 }, as: UTF8.self).trimmed
        }
        return writer.cleaned(address: address, warnsOfSecrets: warnsOfSecrets)
    }

    /// Keeps the name by which links may point here. Its page makes it an id, unless a row has that one.
    private func writeAnchor(of tag: HTMLTag, in text: ByteView) {
        if tag.hasAttributes,
            let name = tag.value(of: "data-anchor", in: text) ?? tag.value(of: "id", in: text)
                ?? (tag.name == "a" ? tag.value(of: "name", in: text) : nil)
        {
            owedAnchors.append(name)
        }
        if !owedAnchors.isEmpty, !surroundings.contains(.frame) { writeOwedAnchors() }
    }

    private func writeOwedAnchors() {
        while !owedAnchors.isEmpty { writer.writeTag(CleanHTML.anchor(owedAnchors.removeFirst())) }
    }

    private func beginBlock(_ tag: HTMLTag, _ rule: AllowList.Rule, in text: ByteView) {
        flush(beforeBlock: true)
        guard place == .note else { return writer.separate() }
        var rule = rule
        if !rule.parents.isEmpty {
            if let parent = open.lastIndex(where: { rule.parents.contains($0.element) }) {
                close(from: parent + 1)
            } else {
                rule = AllowList.rules["p"]!
            }
        }
        // A browser would close a paragraph here itself, and formatting cannot hold a block.
        while let last = open.last, !last.isBlock || last.element == "p" { close(from: open.count - 1) }
        let isMisplaced = rule.parents.isEmpty && surroundings.contains(.tableFrame)
        guard !isMisplaced, open.count < Self.maximumDepth else { return writer.separate() }
        if rule.kind == .rule { return writer.writeBlockTag("<hr>") }
        let isHeading = rule.attributes == AllowList.subhead
        let own = kept(of: tag, in: text)
        let attributes = (isHeading ? own.searchMark : own.written(for: rule.element)) + rule.attributes
        // A bare `div` says no more than a paragraph does.
        if rule.element == "div", attributes.isEmpty { rule.element = "p" }
        writer.writeBlockTag("<" + rule.element + attributes + ">")
        enter(tag.name, element: rule.element, isBlock: true)
    }

    private func end(_ name: String, _ rule: AllowList.Rule) {
        flush(beforeBlock: rule.kind == .block)
        if let index = open.lastIndex(where: { $0.name == name }) {
            close(from: index)
        } else if rule.kind == .block {
            writer.separate()
        }
    }

    func push(_ name: String, element: String, attributes: String) {
        if !element.isEmpty {
            writer.writeTag("<")
            output.append(element)
            output.append(attributes)
            output.append(UInt8(ascii: ">"))
        }
        enter(name, element: element, isBlock: false)
    }

    private func enter(_ name: String, element: String, isBlock: Bool) {
        open.append(OpenTag(name: name, element: element, isBlock: isBlock, outside: surroundings))
        surroundings = surroundings.entering(element)
    }

    func closeInnermost() { close(from: open.count - 1) }

    private func close(from index: Int) {
        while open.count > index {
            let tag = open.removeLast()
            // Only the summary must come first in its `details`.
            surroundings = tag.element == "summary" ? tag.outside.subtracting(.frame) : tag.outside
            if tag.element.isEmpty { continue }
            tag.isBlock ? writer.writeBlockTag("</" + tag.element + ">") : writer.writeEndTag(tag.element)
        }
    }
}
