import OutlineBytes
import OutlineHTML

/// A place where a document refers to something else.
package struct Reference {
    package let address: String
    package let isImage: Bool
    /// The row that holds it, or nil for the intro.
    package let row: Int?
}

extension Document {
    /// Replaces every relative address, in links and in text, for which `replacement` has another.
    package mutating func rewriteLocalAddresses(_ replacement: (Reference) -> String?) {
        rewriteLocalAddresses(in: rows.indices, replacement)
        if let changed = rewritten(intro, row: nil, replacement) { intro = changed }
    }

    mutating func rewriteLocalAddresses(in range: Range<Int>, _ replacement: (Reference) -> String?) {
        for row in range {
            // One span for both forms means that the title has no markup.
            if rows[row].title.html != rows[row].title.plain,
                let changed = rewritten(rows[row].title, row: row, replacement)
            {
                rows[row].title = changed
            }
            guard rows[row].hasDetails else { continue }
            var extra = details(of: row)
            extra.note = rewritten(extra.note, row: row, replacement) ?? extra.note
            extra.after = rewritten(extra.after, row: row, replacement) ?? extra.after
            extra.lead = extra.lead.map { rewritten($0, row: row, replacement) ?? $0 }
            (extra.link, extra.feed) = (
                rewritten(extra.link, row: row, replacement), rewritten(extra.feed, row: row, replacement)
            )
            details[Int(rows[row].details)] = extra
        }
    }

    private mutating func rewritten(_ address: Span, row: Int, _ replacement: (Reference) -> String?) -> Span {
        guard Address.isLocal(self[address]) else { return address }
        return replacement(Reference(address: string(address), isImage: false, row: row)).map { append($0) } ?? address
    }

    private mutating func rewritten(_ original: RichText, row: Int?, _ replacement: (Reference) -> String?) -> RichText?
    {
        guard original.html != original.plain else { return nil }
        let html = CleanHTML.rewritingLocalAddresses(in: self[original.html]) { address, isImage in
            replacement(Reference(address: address, isImage: isImage, row: row))
        }
        guard let html else { return nil }
        let span = append(html)
        return RichText(plain: original.plain, html: span, source: span)
    }

    private mutating func append(_ addition: String) -> Span {
        if !isBeingBuilt, !isKnownUniquelyReferenced(&text) {
            let copy = ByteBuffer(capacity: text.count * 2)
            copy.append(text.view)
            text = copy
        }
        return addition.withBytes { text.store($0) }
    }
}

extension ByteBuffer {
    func store(_ bytes: ByteView) -> Span {
        append(bytes)
        return span(from: count - bytes.count)
    }

    func span(from start: Int) -> Span { Span(start: UInt32(start), count: UInt32(count - start)) }
}
