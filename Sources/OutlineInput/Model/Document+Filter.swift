import OutlineBytes
import OutlineCore
import OutlineHTML

extension Document {
    /// Applies the filter to each row's title, note, shown values, and the hosts of its link and feed.
    package func marks(for query: TextQuery) -> FilterMarks {
        let (folder, folded) = (TextFolder(), ByteBuffer())
        func add(_ text: ByteView) {
            folder.fold(text, into: folded)
            // No query holds this byte, so a phrase cannot run from one part into the next.
            folded.append(UInt8(ascii: "\t"))
        }
        return FilterMarks(hierarchy) { row in
            folded.removeAll()
            let details = details(of: row)
            add(self[rows[row].title.plain])
            add(self[details.note.plain])
            add(Address.host(of: self[details.link]))
            add(Address.host(of: self[details.feed]))
            for attribute in attributes(of: row) where attribute.visibility == .shown {
                add(self[attribute.value.plain])
            }
            return query.matches(folded: folded)
        }
    }
}
