import OutlineBytes
import OutlineContent
import OutlineCore
import OutlineOutput
import OutlinePlatform

/// Says which page each row of a split outline stands on, so that a link to the outline's own address can be sent on.
///
/// An id's hash chooses the shard. That has lines with a branch's number, and then its ids, each between tabs. A further
/// file has each branch's address on a line. `Templates/scripts/features/site/moved-rows.js` reads it.
package struct MovedRows: Sendable {
    private static let idsPerShard = 2000

    private let ids: RowIDs
    /// For each row, the number of its branch, or a negative one if it has not moved.
    private let branchOfRow: [Int32]
    private let addresses: [String]
    /// Those inside the text of each branch.
    private let anchors: [[String]]

    package init(_ split: SplitOutline, among pages: [Page]) {
        let folder = Path.folder(of: pages[split.top].url)
        (ids, branchOfRow) = (split.whole.ids, split.pageOfRow.map { $0 - Int32(split.branches.lowerBound) })
        addresses = split.branches.map { Path.relative(pages[$0].url, from: folder).percentEncoded }
        anchors = split.branches.map { pages[$0].document.anchorsInText.sorted() }
    }

    /// The page that a row of the whole has moved to, from the outline's own.
    package func address(ofRow row: Int) -> String? { branchOfRow[row] < 0 ? nil : addresses[Int(branchOfRow[row])] }

    /// - Returns: the path of the addresses, and then of each shard.
    package func emit(to output: Output) -> [String] {
        let count = branchOfRow.count / Self.idsPerShard + 1
        var (rows, anchorLines) = ([[Int]](repeating: [], count: count), [String](repeating: "", count: count))
        for row in branchOfRow.indices where branchOfRow[row] >= 0 {
            rows[PartLookup.hash(ofID: ids[row]) % count].append(row)
        }
        for (branch, names) in anchors.enumerated() {
            for name in names { anchorLines[name.withBytes(PartLookup.hash) % count] += "\n\(branch)\t\(name)\t" }
        }
        let list = addresses.joined(separator: "\n").withBytes { Shard.file("moved", text: $0) }
        output.add(list)
        return [list.path]
            + parallelMap(count: count) { [rows, anchorLines] shard in
                let file = OutputFile(asset: "moved.js", contents: script(of: rows[shard], then: anchorLines[shard]))
                output.add(file)
                return file.path
            }
    }

    private func script(of rows: [Int], then anchorLines: String) -> ByteBuffer {
        let text = ByteBuffer(capacity: 50 * rows.count)
        var last: Int32 = -1
        for row in rows {
            if branchOfRow[row] != last {
                text.append("\n")
                text.append(decimal: Int(branchOfRow[row]))
                text.append("\t")
            }
            last = branchOfRow[row]
            text.append(ids[row])
            text.append("\t")
        }
        text.append(anchorLines)
        return text.withView(Shard.script)
    }
}
