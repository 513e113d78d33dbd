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
    /// Every relative address, in links and in text, as often as it stands there.
    package var localAddresses: [LocalAddress] {
        var (unchanged, addresses) = (self, [LocalAddress]())
        unchanged.rewriteLocalAddresses { reference in
            addresses.append(LocalAddress(reference.address))
            return nil
        }
        return addresses
    }

    /// Replaces every relative address, in links and in text, for which `replacement` has another.
    package mutating func rewriteLocalAddresses(_ replacement: (Reference) -> String?) {
        rewriteLocalAddresses(in: rows.indices, replacement)
        if let changed = rewritten(intro, row: nil, replacement) { intro = changed }
    }

    mutating func rewriteLocalAddresses(in range: Range<Int>, _ replacement: (Reference) -> String?) {
        for row in range {
            if rows[row].title.mayHoldLocalAddress, let changed = rewritten(rows[row].title, row: row, replacement) {
                rows[row].title = changed
            }
            guard rows[row].hasDetails, case var extra = details(of: row), extra.mayHoldLocalAddress else { continue }
            extra.note = rewritten(extra.note, row: row, replacement) ?? extra.note
            extra.after = rewritten(extra.after, row: row, replacement) ?? extra.after
            extra.lead = extra.lead.map { rewritten($0, row: row, replacement) ?? $0 }
            (extra.link, extra.feed) = (
                rewritten(extra.link, row: row, replacement), rewritten(extra.feed, row: row, replacement)
            )
            update(extra, of: row)
        }
    }

    /// Writing what is there already would copy all the details of a document that is shared.
    mutating func update(_ changed: RowDetails, of row: Int) {
        guard changed != details(of: row) else { return }
        if rows[row].hasDetails {
            details[Int(rows[row].details)] = changed
            return
        }
        rows[row].details = .init(details.count)
        details.append(changed)
    }

    package var hasAnchorsInText: Bool { allText.find("data-anchor=") != nil }

    /// The names of the anchors inside titles and notes.
    package var anchorsInText: Set<String> {
        guard hasAnchorsInText else { return [] }
        var names = Set<String>()
        for text in [intro] + rows.map(\.title) + details.map(\.note) {
            let html = self[text.html]
            CleanHTML.forEachTag(in: html, startingWith: ["span data-anchor"]) { tag in
                if let name = tag.value(of: "data-anchor", in: html) { names.insert(name) }
            }
        }
        return names
    }

    /// Gives each anchor in the text an id, and adds those of `more` to their rows' titles, where `isFree` allows.
    package mutating func giveIDsToAnchors(
        adding more: [(name: String, row: Int)], isFree: (String, _ row: Int?) -> Bool
    ) {
        for (name, row) in more {
            let span = append(CleanHTML.anchor(name) + string(rows[row].title.html))
            rows[row].title.html = span
        }
        guard hasAnchorsInText else { return }
        func promote(_ text: RichText, isFree: (String) -> Bool) -> RichText {
            guard text.html != text.plain, let html = CleanHTML.givingIDs(toAnchorsIn: self[text.html], isFree: isFree)
            else { return text }
            return RichText(plain: text.plain, html: append(html), source: text.source, isMarkdown: text.isMarkdown)
        }
        var (given, givenInPieces) = (Set<String>(), Set<String>())
        func whole(_ text: RichText, row: Int?) -> RichText {
            promote(text) { isFree($0, row) && given.insert($0).inserted }
        }
        // A note is drawn either whole or in its pieces, so both hold its ids.
        func piece(_ text: RichText) -> RichText {
            promote(text) { given.contains($0) && givenInPieces.insert($0).inserted }
        }
        intro = whole(intro, row: nil)
        for row in rows.indices {
            if case let title = whole(rows[row].title, row: row), title != rows[row].title { rows[row].title = title }
            guard rows[row].hasDetails else { continue }
            var extra = details(of: row)
            extra.note = whole(extra.note, row: row)
            (extra.lead, extra.after) = (extra.lead.map(piece), piece(extra.after))
            update(extra, of: row)
        }
    }

    private mutating func rewritten(_ address: Span, row: Int, _ replacement: (Reference) -> String?) -> Span {
        guard Address.isLocal(self[address]) else { return address }
        return replacement(Reference(address: string(address), isImage: false, row: row)).map { append($0) } ?? address
    }

    private mutating func rewritten(_ original: RichText, row: Int?, _ replacement: (Reference) -> String?) -> RichText?
    {
        guard original.mayHoldLocalAddress else { return nil }
        let html = CleanHTML.rewritingLocalAddresses(in: self[original.html]) { address, isImage in
            replacement(Reference(address: address, isImage: isImage, row: row))
        }
        guard let html else { return nil }
        let span = append(html)
        return RichText(plain: original.plain, html: span, source: span)
    }

    mutating func append(_ addition: String) -> Span {
        if !isBeingBuilt, !isKnownUniquelyReferenced(&text) {
            let copy = ByteBuffer(capacity: text.count + text.count / 2 + addition.utf8.count)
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
