import OutlineBytes

/// Quick passes over JSON's punctuation, for what Jansson cannot tell.
enum JSONScan {
    static func objectOffsets(in text: ByteView) -> [Int] {
        var offsets: [Int] = []
        _ = firstOffset(in: text) { byte, offset in
            if byte == "{" { offsets.append(offset) }
            return false
        }
        return offsets
    }

    /// Where the entries of all arrays, and of objects too large to be one row, together reach `number`, if they do.
    static func offset(ofListEntry number: Int, in text: ByteView) -> Int? {
        guard text.count > number * 2 else { return nil }
        // For each open container, how many more of its entries go uncounted.
        var open: [Int] = []
        var entries = 0
        return firstOffset(in: text) { byte, offset in
            switch byte {
            case "[", "{":
                open.append(byte == "[" ? 0 : 64)
                if byte == "[", text.at(text.skipSpaces(from: offset + 1)) != "]" { entries += 1 }
            case "]", "}": _ = open.popLast()
            case ",": if open.last ?? 0 == 0 { entries += 1 } else { open[open.count - 1] -= 1 }
            default: break
            }
            return entries >= number
        }
    }

    /// Shows `stops` each byte outside strings until it returns true.
    private static func firstOffset(in text: ByteView, where stops: (UInt8, Int) -> Bool) -> Int? {
        var (index, isInString) = (0, false)
        while index < text.count {
            let byte = text[index]
            if byte == "\"" { isInString.toggle() } else if !isInString, stops(byte, index) { return index }
            index += isInString && byte == "\\" ? 2 : 1
        }
        return nil
    }
}
