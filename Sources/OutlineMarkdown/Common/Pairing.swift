import OutlineBytes
import OutlineCmark

/// Containers that one line opens and another closes, such as `:::note` and `:::`. The parser sees each line as a
/// leaf, and a pass then gathers what lies between them.
extension Node {
    /// - Parameter family: the closers that may end it. Its `text` is what showed on the line.
    static func opener(_ family: String, text: String) -> Node {
        let node = marker("open", text: text)
        node["_family"] = family
        return node
    }

    static func closer(_ family: String, text: String) -> Node {
        let node = marker("close", text: text)
        node["_family"] = family
        return node
    }

    /// Replaces each opener and the blocks up to its closer, or to the end of its parent, with what `make` gives.
    /// - Parameter prefix: how the families that this pass owns start.
    func pairBlocks(prefix: String, make: (_ opener: Node, _ body: [Node]) -> [Node]) {
        func family(_ node: Node, _ name: String) -> String? {
            node.isMarker(name) && node.isBlock ? node["_family"].flatMap { $0.hasPrefix(prefix) ? $0 : nil } : nil
        }
        var parents: [Node] = []
        forEachBlock { if $0.children.first?.isBlock == true { parents.append($0) } }
        // A closer that is indented under a list item ends something outside the list.
        var escaped: [ObjectIdentifier: [Node]] = [:]
        for parent in parents.reversed() {
            let blocks = parent.children.flatMap { [$0] + (escaped.removeValue(forKey: ObjectIdentifier($0)) ?? []) }
            var (kept, open, counts) = ([Node](), [Int](), [String: Int]())
            func closeInnermost() -> String {
                let start = open.removeLast()
                let (opener, name) = (kept[start], kept[start]["_family"]!)
                let made = make(opener, Array(kept[(start + 1)...]))
                for node in made where node.line == 0 { node.line = opener.line }
                kept.replaceSubrange(start..., with: made)
                counts[name]! -= 1
                return name
            }
            for block in blocks {
                if let name = family(block, "open") {
                    open.append(kept.count)
                    counts[name, default: 0] += 1
                } else if let name = family(block, "close") {
                    if counts[name, default: 0] > 0 {
                        while closeInnermost() != name {}
                    } else if parent !== self {
                        escaped[ObjectIdentifier(parent), default: []].append(block)
                    } else if !block.text.isEmpty {
                        kept.append(.paragraph([.text(block.text)], line: block.line))
                    }
                    continue
                }
                kept.append(block)
            }
            while !open.isEmpty { _ = closeInnermost() }
            parent.children = kept
        }
    }

    static func paragraph(_ children: [Node], line: Int = 0) -> Node {
        let node = block("p", [:], children)
        node.line = line
        return node
    }

    /// The children, cut at each line break in their text.
    var childrenByLine: [[Node]] {
        var lines: [[Node]] = [[]]
        for child in children {
            guard child.kind == .text else {
                if child.isElement("br") { lines.append([]) } else { lines[lines.count - 1].append(child) }
                continue
            }
            for (index, piece) in child.text.pieces(between: "\n").enumerated() {
                if index > 0 { lines.append([]) }
                if !piece.isEmpty { lines[lines.count - 1].append(.text(piece)) }
            }
        }
        return lines
    }
}

extension ByteView {
    /// Where a sign stands, unless a backslash is before it.
    func unescapedOffsets(of sign: String) -> [Int] {
        var (offsets, index) = ([Int](), 0)
        while let found = find(sign, from: index) {
            if at(found - 1) != "\\" { offsets.append(found) }
            index = found + sign.utf8.count
        }
        return offsets
    }

    var isFlagged: Bool { at(0) == InlinePlace.flag }
    var unflagged: String { string.replacingEach(InlinePlace.flagText, with: "") }
}
