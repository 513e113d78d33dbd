import OutlineBytes
import OutlineHTML

/// Turns a page's clean HTML into Markdown for programs to read. Unlike an export, it need not read back as the same rows.
package struct MarkdownWriter {
    private struct Element {
        let name: String
        var text = ""
        /// A link's address, a list's next number, or the language of code.
        var detail = ""
        var number = 1
        var cellCount = 0
        var isCode = false
    }

    private static let marks = ["b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~"]
    private static let special = Escaping(["\\": "\\\\", "`": "\\`", "*": "\\*", "[": "\\[", "<": "\\<"])
    /// Lists that lie deeper are written without more indentation, which would grow with the square of their depth.
    private static let deepest = 64

    private var open = [Element(name: "")]

    package static func markdown(of html: String) -> String {
        var writer = MarkdownWriter()
        html.withBytes { html in
            var index = 0
            while index < html.count {
                let start = html.offset(of: "<", from: index)
                writer.addText(String.build { Entities.decode(html.part(index..<start), into: $0) })
                index = HTMLTag(in: html, at: start).map { writer.add($0, in: html) } ?? start + 1
            }
        }
        while writer.open.count > 1 { writer.close() }
        return writer.open[0].text.trimmed
    }

    private var top: Element {
        get { open[open.count - 1] }
        _modify { yield &open[open.count - 1] }
    }

    private mutating func addText(_ text: String) { top.text += top.isCode ? text : Self.special(text) }

    private mutating func addBlock(_ block: String, isTight: Bool = false) {
        guard !block.isEmpty else { return }
        top.text += (top.text.isEmpty ? "" : isTight ? "\n" : "\n\n") + block
    }

    /// - Returns: the offset past what it has read.
    private mutating func add(_ tag: HTMLTag, in html: ByteView) -> Int {
        switch tag.name {
        case _ where tag.isClosing: if open.count > 1, top.name == tag.name { close() }
        case "br": top.text += top.isCode ? "\n" : "\\\n"
        case "hr": addBlock("---")
        case "source", "span": break
        case "img":
            top.text +=
                "![\(Self.special(tag.value(of: "alt", in: html) ?? ""))](<\(tag.value(of: "src", in: html) ?? "")>)"
        case "math":
            top.text += Export.withDollars(tag.value(of: "alttext", in: html) ?? "")
            return html.find("</math>", from: tag.end) ?? html.count
        case "svg":
            let end = html.find("</svg>", from: tag.end) ?? html.count
            addText(HTMLTag.text(of: html.part(tag.end..<end)).squeezed)
            return end
        default:
            var element = Element(name: tag.name, isCode: top.isCode || tag.name == "pre" || tag.name == "code")
            let classes = tag.value(of: "class", in: html) ?? ""
            element.detail = tag.value(of: "href", in: html) ?? classes
            element.number = tag.value(of: "start", in: html).flatMap { Int($0) } ?? 1
            if top.name == "pre", let language = classes.after(prefix: "language-") { top.detail = language }
            open.append(element)
        }
        return tag.end
    }

    private mutating func close() {
        let element = open.removeLast()
        let text = element.isCode ? element.text : element.text.trimmed
        func indented(by margin: String) -> String {
            open.count > Self.deepest
                ? text
                : text.pieces(between: "\n").map { $0.isEmpty ? margin.trimmed : margin + $0 }.joined(separator: "\n")
        }
        func fence(atLeast least: Int) -> String {
            String(repeating: "`", count: max(least, (text.split { $0 != "`" }.map(\.count).max() ?? 0) + 1))
        }
        switch element.name {
        case _ where top.isCode: top.text += text
        case "pre":
            addBlock(
                "\(fence(atLeast: 3))\(element.detail.words.first ?? "")\n\(text.before(suffix: "\n") ?? text)\n\(fence(atLeast: 3))"
            )
        case "code": top.text += text.holds("`") ? "\(fence(atLeast: 2)) \(text) \(fence(atLeast: 2))" : "`\(text)`"
        case "a":
            top.text +=
                text.isEmpty
                ? ""
                : "[\(text)](\(element.detail.contains { "() ".contains($0) } ? "<\(element.detail)>" : element.detail))"
        case "h1", "h2", "h3", "h4", "h5", "h6":
            addBlock(String(repeating: "#", count: Int(element.name.suffix(1)) ?? 2) + " " + text)
        case "li":
            let marker = top.name == "ol" ? "\(top.number). " : "- "
            top.number += 1
            addBlock(marker + indented(by: String(repeating: " ", count: marker.count)).trimmed, isTight: true)
        case "ul", "ol": addBlock(text, isTight: top.name == "li" && !top.text.holds("\n\n"))
        case "td", "th":
            top.text += " " + text.replacingEach("\\\n", with: "<br>").squeezed.replacingEach("|", with: "\\|") + " |"
            top.cellCount += 1
        case "tr":
            let isFirst = open.suffix(2).allSatisfy { $0.name != "table" && $0.name != top.name || $0.text.isEmpty }
            addBlock(
                "| " + text + (isFirst ? "\n|" + String(repeating: " --- |", count: element.cellCount) : ""),
                isTight: true)
        case "thead", "tbody", "tfoot": addBlock(text, isTight: true)
        case "summary", "dt", "figcaption": addBlock(text.isEmpty ? "" : "**\(text)**")
        case "p" where ["admonition-title", "tab-label"].contains(element.detail): addBlock("**\(text)**")
        case let name where name == "blockquote" || element.detail.words.contains("admonition"):
            addBlock(indented(by: "> "))
        case let name where AllowList.isBlock(name): addBlock(text)
        case let name:
            top.text +=
                Self.marks[name].map {
                    text.isEmpty ? element.text : element.text.replacingEach(text, with: $0 + text + $0)
                } ?? element.text
        }
    }
}
