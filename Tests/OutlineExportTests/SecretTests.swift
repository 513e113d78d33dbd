import Foundation
import OutlineBytes
import OutlineCore
import OutlineExport
import OutlineInput
import TestSupport
import Testing

@Suite struct SecretTests {
    private static let address = "https://reader:hunter2@e.org/feed"

    private func allOutput(of document: Document) -> String {
        String.build { output in
            for format in ExportFormat.allCases { Export(document, to: output).write(format) }
            Export(document, to: output).writeOPML(isPublic: true)
            output.append(document.allText)
            output.append(document.diagnostics.map { "\($0) \(String(describing: $0.excerpt))" }.joined())
        }
    }

    @Test(arguments: [
        opml("<outline text='a' xmlUrl='URL'/>"), opml("<outline text='URL' htmlUrl='URL' xmlUrl='URL' id='URL'/>"),
        opml("<outline text='a' url='https://e.org' link='URL' Mirror='URL' _app='URL' guid='URL'/>"),
        opml("<outline text='a' xmlUrl='feed:URL'/>"), opml("<outline text='a' url='https://p.org/?u=URL'/>"),
        opml("<outline text='a' xmlUrl='https://reader:hunter2 @\"x@e.org/'/>"),
        opml("<outline text='See ftp://reader:hunter2@e.org, `x`' _note='[a](URL)'/>"),
        opml("<outline text='a' _note='&lt;a href=\"URL\">URL&lt;/a>'/>"),
        opml("<outline text='https://reader:a#b/hunter2@e.org' xmlUrl='https://reader:a?hunter2@e.org/'/>"),
        opml("<outline text='R & D' type='include' url='URL'/>"),
        "[\n{\"name\": \"a\", \"feed\": \"URL\", \"all\": [\"URL\"], \"m\": {\"URL\": 1}}]", "{\n\"URL\": \"URL\"}",
        "[\n{\"id\": \"URL\", \"name\": \"URL/and/a/long/path\", \"parent\": \"URL2\"}]",
        "<xbel>\n<bookmark href='URL'/></xbel>",
        "<urlset>\n<url><loc>URL/a</loc></url><url><loc>https://reader:hunter2@e.org/b</loc></url></urlset>",
    ])
    func credentialsReachNoOutput(file: String) throws {
        let document = try Document(bytes: file.replacing("URL", with: Self.address).utf8, name: "a")
        let output = allOutput(of: document)
        #expect(output.contains("e.org") && !output.contains("hunter2") && !output.contains("reader"))
        #expect(document.diagnostics.first { $0.kind == "credentials in an address" }?.line == 2)
    }

    @Test func norThoseOfTheHeadOrOfEntries() throws {
        let head = ["title", "description", "ownerId"].map { "<\($0)>\(Self.address)</\($0)>" }.joined()
        var entry = Entry(id: Self.address, title: Self.address, note: Self.address, link: Self.address)
        (entry.feed, entry.attributes) = (Self.address, ["a": Self.address])
        let documents = [
            try Document(bytes: opml("<outline text='a'/>", head: head).utf8, name: "a"),
            Document(try Outline([entry]) { _ in [] }, title: Self.address),
        ]
        for document in documents {
            #expect(!allOutput(of: document).contains("hunter2") && !document.diagnostics.isEmpty)
        }
    }

    @Test(arguments: [
        "https://e.org/@me", "http://e.org:80/a@b", "https://e.org?to=me@e.org",
        "mailto:me@e.org", "(https://e.org),me@e.org",
        "https://e.org me@e.org", "ssh://git@e.org/a", "Try `db://user:password@localhost`",
        "https://e.org/%40me", "https://p.org/?u=https%3A%2F%2Fe.org%2Fa%40b", "100%25 of me%40e.org",
    ])
    func otherTextIsLeftAlone(text: String) throws {
        let document = try Document(bytes: opml("<outline text='\(text)'/>").utf8, name: "a")
        #expect(document.string(document.rows[0].title.source) == text && document.diagnostics.isEmpty)
    }

    private static let encodings: [@Sendable (String) -> String] = [
        { $0.addingPercentEncoding(withAllowedCharacters: .alphanumerics)! },
        { $0.replacing(":", with: "%3A") },
        { $0.replacing("&", with: "&amp;").replacing("@", with: "&#64;").replacing(":", with: "&#x3a;") },
        { $0.replacing("&", with: "&amp;").replacing("@", with: "&commat;") },
        { $0.replacing("\\", with: "\\\\").replacing("/", with: "\\/") },
        { $0.replacing("\\", with: "\\\\").replacing("@", with: "\\u0040") },
    ]

    @Test(arguments: 0..<300) func aSecretInAnyEncodingReachesNoOutput(seed: Int) throws {
        var random = Seeded(seed)
        let address = random.pick([
            "https://me:hunter2@e.org/a", "ftp://me%40e.org:a%21hunter2@e.org", "https://e.org/rss?a=1&auth=hunter2",
            "https://e.org/private/hunter2abcdef.rss",
        ])
        var copy = random.pick(["", "a ", "See "]) + address + random.pick(["", " b"])
        for _ in 0..<random.below(3) { copy = random.pick(Self.encodings)(copy) }
        let key = random.pick(["_copy", "Mirror", "guid", "note", "title"])
        let isBase64 = key != "note" && key != "title" && random.below(3) == 0
        if isBase64 { copy = Data(copy.utf8).base64EncodedString() }
        let row = ["name": "kept", "feed": address, key: copy]
        let document = try Document(bytes: JSONSerialization.data(withJSONObject: [row]), name: "a.json")
        let output = allOutput(of: document)
        #expect(output.contains("kept") && !output.contains(isBase64 ? String(copy.prefix(24)) : "hunter2"), "\(row)")
        #expect(document.withholdsText)
    }

    @Test(arguments: [
        "[a](https://p.org/?u=https://me:hunter2@e.org)", "[a](https://p.org/https%3A%2F%2Fme%3Ahunter2%40e.org)",
        "See https%3A%2F%2Fme%3Ahunter2%40e.org", "- https%3A%2F%2Fme%3Ahunter2%40e.org",
    ])
    func norOneInMarkdown(text: String) throws {
        var options = ReadOptions()
        options.keepsMarkdown = true
        let document = try Document(bytes: ("# A\n\n" + text).utf8, name: "a.md", options: options)
        #expect(!allOutput(of: document).contains("hunter2") && document.withholdsText)
    }

    @Test(arguments: [
        ("https://e.org/f?a=1&token=hunter2&b=2", "https://e.org/f?a=1&b=2"),
        ("https://e.org/f?key=hunter2abc", "https://e.org/f"),
        ("https://www.reddit.com/.rss?feed=hunter2abc&user=me", "https://www.reddit.com/.rss?user=me"),
        ("https://e.org/41/private/hunter2f-92d4-4f60-8a31-6be20d9f4c55.rss", "https://e.org/41/private"),
        ("https://e.org/ical/private-hunter2abcdef/basic.ics", "https://e.org/ical/basic.ics"),
        ("https://subscribers.e.org/hunter2abcdef", "https://subscribers.e.org"),
        ("https://show.supercast.com/feeds/hunter2abcdef", "https://show.supercast.com/feeds"),
    ])
    func aFeedLosesItsToken(feed: String, left: String) throws {
        let row = "<outline text='R & D \(feed)' xmlUrl='\(feed)' htmlUrl='\(feed)' _app='\(feed)'/>"
        let document = try Document(bytes: opml(row).utf8, name: "a")
        #expect(document.string(document.details(of: 0).feed) == left && !allOutput(of: document).contains("hunter2"))
        #expect(document.diagnostics.filter { $0.kind == "token in a feed's address" }.map(\.line) == [2])
    }

    @Test(arguments: [
        "https://e.org/public/shows/5c1e0b7a-92d4-4f60-8a31-6be20d9f4c55", "https://e.org/?feed=rss2",
        "https://e.org/videos.xml?channel_id=UC4a1b2c3d4e5f6g7h8i9j0k", "https://e.org/rss?key=gardening",
        "https://e.org/members/season-2-extras-2027/feed", "https://e.org/premium/GardenersQuestionTime.xml",
    ])
    func aPublicFeedIsUntouched(feed: String) throws {
        let document = try Document(bytes: opml("<outline text='a' xmlUrl='\(feed)'/>").utf8, name: "a")
        #expect(document.string(document.details(of: 0).feed) == feed && !document.withholdsText)
    }

    @Test func aQueryThatLooksSecretIsKeptWithAWarning() throws {
        let link = "https://e.org/f?a=1&token=hunter2"
        let document = try Document(bytes: opml("<outline text='a' url='\(link)'/>").utf8, name: "a")
        #expect(document.string(document.details(of: 0).link) == link)
        #expect(document.diagnostics.map(\.kind) == ["bare '&'", "secret in an address"])
        #expect(
            document.diagnostics.allSatisfy { $0.line == 2 && $0.excerpt == nil && !$0.message.contains("hunter2") })
    }
}
