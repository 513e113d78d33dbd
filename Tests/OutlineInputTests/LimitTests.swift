import OutlineInput
import TestSupport
import Testing

@Suite struct ExactLimits {
    private static func nest(_ open: String, _ middle: String, _ close: String, _ count: Int) -> String {
        String(repeating: open, count: count) + middle + String(repeating: close, count: count)
    }

    private func expectLimit(_ limit: Int, sourceLocation: SourceLocation = #_sourceLocation, _ file: (Int) -> String) {
        #expect(throws: Never.self, sourceLocation: sourceLocation) { try read(file(limit)) }
        #expect(failure { try read(file(limit + 1)) }.contains("limit"), sourceLocation: sourceLocation)
    }

    @Test func depth() {
        expectLimit(2000) { opml(Self.nest("<outline text='a'>", "<x:y/>", "</outline>", $0)) }
        expectLimit(2000) { Self.nest("<a>", "", "</a>", $0) }
        expectLimit(1024) { Self.nest(#"{"name":"a","children":["#, "", "]}", $0) }
        expectLimit(2048) { Self.nest(#"{"data":"a","next":"#, "null", "}", $0) }
        expectLimit(2000) { "[\((0..<$0).map { #"{"id":\#($0 + 1),"parent":\#($0)}"# }.joined(separator: ","))]" }
    }

    @Test func attributes() {
        let list = { (count: Int, form: (Int) -> String) in (1..<count).map(form).joined() }
        expectLimit(10_000) { opml("<outline text='a'\(list($0) { " a\($0)='>'" })/>") }
        expectLimit(10_000) { "<r xmlns='a'\(list($0) { " xmlns:a\($0)='b'" })/>" }
        expectLimit(10_000) { #"{"name":"a"\#(list($0) { #","a\#($0)":1"# })}"# }
        // The first `<` hides the rest from libxml2 until it is repaired.
        expectLimit(10_000) { opml("<outline text='a'\(list($0) { " a\($0)='<'" })/>") }
    }

    @Test func values() {
        let value = { String(repeating: "x", count: $0) }
        expectLimit(9_000_000) { opml("<outline text='\(value($0))' _data='\(value($0))'/>") }
        expectLimit(9_000_000) { "[\"\(value($0))\"]" }
    }

    @Test func includeDepth() throws {
        let folder = try Folder(["33.opml": opml("")])
        for number in 0..<33 {
            try folder.write("\(number).opml", opml("<outline type='include' url='\(number + 1).opml'/>"))
        }
        #expect(try Document(contentsOf: folder["1.opml"]).rows.count == 32)
        #expect(failure { try Document(contentsOf: folder["0.opml"]) }.contains("limit"))
    }
}
