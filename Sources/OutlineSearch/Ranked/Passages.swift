import OutlineBytes
import OutlineContent
import OutlineOutput

/// What a result shows, in shards of a few pages. There is a line for each place of the ranked index, empty for a page.
///
/// A section's steps are its page's address, the number of labels above that page, those labels, and the titles from the
/// page's down to its own. Its line has its anchor, how many steps it shares with the line before, the other steps, and
/// its text, with tabs between. An anchor is `#` and an id, or `+` and what the id has after its title's slug.
struct Passages: Sendable {
    private static let shardBytes = 16_000
    /// A longer section's excerpt comes from its start.
    private static let sectionBytes = 40_000
    private static let oneLine = Escaping([:], control: { _ in " " })

    private struct Cursor: Sendable {
        var page = 0
        var section = 0
        var place = 0
    }

    let pages: [SearchedPage]

    /// Each shard, with the place of its first line.
    func shards() -> [(start: Int, file: OutputFile)] {
        var (shards, cursor) = ([(start: Int, file: OutputFile)](), Cursor())
        while cursor.page < pages.count {
            let start = cursor
            let file = OutputFile(asset: "passages.js", contents: script(from: &cursor)) {
                var cursor = start
                return script(from: &cursor)
            }
            shards.append((start.place, file))
        }
        return shards
    }

    private func script(from cursor: inout Cursor) -> ByteBuffer {
        let text = ByteBuffer(capacity: 2 * Self.shardBytes)
        var way: [Int] = []
        while cursor.page < pages.count, text.count < Self.shardBytes {
            let (searched, sections) = (pages[cursor.page], pages[cursor.page].sections)
            if cursor.section == 0 {
                text.append(UInt8(ascii: "\n"))
                cursor.place += 1
            }
            let (section, isFirst) = (sections[cursor.section], cursor.section == 0 || text.count == 0)
            let kept = searched.follow(section, along: &way)
            Self.write(section, of: searched, along: way, keeping: isFirst ? nil : kept, to: text)
            cursor.place += 1
            cursor.section += 1
            if cursor.section == sections.count { (cursor.page, cursor.section) = (cursor.page + 1, 0) }
        }
        return text.withView(Shard.script)
    }

    /// - Parameter kept: how much of the way the line before has, or nil if that is not of this page.
    private static func write(
        _ section: SearchedPage.Section, of searched: SearchedPage, along way: [Int], keeping kept: Int?,
        to text: ByteBuffer
    ) {
        func addField(_ field: ByteView) {
            text.append(UInt8(ascii: "\t"))
            oneLine.write(field, to: text)
        }
        if let head = section.head {
            let slugLength = Int(searched.page.ids.slugLengths[head])
            text.append(UInt8(ascii: slugLength > 0 ? "+" : "#"))
            text.append(percentEncoding: searched.page.ids[head].part(from: slugLength))
        }
        text.append(UInt8(ascii: "\t"))
        text.append(decimal: kept.map { 3 + searched.path.count + $0 } ?? 0)
        if kept == nil {
            for step in [searched.address, String(searched.path.count)] + searched.path + [searched.page.document.title]
            { step.withBytes(addField) }
        }
        for row in way[(kept ?? 0)...] { addField(searched.title(of: row)) }
        addField(.empty)
        let end = text.count + sectionBytes
        searched.forEachText(in: section) { piece in
            guard !piece.isEmpty, text.count < end else { return }
            let cut = piece.skip(from: min(piece.count, end - text.count)) { $0 & 0xC0 == 0x80 }
            oneLine.write(piece.part(0..<cut), to: text)
            text.append(UInt8(ascii: " "))
        }
        text.append(UInt8(ascii: "\n"))
    }
}
