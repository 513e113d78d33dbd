import Foundation
import OutlineBytes
import OutlineData
import TestSupport
import Testing

func parse(_ text: String, _ syntax: DataValue.Syntax, allowingRepeatedKeys: Bool = false) throws -> DataValue {
    try text.withBytes { try DataValue(parsing: $0, as: syntax, allowingRepeatedKeys: allowingRepeatedKeys) }
}

func failure(_ text: String, _ syntax: DataValue.Syntax) throws -> DataError {
    try #require(throws: DataError.self) { try parse(text, syntax) }
}

@Suite struct DataTests {
    @Test(arguments: [
        (#"{"z": "é", "a": [1.10, true], "m": {"k": "v"}}"#, DataValue.Syntax.json),
        ("z: é\r\na:\r\n  - 1.10\r\n  - true\r\nm: {k: v}\r\n", .yaml),
        ("z = 'é'\r\na = [1.10 , true]\r\n[m]\r\nk = \"v\"", .toml),
    ])
    func everySyntaxGivesTheSameValues(text: String, syntax: DataValue.Syntax) throws {
        for text in [text, "\u{FEFF}" + text] {
            let root = try parse(text, syntax)
            #expect(root.text == #"{"z": "é", "a": [1.10, true], "m": {"k": "v"}}"#)
            #expect(root.pairs.map(\.key) == ["z", "a", "m"])
            #expect(root["a"]?.elements.map(\.bool) == [nil, true])
            #expect(root["a"]?.elements[0].offset == text.withBytes { $0.find("1.10") })
        }
    }

    @Test func yamlScalarsKeepTheirSpelling() throws {
        let values = try parse("[True, yes, off, 'yes', !!str no, ~, 1e3, 1.2.3, 2020-01-02]", .yaml).elements
        #expect(values.map(\.bool) == [true, true, false, nil, nil, nil, nil, nil, nil])
        #expect(values.map(\.text) == ["True", "yes", "off", "yes", "no", "", "1e3", "1.2.3", "2020-01-02"])
        #expect(values.map(\.isString) == [false, false, false, true, true, false, false, true, true])
        #expect(try parse("null: 1\nno: 2", .yaml).pairs.map(\.key) == ["null", "no"])
    }

    @Test func yamlTagsAreKept() throws {
        let root = try parse("a: !ENV [X, y]\nb: !!python/name:m.f\nc: d", .yaml)
        #expect(root.pairs.map(\.value.tag) == ["!ENV", "!!python/name:m.f", nil])
    }

    @Test(arguments: ["", "# nothing\n", "---\n", "---\n...\n"])
    func anEmptyDocumentIsNull(text: String) throws { #expect(try parse(text, .yaml).isNull) }

    @Test(arguments: ["a: see:\u{A0}this", "a: 'see:\u{A0}this'", "a: >-\n  see:\u{A0}this"])
    func aNoBreakSpaceInAValueIsText(text: String) throws {
        #expect(try parse(text, .yaml)["a"]?.text == "see:\u{A0}this")
    }

    @Test func yamlMerges() throws {
        let root = try parse("a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {<<: [*a, *b], x: 0}\nd: {'<<': *a}", .yaml)
        #expect(root["c"]?.text == #"{"y": 2, "z": 4, "x": 0}"#)
        #expect(root["d"]?.pairs.map(\.key) == ["<<"])
    }

    @Test(arguments: [DataValue.Syntax.json, .yaml])
    func repeatedKeys(syntax: DataValue.Syntax) throws {
        let text = #"{"a": 1, "b": 2, "a": 3}"#
        #expect(try failure(text, syntax).offset == 17)
        #expect(try parse(text, syntax, allowingRepeatedKeys: true).text == #"{"a": 3, "b": 2}"#)
        #expect(try parse("{\"é\": 1, \"e\u{301}\": 2}", syntax).count == 2)
    }

    @Test(arguments: [
        ("a: &a [*a]", DataValue.Syntax.yaml, "inside the value", 7), ("é: *b", .yaml, "no anchor", 4),
        ("a: 1\n---\nb: 2", .yaml, "more than one", 9), ("a: b: c", .yaml, "in quotes", 4),
        ("- a:\u{A0}b", .yaml, "no-break", 3), ("a:\u{A0}1\nb: 2", .yaml, "no-break", 1),
        ("x: 1\na:\u{A0}1\nb: 2", .yaml, "no-break", 6), ("x:\n  a:\u{A0}1", .yaml, "no-break", 6),
        ("<<: 1", .yaml, "merges only", 0), ("[a]: 1", .yaml, "a key must be text", 0),
        ("a = 1\na = 2", .toml, "redefine", 10), ("[1,]", .json, "remove the comma", 3),
        ("[01234567890123456789012]", .json, "not valid", 2), ("", .json, "ends too soon", 0),
        ("[\"a", .json, "ends too soon", 2), ("{}\n{}", .json, "JSON Lines", 3), ("[1, 2]\0x", .json, "not valid", 6),
        ("[“a”]", .json, "straight double quotes", 1), ("[\"a\nb\"]", .json, "line break", 3),
    ])
    func faults(text: String, syntax: DataValue.Syntax, words: String, offset: Int) throws {
        let error = try failure(text, syntax)
        #expect(error.message.contains(words))
        #expect(error.offset == offset)
    }

    @Test func aliasesAreCapped() throws {
        let text = "a0: &a0 x\n" + (1...30).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]\n" }.joined()
        #expect(try failure(text, .yaml).message.contains("limit of 1,000,000 values"))
    }

    @Test(arguments: [DataValue.Syntax.json, .yaml])
    func depthIsLimitedExactly(syntax: DataValue.Syntax) throws {
        func nested(_ depth: Int) -> String {
            String(repeating: "[", count: depth) + "1" + String(repeating: "]", count: depth)
        }
        #expect(try parse(nested(2048), syntax).text == nested(2048))
        for depth in [2049, 100_000] { #expect(try failure(nested(depth), syntax).message.contains("limit of 2,048")) }
    }

    @Test func deepTOMLIsRefused() throws {
        #expect(try failure(String(repeating: "a.", count: 100_000) + "a = 1", .toml).message.contains("2,048"))
        #expect(try failure("a = " + String(repeating: "[", count: 100_000), .toml).message.contains("depth"))
    }

    @Test func tomlDatesAndNumbersAreAsWritten() throws {
        let root = try parse("d = 1979-05-27 07:32:00Z # then\nn = 0x1_F\n[[t]]\nf = +inf", .toml)
        #expect(root.text == #"{"d": 1979-05-27 07:32:00Z, "n": 0x1_F, "t": [{"f": +inf}]}"#)
        #expect(try parse("", .toml).text == "{}")
    }

    @Test func jsonThatRapidJSONAloneRefuses() throws {
        let numbers = "[0.1, -0, 1E400, -123456789012345678901234567890, \(String(repeating: "9", count: 400)).50]"
        #expect(try parse(numbers, .json).text == numbers)
        let strings = try parse(#"["a\ud83d", "\ude00\ud83d\ude00", "\\ud83d", {"\u0000": 1}]"#, .json).elements
        #expect(strings.prefix(3).map(\.text) == ["a\u{FFFD}", "\u{FFFD}😀", #"\ud83d"#])
        #expect(strings[3]["\0"]?.text == "1")
    }

    @Test(arguments: 0..<40)
    func aFaultInLongJSONIsFoundWhereItIs(seed: Int) throws {
        var random = Seeded(seed)
        let padding = "\"" + String(repeating: "x", count: 3000) + "\""
        var (tokens, open) = (["["], ["]"])
        while !open.isEmpty {
            if tokens.last != "[", tokens.last != "{" {
                if tokens.count > 600 || (open.count > 1 && random.below(2 + seed) == 0) {
                    tokens.append(open.removeLast())
                    continue
                }
                tokens.append(",")
            }
            if open.last == "}" { tokens += ["\"k\(tokens.count)\"", ":"] }
            tokens.append(random.pick(["[", "{", "1e5", padding]))
            if let closer = ["[": "]", "{": "}"][tokens.last!] { open.append(closer) }
        }
        #expect(try parse(tokens.joined(), .json).text.replacing(" ", with: "") == tokens.joined())
        for _ in 0..<5 {
            let place = random.below(tokens.count)
            let before = tokens[..<place].joined() + " "
            let slip = random.pick(["?", place > 0 && tokens[place - 1] == "," ? "," : "?"])
            #expect(try failure(before + slip + " " + tokens[place...].joined(), .json).offset == before.utf8.count)
            #expect(throws: DataError.self) { try parse(before + tokens[(place + 1)...].joined() + ",", .json) }
        }
    }

    @Test(arguments: [
        (#"{"a": [1, -2.5e3, "x\ny", null], "b": {"c": true}}"#, DataValue.Syntax.json),
        ("a: &x\n  - é\n  - !t {b: 'c'}\nd: *x\n<<: {e: 1}\nf: |\n  g\n", .yaml),
        ("a.b = [1, 2.5, 'é']\n[[c]]\nd = {e = 1979-05-27T07:32:00Z}\nf = \"\"\"\ng\"\"\"\n", .toml),
    ])
    func damagedTextsGiveAValueOrAnError(text: String, syntax: DataValue.Syntax) {
        var (random, read) = (Seeded(1), 0)
        let pieces =
            #"[ ] { } " ' \ , : . = # & * - é 0 e \ud800"#.split(separator: " ").map(String.init) + ["\n", "\0"]
        for _ in 0..<3000 {
            let bytes = random.mutated(text, pieces: pieces)
            do {
                let value = try bytes.withBytes { bytes throws(DataError) in try DataValue(parsing: bytes, as: syntax) }
                read += value.text.isEmpty ? 0 : 1
            } catch { #expect(error.offset <= bytes.count && !error.message.isEmpty) }
        }
        #expect(read > 30)
    }
}
