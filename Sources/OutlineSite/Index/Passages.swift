import OutlineBytes

/// What a result shows, in shards of a few pages. There is a line for each place of the ranked index: an empty one for
/// a page, and for a section its address, the steps of its path, its title and its text, with tabs between.
struct Passages {
    private static let shardBytes = 16_000
    /// A longer section's excerpt comes from its start.
    private static let sectionBytes = 40_000
    private static let oneLine = Escaping([:], control: { _ in " " })

    private var shards: [(start: Int, file: OutputFile)] = []
    private let text = ByteBuffer(capacity: 2 * shardBytes)
    private var start = 0
    private var place = 0

    mutating func add(_ searched: SearchedPage, sections: [SearchedPage.Section]) {
        let (page, isTitledByRow) = (searched.page, searched.page.isTitledByRow)
        endLine()
        for section in sections {
            text.append(searched.address)
            if let head = section.head { text.append("#" + page.ids[head].string.percentEncoded) }
            for step in searched.path + [page.document.title] { step.withBytes(addField) }
            if let head = section.head {
                searched.titles(above: head, skippingFirst: isTitledByRow).forEach(addField)
                addField(searched.title(of: head))
            }
            addField(.empty)
            let end = text.count + Self.sectionBytes
            searched.forEachText(in: section, skippingFirstTitle: isTitledByRow) { piece in
                guard !piece.isEmpty, text.count < end else { return }
                let cut = piece.skip(from: min(piece.count, end - text.count)) { $0 & 0xC0 == 0x80 }
                Self.oneLine.write(piece.part(0..<cut), to: text)
                text.append(UInt8(ascii: " "))
            }
            endLine()
            if text.count > Self.shardBytes { endShard() }
        }
    }

    /// Each shard, with the place of its first line.
    mutating func finish() -> [(start: Int, file: OutputFile)] {
        if !text.isEmpty { endShard() }
        return shards
    }

    private func addField(_ field: ByteView) {
        text.append(UInt8(ascii: "\t"))
        Self.oneLine.write(field, to: text)
    }

    private mutating func endLine() {
        text.append(UInt8(ascii: "\n"))
        place += 1
    }

    private mutating func endShard() {
        shards.append((start, Shard.file("passages", text: text.view)))
        text.removeAll()
        start = place
    }
}
