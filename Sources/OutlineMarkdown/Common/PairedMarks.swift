import OutlineBytes
import OutlineCmark

extension Extension {
    static func strikethrough(allowsSingle: Bool) -> Extension {
        pairs(allowsSingle ? ["~~": "del", "~": "del"] : ["~~": "del"])
    }

    /// Text between two equal runs of a sign, such as `~~gone~~` or `==marked==`.
    /// - Parameter elements: the element that each run stands for.
    static func pairs(_ elements: [String: String]) -> Extension {
        let signs = Set(elements.keys.map { $0.utf8.first! })
        return Extension(
            signs: Array(elements.keys),
            inline: { place, _ in
                let (text, sign) = (place.text, place.text[place.offset])
                // `[^` starts a footnote.
                guard signs.contains(sign), sign != "^" || text.at(place.offset - 1) != "[" else { return nil }
                let end = text.skip(from: place.offset) { $0 == sign }
                let run = Node.marker("run", text: text.part(place.offset..<end).string)
                let (before, after) = (Neighbour(before: place.offset, in: text), Neighbour(at: end, in: text))
                // `a==b` is arithmetic, whereas `H~2~O` is meant.
                let needsGap = sign != "~" && end - place.offset > 1
                if after.canFollow(before), !(needsGap && text.at(place.offset - 1).isLetterOrDigit) {
                    run["_opens"] = ""
                }
                if before.canFollow(after), !(needsGap && text.at(end).isLetterOrDigit) { run["_closes"] = "" }
                return (run, end)
            },
            tree: { root, _ in
                root.forEachNode { if $0.children.contains(where: { $0.isMarker("run") }) { $0.pairRuns(elements) } }
            })
    }
}

/// What stands beside a run, which decides whether it can open or close, as for emphasis.
private enum Neighbour {
    case space, punctuation, word

    init(at offset: Int, in text: ByteView) {
        let properties = offset < 0 || offset >= text.count ? nil : text.scalar(at: offset).value.properties
        let isSign = text.at(offset) < 0x80 && text.at(offset) > 32 && !text.at(offset).isLetterOrDigit
        self = properties?.isWhitespace ?? true ? .space : isSign ? .punctuation : .word
    }

    init(before offset: Int, in text: ByteView) {
        self.init(at: text[..<offset].lastIndex { !UTF8.isContinuation($0) } ?? -1, in: text)
    }

    func canFollow(_ outer: Neighbour) -> Bool { self == .word || (self == .punctuation && outer != .word) }
}

extension Node {
    fileprivate func pairRuns(_ elements: [String: String]) {
        var kept: [Node] = []
        var openers: [String: [Int]] = [:]
        for child in children {
            guard child.isMarker("run"), let name = elements[child.text] else {
                kept.append(child)
                continue
            }
            let isScript = name == "sub" || name == "sup"
            guard child["_closes"] != nil, let start = openers[child.text]?.popLast(),
                !isScript || !kept[start...].contains(where: { $0.plainText.utf8.contains(where: \.isSpace) })
            else {
                if child["_opens"] != nil { openers[child.text, default: []].append(kept.count) }
                kept.append(child)
                continue
            }
            var inner = Array(kept[(start + 1)...])
            if child.text == "~" {
                // A row's id counts a lone tilde as a gap between words.
                let gap = Node.text("")
                gap.stableIDText = " "
                inner = [gap] + inner + [gap]
            }
            kept.replaceSubrange(start..., with: [.inline(name, [:], inner)])
            for key in openers.keys { while openers[key]!.last ?? -1 > start { openers[key]!.removeLast() } }
        }
        children = kept
    }
}
