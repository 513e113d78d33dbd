import OutlineBytes
import OutlineCmark
import OutlineHTML

/// How a generator turns a heading's text into its anchor.
package struct AnchorStyle: Sendable {
    package let name: @Sendable (String) -> String
    /// What stands between a name that is taken and its number.
    var separator = "-"
    var numbersEmptyNames = false
    /// The words of a heading that its name is made from.
    var words: @Sendable (Node) -> String = { $0.textContent.trimmed }

    /// GitHub's, which Docusaurus and Foam share.
    package static let gitHub = AnchorStyle { text in
        if text.withBytes(\.isASCII) { return text.withBytes(gitHubName(ofASCII:)) }
        return gitHubName(keepingCaseOf: text.lowercased())
    }

    static func gitHubName(keepingCaseOf text: String) -> String {
        text.keeping { scalar in
            if scalar == " " { return "-" }
            if scalar.isASCII {
                return UInt8(scalar.value).isLetterOrDigit || scalar == "-" || scalar == "_" ? scalar : nil
            }
            let categories: [Unicode.GeneralCategory] = [
                .nonspacingMark, .spacingMark, .enclosingMark, .decimalNumber, .connectorPunctuation,
            ]
            return scalar.properties.isAlphabetic || categories.contains(scalar.properties.generalCategory)
                ? scalar : nil
        }
    }

    private static func gitHubName(ofASCII text: ByteView) -> String {
        String(unsafeUninitializedCapacity: text.count) { name in
            var length = 0
            let kept = keptInNames
            for byte in text {
                name[length] = byte == " " ? UInt8(ascii: "-") : byte.lowercased
                length += kept.contains(byte) ? 1 : 0
            }
            return length
        }
    }

    private static let keptInNames = ByteSet { $0.isLetterOrDigit || " -_".utf8.contains($0) }
}

/// Hands out anchors, numbering a name past those already taken.
package struct AnchorNames {
    private let style: AnchorStyle
    private var lastNumbers = [String: Int](minimumCapacity: 24)

    package init(_ style: AnchorStyle, taken: [String] = []) {
        self.style = style
        for name in taken + (style.numbersEmptyNames ? [""] : []) { lastNumbers[name] = 0 }
    }

    package mutating func next(for text: String) -> String {
        let stem = style.name(text)
        var name = stem
        while let last = lastNumbers.updateValue(0, forKey: name) {
            lastNumbers[name] = last
            lastNumbers[stem]! += 1
            name = "\(stem)\(style.separator)\(lastNumbers[stem]!)"
        }
        return name
    }
}

extension MarkdownParser {
    /// Gives every heading its anchor as `id`, and as `_id` too where that is to be its row's id.
    func nameHeadings(in root: Node) {
        for node in root.children where node.kind == .html { node.becomeHeadingIfOne() }
        var headings: [Node] = []
        root.forEachBlock { if $0.headingLevel != nil, $0["_embedded"] == nil { headings.append($0) } }
        var names = AnchorNames(dialect.anchors, taken: dialect.isDefault ? [] : headings.compactMap { $0["id"] })
        lazy var rows = Set(root.children.map(ObjectIdentifier.init))
        for heading in headings {
            let own = heading["id"]
            if dialect.isDefault {
                // GitHub knows no ids, and links that were tried there use its names.
                let name = names.next(for: heading.textContent).nonEmpty
                (heading["_id"], heading["id"]) = (own, name)
                if let own, !rows.contains(ObjectIdentifier(heading)) { heading.children.insert(.anchor(own), at: 0) }
            } else {
                let name = own ?? names.next(for: dialect.anchors.words(heading)).nonEmpty
                (heading["_id"], heading["id"]) = (name, name)
            }
        }
    }
}

extension Node {
    static func anchor(_ name: String) -> Node { .inline("span", ["id": name]) }

    /// A block that is one HTML heading and nothing else, as a centred title often is.
    fileprivate func becomeHeadingIfOne() {
        let level = text.withBytes { html -> Int? in
            let html = html.trimmed
            guard html.has("<h"), (49...54).contains(html.at(2)), html.find("</h") == html.count - 5 else { return nil }
            return Int(html[2]) - 48
        }
        guard let level else { return }
        let content = Node.html(text)
        content.line = line
        become(.block("h\(level)", [:], [content]))
    }

    /// As a browser's `textContent`: the words of raw HTML too, and none for an image.
    var textContent: String { words(withFootnotes: true) }

    /// What a heading calls its page: its words without badges or footnotes, or else what its logo says.
    var headingName: String {
        if let words = words(withFootnotes: false).squeezed.nonEmpty { return words }
        var alternatives: [String] = []
        html.withBytes { html in
            HTMLTag.scan(html) { tag, _ in alternatives += tag.value(of: "alt", in: html).map { [$0.squeezed] } ?? [] }
        }
        return alternatives.first { !$0.isEmpty } ?? ""
    }

    private func words(withFootnotes: Bool) -> String {
        if headingLevel != nil, let onlyText { return onlyText }
        var words = ""
        walk { node in
            switch node.kind {
            case .text, .marker: words += node.text
            case .html: words += node.text.withBytes(HTMLTag.text)
            case .element: break
            }
            return node.name != "img" && (withFootnotes || node["class"] != "footnote-ref")
        }
        return words
    }
}

extension String {
    /// The text with each scalar replaced or dropped.
    func keeping(_ change: (Unicode.Scalar) -> Unicode.Scalar?) -> String {
        String.build { output in
            for scalar in unicodeScalars { if let kept = change(scalar) { output.append(scalar: kept) } }
        }
    }
}
