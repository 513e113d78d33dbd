import Bytes

/// Makes the readable part of a row id: a title's first words in lower case, joined by hyphens.
///
/// Links depend on this rule, so it must never change. The page repeats it in `Templates/scripts/store.js`, which
/// spares the index from carrying most ids.
package final class Slugger {
    private static let maximumWords = 8
    private static let maximumLetters = 60
    /// For each scalar of the basic plane: 0 if not yet looked up, 1 if it separates words, else its lower case.
    private lazy var known = [UInt16](repeating: 0, count: 0x10000)

    package init() {}

    package func write(_ title: ByteView, to output: ByteBuffer) {
        let target = output.reserve(Self.maximumLetters * 3 + Self.maximumWords)
        var (length, words, letters, index) = (0, 0, 0, 0)
        var isInWord = false
        while index < title.count, letters < Self.maximumLetters {
            var letter = UInt16(title[index])
            if letter < 0x80 {
                letter = title[index].isLetterOrDigit ? UInt16(title[index].lowercased) : letter == 0x27 ? 0 : 1
                index &+= 1
            } else {
                let (scalar, size) = title.scalar(at: index)
                letter = scalar == "’" ? 0 : lookUp(scalar)
                index &+= size
            }
            // An apostrophe (0) neither ends a word nor adds to it.
            if letter == 1 { isInWord = false }
            if letter <= 1 { continue }
            if !isInWord {
                if words == Self.maximumWords { break }
                if words > 0 { (target[length], length) = (UInt8(ascii: "-"), length &+ 1) }
                (isInWord, words) = (true, words &+ 1)
            }
            if letter < 0x80 {
                (target[length], length) = (UInt8(letter), length &+ 1)
            } else {
                UTF8.encode(Unicode.Scalar(letter)!) { (target[length], length) = ($0, length &+ 1) }
            }
            letters &+= 1
        }
        output.count += length
        if length == 0 { output.append("row") }
    }

    private func lookUp(_ scalar: Unicode.Scalar) -> UInt16 {
        guard scalar.value < 0x10000 else { return 1 }
        if known[Int(scalar.value)] == 0 {
            let properties = scalar.properties
            let isSelector = properties.isVariationSelector
            switch properties.generalCategory {
            case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .decimalNumber,
                .nonspacingMark, .spacingMark:
                known[Int(scalar.value)] = isSelector ? 1 : UInt16(properties.lowercaseMapping.unicodeScalars.first!.value)
            default: known[Int(scalar.value)] = 1
            }
        }
        return known[Int(scalar.value)]
    }
}
