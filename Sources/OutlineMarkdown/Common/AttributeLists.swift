import OutlineBytes
import OutlineCmark

/// `{ #id .class name="value" }`, as Python-Markdown, pandoc and mdBook write it, and the settings after a fence.
struct AttributeList {
    private(set) var pairs: [(name: String, value: String)] = []
    /// Words that are neither an id, a class nor a pair.
    private(set) var words: [String] = []

    init(_ text: ByteView) {
        var index = text.skipSpaces(from: 0)
        while index < text.count {
            var end = text.skip(from: index) { !$0.isSpace && $0 != "=" }
            let word = text.part(index..<end)
            if text.at(end) == "=" {
                let quote = text.at(end + 1) == "\"" || text.at(end + 1) == "'" ? text[end + 1] : nil
                let start = end + (quote == nil ? 1 : 2)
                end = text.skip(from: start) { quote == nil ? !$0.isSpace : $0 != quote }
                pairs.append((word.string, text.part(start..<end).string))
                end += 1
            } else if word.count > 1, word[0] == "#" || word[0] == "." {
                pairs.append((word[0] == "#" ? "id" : "class", word.part(from: 1).string.filter { $0 != "\\" }))
            } else {
                words.append(word.string)
            }
            index = text.skipSpaces(from: min(end, text.count))
        }
    }

    subscript(name: String) -> String? { pairs.last { $0.name == name }?.value }

    func apply(to node: Node) {
        for (name, value) in words.map({ ($0, "") }) + pairs where Self.isName(name) {
            node[name] = name == "class" ? [node[name], value].compactMap(\.self).joined(separator: " ") : value
        }
    }

    private static func isName(_ word: String) -> Bool {
        word.utf8.first?.isLetter == true && word.utf8.allSatisfy { $0.isLetterOrDigit || $0 == "-" || $0 == "_" }
    }

    /// The list that starts at a place, as a marker that shows as it was written unless a pass finds it a use.
    /// - Parameter takesAnyName: whether names alone make a list, as in `{ data-zoom }`. Prose has such braces too.
    static func marker(at place: InlinePlace, takesAnyName: Bool = false) -> (node: Node, end: Int)? {
        guard place.rest.has("{"), case let rest = place.rest.upTo(1000).line(),
            let close = rest.firstOffset(of: UInt8(ascii: "}"))
        else { return nil }
        let marker = Node.marker("attributes", text: rest.part(0..<close + 1).string)
        guard let list = marker.attributeList else { return nil }
        let (before, end) = (place.text.at(place.offset - 1), place.offset + close + 1)
        let mayHaveOwner = ")]*_`>".utf8.contains(before) || (before.isSpace && end == place.text.count)
        let isNames = takesAnyName && mayHaveOwner && !list.words.isEmpty && list.words.allSatisfy(isName)
        return !list.pairs.isEmpty || list.words.contains(where: switches.contains) || isNames ? (marker, end) : nil
    }

    private static let switches = ["download", "data-preview", "data-search-exclude", "hidden", "markdown", "open"]
}

extension Node {
    var attributeList: AttributeList? {
        guard isMarker("attributes") else { return nil }
        return text.withBytes { AttributeList($0.part(($0.at(1) == ":" ? 2 : 1)..<$0.count - 1)) }
    }

    var isUnsearched: Bool { self["data-search-exclude"] != nil }

    /// Applies the list that ends a heading, paragraph or cell, and removes it.
    func takeLastAttributeList(if isWanted: (AttributeList) -> Bool = { _ in true }) {
        guard let marker = children.last, let list = marker.attributeList, isWanted(list) else { return }
        list.apply(to: self)
        // In the plainest form the id has always been the author's, so there is no other to keep.
        let source = marker.text == "{#\(list["id"] ?? "")}" ? nil : marker.html
        marker.become(.text(""))
        marker.stableIDText = source
        if let text = children.dropLast().last, text.kind == .text {
            text.text = text.text.withBytes { $0.part(0..<($0.lastIndex { !$0.isSpace }.map { $0 + 1 } ?? 0)).string }
            marker.stableIDText = source.map { " " + $0 }
        }
    }
}

extension Extension {
    /// `## Setup {#install}`, also with spaces or a colon inside the braces.
    static let headingIDs = Extension(
        signs: ["{#", "{ #", "{:", "{.", "{ ."],
        inline: { place, _ in
            AttributeList.marker(at: place).flatMap { $0.end == place.text.count && place.offset > 0 ? $0 : nil }
        },
        tree: { root, parser in
            root.forEachBlock { node in
                guard node.headingLevel != nil else { return }
                node.takeLastAttributeList { $0.words.isEmpty && ($0["id"] != nil || !parser.dialect.isDefault) }
            }
        })
}
