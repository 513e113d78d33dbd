import OutlineBytes

/// Makes the readable part of a row id: a title's first words in lower case, joined by hyphens.
///
/// Links depend on this rule, so it must never change. The page repeats it in `Templates/scripts/text/slug.js`, which
/// spares the index from carrying most ids.
package struct Slugger: ~Copyable {
    private static let maximumWords = 8
    private static let maximumLetters = 60
    /// What an apostrophe becomes, which neither ends a word nor adds to it.
    private static let dropped: UInt16 = 1
    private static let hyphen = UInt16(UInt8(ascii: "-"))

    /// What each scalar of the basic plane becomes, or 0 if it has not been looked up.
    private var known = PlainList<UInt16>()

    package init() {}

    package mutating func write(_ title: ByteView, to output: ByteBuffer) {
        let start = output.count
        if !Self.writeSimple(title, to: output) { writeAny(title, to: output) }
        if output.count == start { output.append("row") }
    }

    /// For each byte: what it becomes, plus 0x100 for a letter or digit, plus 0x200 if `writeSimple` cannot take it.
    nonisolated(unsafe) private static let simpleBytes = lastingTable(
        (0...255 as ClosedRange<UInt8>).map { byte in
            byte.isLetterOrDigit ? 0x100 | UInt16(byte.lowercased) : byte >= 0x80 || byte == "'" ? 0x200 : hyphen
        })

    /// Short ASCII titles, without a branch: word ends come at random, and mispredicting them was a tenth of a build.
    private static func writeSimple(_ title: ByteView, to output: ByteBuffer) -> Bool {
        guard title.count <= maximumLetters, title.at(0) < 0x80 else { return false }
        var isSimple = false
        output.appendUnchecked(upTo: title.count) { [table = simpleBytes] target in
            var (length, hyphens, isInWord, seen) = (0, 0, 0, 0)
            for byte in title.unchecked {
                let entry = Int(table[Int(byte)])
                let isLetter = entry &>> 8 & 1
                target[length] = UInt8(truncatingIfNeeded: entry)
                (length, hyphens) = (length &+ (isLetter | isInWord), hyphens &+ (isInWord & ~isLetter))
                (isInWord, seen) = (isLetter, seen | entry)
            }
            isSimple = seen < 0x200 && hyphens < maximumWords
            return isSimple ? max(length - 1 + isInWord, 0) : 0
        }
        return isSimple
    }

    private mutating func writeAny(_ title: ByteView, to output: ByteBuffer) {
        for byte in UInt8(min(known.count, 0x80))..<0x80 {
            known.append(byte.isLetterOrDigit ? UInt16(byte.lowercased) : byte == "'" ? Self.dropped : Self.hyphen)
        }
        output.appendUnchecked(upTo: Self.maximumLetters * 3 + Self.maximumWords + 4) { target in
            var (length, hyphens, letters, index) = (0, 0, 0, 0)
            var isInWord = 0
            while index < title.count, letters < Self.maximumLetters, hyphens < Self.maximumWords {
                var (letter, size) = (known[Int(title[index] & 0x7F)], 1)
                if title[index] >= 0x80 { (letter, size) = lookUp(title, at: index) }
                index &+= size
                if letter == Self.dropped { continue }
                let isLetter = letter == Self.hyphen ? 0 : 1
                if letter < 0x80 {
                    target[length] = UInt8(truncatingIfNeeded: letter)
                    length &+= isLetter | isInWord
                } else {
                    UTF8.encode(Unicode.Scalar(letter)!) { (target[length], length) = ($0, length &+ 1) }
                }
                (hyphens, letters, isInWord) = (hyphens &+ (isInWord & ~isLetter), letters &+ isLetter, isLetter)
            }
            return max(length - 1 + isInWord, 0)
        }
    }

    private mutating func lookUp(_ title: ByteView, at index: Int) -> (letter: UInt16, size: Int) {
        let (scalar, size) = title.scalar(at: index)
        guard scalar.value < 0x10000 else { return (Self.hyphen, size) }
        if scalar.value >= known.count { known.extend(to: Int(scalar.value) + 1, with: 0) }
        if known[Int(scalar.value)] == 0 { known[Int(scalar.value)] = Self.letter(for: scalar) }
        return (known[Int(scalar.value)], size)
    }

    private static func letter(for scalar: Unicode.Scalar) -> UInt16 {
        switch scalar.properties.generalCategory {
        case _ where scalar.properties.isVariationSelector: hyphen
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .decimalNumber,
            .nonspacingMark, .spacingMark:
            UInt16(truncatingIfNeeded: scalar.properties.lowercaseMapping.unicodeScalars.first!.value)
        default: scalar == "’" ? dropped : hyphen
        }
    }
}
