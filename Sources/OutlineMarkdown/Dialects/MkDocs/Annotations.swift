import OutlineBytes
import OutlineCmark

extension Extension {
    /// Material's `# (1)!` in code, or `(1)` in a block of the class `annotate`, with a numbered list after it.
    /// - Parameter inAllCode: whether code needs no such class.
    static func annotations(inAllCode: Bool) -> Extension {
        Extension(
            signs: ["(1)"],
            tree: { root, _ in
                var count = 0
                root.forEachBlock { parent in
                    for (block, list) in zip(parent.children, parent.children.dropFirst()) where list.isElement("ol") {
                        let isCode = block.isMarker("code")
                        let classes =
                            isCode ? CodeBlock(block).settings.pairs.map(\.value) : block["class"]?.words ?? []
                        guard classes.contains("annotate") || (isCode && inAllCode) else { continue }
                        let notes = Annotations(name: "annotation-\(count + 1)", count: list.children.count)
                        guard isCode ? notes.mark(code: block) : notes.mark(text: block) else { continue }
                        count += 1
                        list["class"] = "annotations"
                        for (index, item) in list.children.enumerated() { item["id"] = "\(notes.name)-\(index + 1)" }
                    }
                }
            })
    }
}

/// The notes of one block.
struct Annotations {
    /// In code, this plus a note's number stands for it until the code is coloured. They are for private use.
    private static let firstStandIn: UInt32 = 0x10FF00
    private static let comments = [
        "#": "", "//": "", "--": "", ";": "", "%": "", "/*": "*/", "<!--": "-->", "{#": "#}",
    ]

    let name: String
    let count: Int

    private func link(to number: Int) -> Node {
        .inline("a", ["class": "annotation", "href": "#\(name)-\(number)", "title": String(number)])
    }

    /// Each `(N)` that has a note, with any `!` after it.
    private func markers(in text: ByteView) -> [(range: Range<Int>, number: Int)] {
        text.indices.filter { text[$0] == "(" }.compactMap { start in
            let end = text.skip(from: start + 1, while: \.isDigit)
            guard text.at(end) == ")", let number = Int(text.part(start + 1..<end).string),
                (1...min(count, 99)).contains(number)
            else { return nil }
            return (start..<end + (text.at(end + 1) == "!" ? 2 : 1), number)
        }
    }

    fileprivate func mark(text block: Node) -> Bool {
        var hasAny = false
        block.replaceInText { text in
            let found = markers(in: text).map { ($0.range, link(to: $0.number)) }
            hasAny = hasAny || !found.isEmpty
            return found
        }
        return hasAny
    }

    fileprivate func mark(code: Node) -> Bool {
        let marked = code.text.pieces(between: "\n").map { $0.withBytes(marking) }.joined(separator: "\n")
        guard marked != code.text else { return false }
        (code.text, code["_annotations"]) = (marked, name)
        return true
    }

    /// Only a comment holds markers, and `f(1)` in one is none. With a `!`, a comment that has nothing else goes.
    private func marking(_ line: ByteView) -> String {
        var (marked, copied) = ("", 0)
        for (range, number) in markers(in: line) where !line.at(range.lowerBound - 1).isLetterOrDigit {
            let (before, after) = (line.upTo(range.lowerBound).string, line.part(from: range.upperBound).string.trimmed)
            guard Self.comments.keys.contains(where: before.holds) else { continue }
            let standIn = String(Unicode.Scalar(Self.firstStandIn + UInt32(number))!)
            let openers = Self.comments.filter { before.trimmed.hasSuffix($0) && after == $1 }.keys
            if copied == 0, line[range.upperBound - 1] == "!", let opener = openers.max(by: { $0.count < $1.count }) {
                return before.pieces(between: opener).dropLast().joined(separator: opener) + standIn
            }
            (marked, copied) = (marked + line.part(copied..<range.lowerBound).string + standIn, range.upperBound)
        }
        return marked + line.part(from: copied).string
    }

    /// The HTML of code, with a link for each stand-in.
    func linking(_ html: String) -> String {
        String.build { output in
            for scalar in html.unicodeScalars {
                let number = Int(scalar.value) - Int(Self.firstStandIn)
                if (1...count).contains(number) {
                    output.append(link(to: number).html)
                } else {
                    output.append(scalar: scalar)
                }
            }
        }
    }
}
