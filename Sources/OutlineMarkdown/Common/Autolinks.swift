import OutlineBytes
import OutlineCmark
import OutlineHTML

extension Extension {
    /// Keeps the signs in `https://example.org/_a_/~b~` from being read as formatting. The sanitizer links it.
    static let bareAddresses = Extension(
        signs: ["://"],
        inline: { place, _ in
            guard place.rest.has("://"), !place.isInBrackets else { return nil }
            let start = place.offset - (place.text.has("https", at: place.offset - 5) ? 5 : 4)
            guard start >= 0, var end = Address.endOfBareURL(in: place.text, at: start) else { return nil }
            // An escape or an entity is the parser's to read, and a closing mark belongs to the text around.
            end = min(end, place.text.skip(from: place.offset) { $0 != "\\" && $0 != "&" && $0 != "*" && $0 > 32 })
            while "_~=^".utf8.contains(place.text[end - 1]) { end -= 1 }
            return (.text(place.text.part(place.offset..<end).string), end)
        })

    static let emailAddresses = Extension(
        signs: ["@"],
        tree: { root, _ in
            root.replaceInText { text in
                var (found, index) = ([(Range<Int>, Node)](), 0)
                while case let mark = text.offset(of: "@", from: index), mark < text.count {
                    let range = emailAddress(around: mark, in: text, from: index)
                    index = range?.upperBound ?? mark + 1
                    guard let address = range.map({ text.part($0).string }) else { continue }
                    found.append((range!, .inline("a", ["href": "mailto:" + address], [.text(address)])))
                }
                return found
            }
        })

    private static func emailAddress(around mark: Int, in text: ByteView, from first: Int) -> Range<Int>? {
        var start = mark
        while start > first, text[start - 1].isLetterOrDigit || ".-_+".utf8.contains(text[start - 1]) { start -= 1 }
        var end = text.skip(from: mark + 1) { $0.isLetterOrDigit || $0 == "." || $0 == "-" || $0 == "_" }
        while text[end - 1] == "." { end -= 1 }
        // Not part of a URL or of `git@host:path`, and not a version, as in `tool@1.2`.
        let isInAddress = "/:".utf8.contains(text.at(start - 1)) || (text.at(end) == ":" && text.at(end + 1) > 32)
        guard start < mark, !isInAddress, text.at(end) != "@", text[end - 1].isLetter,
            text.part(mark..<end).dropFirst(2).contains(UInt8(ascii: "."))
        else { return nil }
        return start..<end
    }
}

extension Node {
    /// Replaces stretches of running text, which is all text but that of code, links and images.
    /// - Parameter find: gives the stretches in order, each with the node for it.
    func replaceInText(_ find: (ByteView) -> [(Range<Int>, Node)]) {
        var parents: [Node] = []
        walk { node in
            guard !node.children.isEmpty, !Self.literalElements.contains(node.name) else { return false }
            if node.children.contains(where: { $0.kind == .text }) { parents.append(node) }
            return true
        }
        for parent in parents {
            var isInRawLink = false
            var replacements: [Int: [Node]] = [:]
            for (index, child) in parent.children.enumerated() {
                if child.kind == .html {
                    isInRawLink = child.text.withBytes {
                        $0.has("<a ") || $0.has("<code") || (isInRawLink && !$0.has("</a>") && !$0.has("</code"))
                    }
                }
                guard child.kind == .text, child.stableIDText == nil, !isInRawLink else { continue }
                child.text.withBytes { text in
                    var (nodes, copied) = ([Node](), 0)
                    for (range, node) in find(text) {
                        node.line = child.line
                        nodes += [.text(text.part(copied..<range.lowerBound).string), node]
                        copied = range.upperBound
                    }
                    if !nodes.isEmpty { replacements[index] = nodes + [.text(text.part(from: copied).string)] }
                }
            }
            guard !replacements.isEmpty else { continue }
            parent.children = parent.children.enumerated().flatMap { replacements[$0] ?? [$1] }
        }
    }

    private static let literalElements = ["code", "a", "img", "kbd", "abbr"]
}
