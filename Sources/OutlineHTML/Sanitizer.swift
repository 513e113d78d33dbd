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
    }

    private static let maximumDepth = 32
    private let writer = CleanTextWriter()
    private var output: ByteBuffer { writer.output }
    @exclusivity(unchecked) private var open: [OpenTag] = []
    private var place = TextPlace.note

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
            if mayHoldComment, text.has("<!--", at: start) {
                let end = text.find("-->", from: start + 2)
                (index, mayHoldComment) = (end.map { $0 + 3 } ?? start, end != nil)
                continue
            }
            if let tag = HTMLTag(in: text, at: start), let rule = AllowList.rules[tag.name] {
                func isClosedLater() -> Bool {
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
        if rule.kind == .lineBreak || rule.kind == .rule { return true }
        let isCapitalLetter = tag.name.utf8.count == 1 && text[start + 1] != text[start + 1].lowercased
        return rule.mayStayOpen && !isCapitalLetter && (rule.kind == .block || !text.at(start - 1).isLetterOrDigit)
    }

    private static func lastEndTags(in text: ByteView) -> [String: Int] {
        var offsets: [String: Int] = [:]
        var index = 0
        while let start = text.find("</", from: index) {
            if let tag = HTMLTag(in: text, at: start), AllowList.rules[tag.name] != nil { offsets[tag.name] = start }
            index = start + 2
        }
        return offsets
    }

    private func isInside(_ element: String) -> Bool { open.contains { $0.element == element } }
    private var innermost: String { open.last { !$0.element.isEmpty }?.element ?? "" }

    private func flush(beforeBlock: Bool = false) {
        if writer.pending.isEmpty { return }
        let isCode = isInside("pre")
        writer.flush(
            isPreformatted: isCode, findsLinks: !isCode && !isInside("a") && !isInside("code"), beforeBlock: beforeBlock
        )
    }

    private func begin(_ tag: HTMLTag, _ rule: AllowList.Rule, in text: ByteView) {
        if rule.kind == .block || rule.kind == .rule {
            beginBlock(tag, rule, in: text)
            return writeAnchor(of: tag, in: text)
        }
        flush()
        let attribute = { (name: StaticString) in tag.value(of: name, in: text)?.squeezed }
        // Browsers ignore tabs and line breaks anywhere in an address.
        let address = { (name: StaticString) in
            tag.value(of: name, in: text).map {
                ($0.utf8.contains { $0 < 32 } ? String(decoding: $0.utf8.filter { $0 >= 32 }, as: UTF8.self) : $0)
                    .trimmed
            }
                ?? ""
        }
        let canNest = open.count < Self.maximumDepth && !AllowList.tableFrames.contains(innermost)
        writeAnchor(of: tag, in: text)
        switch rule.kind {
        case .lineBreak: writer.writeLineBreak()
        case .image, .embed:
            let label = rule.kind == .embed ? "media" : "image"
            writeEmbedded(address("src"), alt: attribute("alt") ?? "", width: attribute("width"), label: label)
            // Words that stand for a picture must not run into the words after it.
            if text.at(tag.end).isLetterOrDigit, output.view.has("</a>", at: output.count - 4) {
                writer.pending.append(" ")
            }
        case .link where canNest:
            if let outer = open.lastIndex(where: { $0.element == "a" }) { close(from: outer) }
            let target = address("href")
            guard !target.isEmpty, target.withBytes(Address.isUsable) else { return }
            push(tag.name, element: "a", attributes: " href=" + CleanHTML.quoted(target))
        case .inline where canNest: push(tag.name, element: rule.element, attributes: rule.attributes)
        case .unwrapped where tag.name == "input":
            if attribute("type") == "checkbox" { writer.pending.append(attribute("checked") == nil ? "☐" : "☑") }
        case .unwrapped where canNest && tag.name == "span":
            let style = attribute("class") ?? ""
            if style == "image" || style == "media" { writer.writePlaceholder(style) }
            let isHighlight = style == "highlight" || style.hasPrefix("colored bc-")
            push("span", element: isHighlight ? "span" : "", attributes: " class=\"highlight\"")
        default: break
        }
    }

    /// Keeps the name by which links may point here, though not as an id, which could clash with a row's.
    private func writeAnchor(of tag: HTMLTag, in text: ByteView) {
        guard tag.hasAttributes, !AllowList.tableFrames.contains(innermost), innermost != "ul", innermost != "ol" else {
            return
        }
        let name =
            tag.value(of: "data-anchor", in: text) ?? tag.value(of: "id", in: text)
            ?? (tag.name == "a" ? tag.value(of: "name", in: text) : nil)
        if let name { writer.writeTag("<span data-anchor=\(CleanHTML.quoted(name))></span>") }
    }

    /// Only an image on the site itself is loaded. Anything else becomes a link to it.
    private func writeEmbedded(_ address: String, alt: String, width: String?, label: String) {
        let isUsable = !address.isEmpty && address.withBytes(Address.isUsable)
        if isUsable, label == "image", address.withBytes(Address.isLocal) {
            let size = width.flatMap { UInt16($0) }.map { " width=\"\($0)\"" } ?? ""
            return writer.writeContent(
                "<img src=\(CleanHTML.quoted(address)) alt=\(CleanHTML.quoted(alt))\(size) loading=\"lazy\">")
        }
        let isLinked = isUsable && !isInside("a")
        if isLinked { push("", element: "a", attributes: " href=" + CleanHTML.quoted(address)) }
        if isUsable { writer.writePlaceholder(label) }
        writer.pending.append(alt)
        flush()
        if isLinked { close(from: open.count - 1) }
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
        let isMisplaced = rule.parents.isEmpty && AllowList.tableFrames.contains(innermost)
        guard !isMisplaced, open.count < Self.maximumDepth else { return writer.separate() }
        if rule.kind == .rule { return writer.writeBlockTag("<hr>") }
        var attributes = rule.attributes
        if tag.name == "p", tag.value(of: "class", in: text) == "subhead" { attributes = " class=\"subhead\"" }
        if tag.name == "ol", let start = tag.value(of: "start", in: text).flatMap({ Int32($0) }) {
            attributes = " start=\"\(start)\""
        }
        if rule.parents == ["tr"], let align = tag.value(of: "align", in: text), align == "right" || align == "center" {
            attributes = " align=\"\(align)\""
        }
        writer.writeBlockTag("<\(rule.element)\(attributes)>")
        open.append(OpenTag(name: tag.name, element: rule.element, isBlock: true))
    }

    private func end(_ name: String, _ rule: AllowList.Rule) {
        flush(beforeBlock: rule.kind == .block)
        if let index = open.lastIndex(where: { $0.name == name }) {
            close(from: index)
        } else if rule.kind == .block {
            writer.separate()
        }
    }

    private func push(_ name: String, element: String, attributes: String) {
        if !element.isEmpty { writer.writeTag("<\(element)\(attributes)>") }
        open.append(OpenTag(name: name, element: element, isBlock: false))
    }

    private func close(from index: Int) {
        while open.count > index {
            let tag = open.removeLast()
            if tag.element.isEmpty { continue }
            tag.isBlock ? writer.writeBlockTag("</\(tag.element)>") : writer.writeEndTag(tag.element)
        }
    }
}
