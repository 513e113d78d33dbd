import OutlineBytes

/// Removes the differences that the filter ignores: case, accents, width, the shape of quotes and the amount of space.
///
/// The page does the same in `Templates/scripts/text/query.js`.
package final class TextFolder {
    private var known: [Unicode.Scalar: String] = [:]

    package init() {}

    package static func folded(_ text: String) -> String {
        String.build { output in text.withBytes { TextFolder().fold($0, into: output) } }
    }

    package func fold(_ text: ByteView, into output: ByteBuffer) {
        func appendSpace() { if output.last != 32 { output.append(32 as UInt8) } }
        var index = 0
        while index < text.count {
            let (scalar, length) = text.scalar(at: index)
            if scalar.isASCII {
                text[index].isSpace ? appendSpace() : output.append(text[index].lowercased)
            } else {
                let folded = known[scalar] ?? Self.fold(scalar)
                known[scalar] = folded
                folded == " " ? appendSpace() : output.append(folded)
            }
            index += length
        }
    }

    /// The text without its accents, and without any character that is then not ASCII.
    package static func ascii(of text: String) -> String {
        if text.utf8.allSatisfy({ $0 < 0x80 }) { return text }
        let spaced = text.unicodeScalars.flatMap { $0.properties.isWhitespace ? [" "] : decomposed($0) }
        return String(String.UnicodeScalarView(spaced.filter(\.isASCII)))
    }

    private static func fold(_ scalar: Unicode.Scalar) -> String {
        if scalar.properties.isWhitespace { return " " }
        let lowered = decomposed(scalar).flatMap(\.properties.lowercaseMapping.unicodeScalars)
        return lowered.filter { !isIgnored($0) }.map { plainForms[$0] ?? String($0) }.joined()
    }

    /// Letters whose accent Unicode does not separate, ligatures, and the quotes that keyboards type for you.
    private static let plainForms: [Unicode.Scalar: String] = [
        "ł": "l", "ø": "o", "ß": "ss", "ı": "i", "đ": "d", "ς": "σ", "ħ": "h", "æ": "ae", "œ": "oe", "ٱ": "ا",
        "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl",
        "‘": "'", "’": "'", "ʼ": "'", "“": "\"", "”": "\"", "„": "\"",
    ]

    /// Accents, Hebrew and Arabic vowel points, and invisible characters. Marks that spell, as in Hindi, stay.
    private static func isIgnored(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0xAD, 0x300...0x36F, 0x591...0x5BD, 0x5BF, 0x5C1, 0x5C2, 0x5C7, 0x640, 0x64B...0x65F, 0x670,
            0x1AB0...0x1AFF, 0x1DC0...0x1DFF, 0x200B...0x200F, 0xFE00...0xFE0F, 0xFEFF:
            true
        default: false
        }
    }

    private static func decomposed(_ scalar: Unicode.Scalar) -> [Unicode.Scalar] {
        guard (0xAC00...0xD7A3).contains(scalar.value) else { return Decompositions.table[scalar] ?? [scalar] }
        let syllable = scalar.value - 0xAC00
        let letters = [0x1100 + syllable / 588, 0x1161 + syllable % 588 / 28, 0x11A7 + syllable % 28]
        return letters.filter { $0 != 0x11A7 }.compactMap(Unicode.Scalar.init)
    }
}
