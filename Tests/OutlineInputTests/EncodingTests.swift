import Foundation
import OutlineInput
import TestSupport
import Testing

@Suite struct EncodingTests {
    private func lines(_ bytes: some Sequence<UInt8>, name: String = "a", encoding: String? = nil) throws -> [String] {
        var options = ReadOptions()
        options.encoding = encoding
        return try Document(bytes: bytes, name: name, options: options).lines
    }

    @Test(arguments: [
        ("windows-1255", [0xF9, 0xEC, 0xE5, 0xED] as [UInt8], "שלום"),
        ("windows-1258", [0x56, 0x69, 0xEA, 0x74], "Viêt"),
        ("Shift_JIS", [0x87, 0x40, 0x5C, 0x61, 0x7E], "①\\a~"), ("euc-jp", [0xAD, 0xA1, 0xA4, 0xA2], "①あ"),
        ("gb2312", [0xE9, 0x46, 0x80, 0x94, 0x39, 0xFC, 0x36], "镕€😀"), ("euc-kr", [0x8C, 0x63], "똠"),
        ("ISO-8859-1", [0x93, 0x80, 0x81, 0xE9, 0x94], "“€\u{81}é”"), ("latin5", [0x80, 0xFD], "€ı"),
        ("big5", [0xA4, 0xA4], "中"), ("ibm437", [0x82], "é"),
    ])
    func namesMeanWhatTheyDoOnTheWeb(encoding: String, bytes: [UInt8], text: String) throws {
        #expect(try lines(Array("- ".utf8) + bytes, encoding: encoding) == [text])
        let head = "<?xml version='1.0' encoding='\(encoding)'?><opml><body><outline text='"
        #expect(try lines(Array(head.utf8) + bytes + Array("'/></body></opml>".utf8)) == [text])
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian])
    func aMarkDecidesInEveryFormat(encoding: String.Encoding) throws {
        let files = [
            "- é & 😀", #"["é & 😀"]"#, "<a title='é &amp; 😀'/>",
            "<?xml version='1.0' encoding='ISO-8859-1'?>" + opml("<outline text='é & 😀'/>"),
        ]
        for file in files {
            let bytes = try #require(("\u{FEFF}" + file).data(using: encoding))
            #expect(try lines(bytes) == ["é & 😀"] && lines(bytes, encoding: "koi8-r") == ["é & 😀"])
        }
    }

    @Test func xmlThatDeclaresUTF16() throws {
        let file = "<?xml version='1.0' encoding='utf-16'?>" + opml("<outline text='é'/>")
        for encoding in [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian] {
            #expect(try lines(#require(file.data(using: encoding))) == ["é"])
        }
    }

    @Test func aBadByteIsNotACutOffFile() {
        let (head, tail) = (Array("<opml><body>\n<outline text='caf".utf8), Array("'/></body></opml>".utf8))
        let bad = failure { try Document(bytes: head + [0xE9] + tail, name: "a") }
        #expect(bad.hasPrefix("a:2:19: error") && bad.contains("--encoding"))
        #expect(failure { try Document(bytes: head + [0xC3], name: "a") }.contains("cut off"))
        #expect(failure { try read("<?xml version='1.0' encoding='nope'?><a/>") }.contains("unknown encoding 'nope'"))
    }
}
