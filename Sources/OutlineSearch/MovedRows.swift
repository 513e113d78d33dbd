import OutlineBytes
import OutlineContent
import OutlineOutput
import OutlinePlatform

/// Says which page each row of a split outline stands on, so that a link to the outline's own address can be sent on.
///
/// An id's hash chooses the shard. That has a line for each page: its address, and its ids, each between tabs.
/// `Templates/scripts/features/site/moved-rows.js` reads it.
package struct MovedRows: Sendable {
    private static let idsPerShard = 1500

    package let files: [OutputFile]

    package init(_ split: SplitOutline, among pages: [Page]) {
        let shards = (0...split.pageOfRow.count / Self.idsPerShard).map { _ in ByteBuffer() }
        var lastPage = [Int](repeating: -1, count: shards.count)
        for index in split.branches {
            let (page, document) = (pages[index], pages[index].document)
            let address = Path.relative(page.url, from: Path.folder(of: pages[split.top].url)).percentEncoded
            func add(_ id: ByteView) {
                let shard = PartLookup.hash(ofID: id) % shards.count
                if lastPage[shard] != index { shards[shard].append("\n" + address + "\t") }
                lastPage[shard] = index
                shards[shard].append(id)
                shards[shard].append(UInt8(ascii: "\t"))
            }
            for row in document.rows.indices where document.details(of: row).page.isEmpty { add(page.ids[row]) }
            for name in document.anchorsInText.sorted() { name.withBytes(add) }
        }
        files = shards.map { Shard.file("moved", text: $0.view) }
    }
}
