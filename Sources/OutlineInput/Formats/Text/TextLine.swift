import OutlineBytes

/// A line without its end, which may be LF, CRLF or CR.
struct TextLine {
    let number: Int
    let whole: ByteView

    var content: ByteView { whole.trimmed }
    var isBlank: Bool { content.isEmpty }

    /// The width of the space that the line starts with, and what follows it.
    /// - Parameter drawsTree: whether the branches that `tree` draws count as space.
    func indentation(tabWidth: Int = 4, drawsTree: Bool = false) -> (width: Int, rest: ByteView) {
        var (width, index) = (0, 0)
        while index < whole.count {
            let (scalar, length) = whole.scalar(at: index)
            if scalar == "\t" {
                width += tabWidth - width % tabWidth
            } else if scalar == " " || scalar == "\u{A0}" || (drawsTree && (Self.isDrawing(scalar) || scalar == "|")) {
                width += 1
            } else if scalar == "\u{3000}" || scalar == "\u{2003}" {
                width += 2
            } else {
                break
            }
            index += length
        }
        guard drawsTree, let end = asciiBranchEnd(at: index) else { return (width, whole.part(from: index).trimmed) }
        return (width + end - index, whole.part(from: end).trimmed)
    }

    /// Whether the line holds a branch that `tree` drew.
    var hasBranch: Bool {
        let start = whole.skip(from: 0) { $0 == " " || $0 == "|" || $0 == 0xC2 || $0 == 0xA0 }
        guard start < whole.count else { return false }
        return Self.isDrawing(whole.scalar(at: start).value)
            || (asciiBranchEnd(at: start) != nil && whole.last != UInt8(ascii: "|"))
    }

    /// The end of `|-- `, `` `-- ``, `+---` or `\---`, whose bar has been passed already.
    private func asciiBranchEnd(at index: Int) -> Int? {
        let isCorner = "`+\\".utf8.contains(whole.at(index))
        let dashes = isCorner ? index + 1 : index
        guard isCorner || whole.at(index - 1) == "|", whole.at(dashes) == "-" else { return nil }
        return whole.skip(from: whole.skip(from: dashes) { $0 == "-" }) { $0 == " " }
    }

    private static func isDrawing(_ scalar: Unicode.Scalar) -> Bool { (0x2500...0x257F).contains(scalar.value) }
}

extension ByteView {
    var textLines: some Sequence<TextLine> {
        sequence(state: (start: 0, number: 0)) { state in
            guard state.start < count else { return nil }
            let (start, end) = (state.start, skip(from: state.start) { $0 != "\n" && $0 != "\r" })
            state = (end + (has("\r\n", at: end) ? 2 : 1), state.number + 1)
            return TextLine(number: state.number, whole: part(start..<end))
        }
    }

    /// How many lines stand above the root, if the text is what Windows's `tree` writes, in any language.
    var headerOfWindowsTree: Int? {
        let lines = textLines.prefix(4).map(\.content)
        let root = lines.firstIndex { $0.at(0).isLetter && $0.at(1) == ":" && ($0.at(2) == "\\" || $0.at(2) == ".") }
        // The last of them gives the volume's serial number.
        let isSerial = { (word: String) in
            word.utf8.count >= 9 && word.utf8.allSatisfy("0123456789ABCDEF-:".utf8.contains)
        }
        return root.flatMap { $0 > 0 && lines[$0 - 1].string.words.contains(where: isSerial) ? $0 : nil }
    }

    /// What follows a bullet, if the text starts with one.
    var afterBullet: ByteView? {
        guard !isEmpty, case (let sign, let length) = scalar(at: 0), "-*+•◦▪▫‣⁃●○■□·–".unicodeScalars.contains(sign),
            length >= count || self[length].isSpace || (sign.value > 0x2020)
        else { return nil }
        return part(from: Swift.min(length, count)).trimmed
    }

    /// The length of `- ` or `12. `, if the text starts as an item of a Markdown or Org list does.
    var listMarkerLength: Int? {
        let digits = skip(from: 0) { $0.isDigit }
        let isMarker = digits > 0 ? digits < 10 && ".)".utf8.contains(at(digits)) : "-*+".utf8.contains(at(0))
        return isMarker && (digits + 1 == count || at(digits + 1).isSpace) ? digits + 2 : nil
    }

    /// The state of a leading `[ ]`, `[x]` or VimOutliner's `[_]`, and the text after it.
    var checkbox: (isChecked: Bool, rest: ByteView)? {
        guard has("[ ]") || has("[_]") || has("[x]"), count == 3 || self[3] == " " else { return nil }
        return (has("[x]"), part(from: 3).trimmed)
    }
}

/// Turns indentations, or any numbers that grow with depth, into levels.
struct Nesting {
    private var open: [Int] = []

    mutating func level(of depth: Int) -> Int {
        while let last = open.last, last >= depth { open.removeLast() }
        open.append(depth)
        return open.count - 1
    }
}
