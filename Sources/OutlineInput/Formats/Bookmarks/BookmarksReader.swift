import OutlineBytes
import OutlineHTML

extension ReadOptions.Format {
    /// The HTML that browsers, Pocket and Instapaper export their bookmarks as.
    public static let bookmarks = Self(
        name: "bookmarks", title: "bookmarks", suffixes: ["html", "htm"],
        claim: { file in
            if file.starts(with: "<!doctypenetscape") { return .signature }
            // Browsers write these in capitals, as web pages do not.
            let start = file.bytes.upTo(4096)
            if BookmarksReader.isReadingList(start) { return .signature }
            return file.hasSuffix && (start.find("<DT><A ") ?? start.find("<DT><H3")) != nil ? .name : .none
        },
        read: { builder throws(Diagnostic) in try BookmarksReader(builder).read() })
}

/// Each `H3` is a folder and each `A` a bookmark. A `DL` holds the children of the row before it, and a `DD` its note.
/// A reading list has `h1` and plain lists in their place.
private final class BookmarksReader {
    private enum Part { case nothing, documentTitle, title, note }

    private let builder: DocumentBuilder
    private let fields = FieldList()
    private let words = ByteBuffer()
    private var part = Part.nothing
    /// The level of the rows of each open list.
    private var lists: [Int] = []
    /// The row whose fields are being gathered.
    private var pending: (level: Int, offset: Int)?
    private var folderLevel: Int?
    private var privateCount = 0
    private var failure: Diagnostic?

    /// What a reading list's tags would be in a browser's file.
    private let aliases: [String: String]

    init(_ builder: DocumentBuilder) {
        let isList = Self.isReadingList(builder.source.bytes.upTo(4096))
        (self.builder, aliases) = (builder, isList ? ["h1": "h3", "ul": "dl", "ol": "dl", "li": "dt"] : [:])
    }

    static func isReadingList(_ start: ByteView) -> Bool {
        let text = start.trimmed.lowercasedString
        return (text.hasPrefix("<!doctype html") || text.hasPrefix("<html"))
            && ["<title>pocket export", "<title>instapaper: export", " time_added=\""].contains(where: text.holds)
    }

    func read() throws(Diagnostic) {
        let html = try builder.source.text()
        builder.assumePlainText()
        var offset = 0
        HTMLTag.scan(html) { text in
            if part != .nothing { return Entities.decode(text, into: words) }
            guard text.trimmed.has("<a ") || text.trimmed.has("<h3") else { return }
            builder.warn(kind: "unreadable bookmark") {
                builder.source.diagnostic(
                    .warning, "this bookmark's tag is not well-formed, so it is left out", offset: offset)
            }
        } tag: { tag, start in
            offset = tag.end
            if failure == nil { take(tag, in: html, at: start) }
        }
        addPending()
        if let failure { throw failure }
        guard builder.rowCount + privateCount > 0 else { throw builder.failure("the file holds no bookmarks", line: 1) }
        if !lists.isEmpty {
            builder.warn(kind: "cut off") {
                builder.source.diagnostic(
                    .warning, "the file ends inside a folder; it may be cut off, so export it again", offset: offset)
            }
        }
        guard privateCount > 0, !builder.options.keepsComments else { return }
        builder.warn(
            "left out as private: \(privateCount.counting("bookmark")); --keep-comments keeps them", line: 1,
            kind: "private bookmarks")
    }

    private func take(_ tag: HTMLTag, in html: ByteView, at start: Int) {
        let name = aliases[tag.name] ?? tag.name
        switch (name, tag.isClosing) {
        case ("dl", false):
            addPending()
            lists.append(folderLevel.map { $0 + 1 } ?? lists.last ?? 0)
            folderLevel = nil
        case ("dl", true):
            addPending()
            (_, folderLevel) = (lists.popLast(), nil)
        case ("dt", false), ("hr", _): addPending()
        case ("a", false) where part != .note, ("h3", false):
            addPending()
            (pending, part) = ((lists.last ?? 0, start), .title)
            folderLevel = name == "h3" ? lists.last ?? 0 : nil
            gather(tag, in: html)
        case ("dd", false):
            endPart()
            part = pending == nil ? .nothing : .note
        case ("title", false) where lists.isEmpty: part = .documentTitle
        case ("a", true) where part == .title, ("h3", true), ("title", true): endPart()
        case ("br", _) where part == .note: words.append("\n")
        case ("p", _), ("dt", true), ("dd", true), ("a", _): break
        // A title such as "The <video> element" is not always escaped.
        default: if part != .nothing { words.append(html.part(start..<tag.end)) }
        }
    }

    private func gather(_ tag: HTMLTag, in html: ByteView) {
        let address = tag.value(of: "href", in: html)
        fields.add("url", address, .link(rank: 0))
        fields.add("feed", tag.value(of: "feedurl", in: html), .feed(rank: 0))
        fields.add("dateAdded", tag.value(of: "add_date", in: html) ?? tag.value(of: "time_added", in: html), .other)
        let tags = tag.value(of: "tags", in: html)?.pieces(between: ",").compactMap(\.trimmed.nonEmpty)
        fields.add("Tags", tags?.joined(separator: ", "), .column)
        self.address = address?.withBytes(Address.isUsable) == true ? address : nil
        guard tag.value(of: "private", in: html) == "1" else { return }
        fields.add("isComment", "true", .comment)
        privateCount += 1
    }

    /// Of the pending row, to stand for a title that is missing.
    private var address: String?

    private func endPart() {
        switch part {
        case .documentTitle: builder.document.title = words.string
        case .title: fields.add("title", words.string.squeezed.nonEmpty ?? address, .title(rank: 0))
        case .note: fields.add("note", words.string.replacingEach("\r\n", with: "\n"), .note(rank: 0))
        case .nothing: break
        }
        part = .nothing
        words.removeAll()
    }

    private func addPending() {
        endPart()
        guard let (level, offset) = pending else { return }
        (pending, builder.placeOfRow) = (nil, .offset(offset))
        do { try fields.addRow(to: builder, level: level, line: 0) } catch { failure = failure ?? error }
    }
}
