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
    ])
    func otherTextIsLeftAlone(text: String) throws {
        let document = try Document(bytes: opml("<outline text='\(text)'/>").utf8, name: "a")
        #expect(document.string(document.rows[0].title.source) == text && document.diagnostics.isEmpty)
    }

    @Test func aQueryThatLooksSecretIsKeptWithAWarning() throws {
        let feed = "https://e.org/f?a=1&token=hunter2"
        let document = try Document(bytes: opml("<outline text='a' xmlUrl='\(feed)'/>").utf8, name: "a")
        #expect(document.string(document.details(of: 0).feed) == feed)
        #expect(document.diagnostics.map(\.kind) == ["bare '&'", "secret in an address"])
        #expect(
            document.diagnostics.allSatisfy { $0.line == 2 && $0.excerpt == nil && !$0.message.contains("hunter2") })
    }
}
