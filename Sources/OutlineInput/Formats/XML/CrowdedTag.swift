import OutlineBytes

/// Finds a tag with too many attributes before libxml2 does, which takes time in the square of their number.
enum CrowdedTag {
    /// Each attribute takes at least five bytes and no `<`, so such a tag covers a whole stretch of this length.
    private static let stretch = Limits.attributes * 2

    static func offset(in text: ByteView) -> Int? {
        var index = 0
        while index < text.count {
            let next = text.offset(of: "<", from: index)
            if next - index >= stretch, let start = text[..<index].lastIndex(where: { $0 == "<" }),
                valueCount(of: text.part(start..<next)) > Limits.attributes
            {
                return start
            }
            index = next + stretch
        }
        return nil
    }

    private static func valueCount(of tag: ByteView) -> Int {
        guard tag.at(1) != "!", tag.at(1) != "?" else { return 0 }
        var (count, index) = (0, 0)
        while index < tag.count, tag[index] != ">" {
            if tag[index] == "\"" || tag[index] == "'" {
                (count, index) = (count + 1, tag.offset(of: Unicode.Scalar(tag[index]), from: index + 1))
            }
            index += 1
        }
        return count
    }
}
