import OutlineInput
import TestSupport
import Testing

@Suite struct OutlineShapeTests {
    @Test(arguments: [
        #"{"type": "service_account", "private_key": "a"}"#,
        #"{"compilerOptions": {"strict": true}, "include": ["src"]}"#,
        #"{"name": "a", "version": "1", "contributors": [{"name": "b"}], "files": ["c"]}"#,
        #"{"Logging": {"LogLevel": {"Default": "a"}}, "AllowedHosts": ["b"]}"#, #"{"Host": "a", "User": "b"}"#,
        #"[{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo"}]"#, #"[{"name": "Ann", "title": "Dr", "email": "a"}]"#,
        #"{"users": [{"name": "Ann", "email": "a", "roles": [{"name": "b"}]}]}"#, #"{"admins": ["ann", "bo"]}"#,
        #"{"version": "1", "configurations": [{"name": "a", "type": "node"}]}"#, #"[{"title": "a", "password": "b"}]"#,
        "<settings><servers><server><id>a</id></server></servers></settings>",
        "<project><name>a</name><x><dev><name>b</name></dev><dev><name>c</name></dev></x></project>",
        "<rss><channel><title>a</title><item><title>b</title></item><item><title>c</title></item></channel></rss>",
        "<users><user name='a'/><user name='b'/></users>",
        "<app name='a'><option name='b' value='c'/><option name='d' value='e'/></app>",
        "<sites><site title='a' pwd='b'/><site title='c' pwd='d'/></sites>",
    ])
    func settingsAndDataAreNoOutlines(file: String) throws { #expect(try !read(file).hasOutlineShape) }

    @Test(arguments: [
        #"{"name": "a", "children": [{"name": "b", "password": "c"}]}"#, #"["a", "b"]"#,
        #"{"data": "a", "next": {"data": "b"}}"#, #"[{"id": 1, "name": "a"}, {"id": 2, "parent": 1, "name": "b"}]"#,
        #"{"Fruit": ["Apple", "Pear"], "Nuts": {"Pecan": "a note"}}"#, #"{"treepress": 1, "rows": [{"title": "a"}]}"#,
        #"{"title": "a", "folders": [{"title": "b", "size": 1}]}"#, #"[{"title": "a", "url": "https://e.org"}]"#,
        "<book><part title='a'><part title='b'/></part></book>", "<xbel><bookmark href='a'/></xbel>",
        "<shelf><book><title>a</title></book><book><title>b</title></book></shelf>",
        "<land name='a'><towns><town name='b'/><town name='c'/></towns></land>",
    ])
    func outlinesAre(file: String) throws { #expect(try read(file).hasOutlineShape) }

    @Test func namingAKeySaysThatItIsOne() throws {
        #expect(try read(#"[{"who": "Ann", "age": 3}]"#) { $0.titleKey = "who" }.hasOutlineShape)
        let error = #expect(throws: Diagnostic.self) { try read(#"[{"who": "Ann", "age": 3}]"#) }
        #expect(error?.kind == Document.noOutlineKind)
    }

    @Test(arguments: ["orchestra.json", "rowing-boat.json", "sourdough.json", "Formats/teas.yaml"])
    func theExamples(name: String) throws {
        #expect(try Document(contentsOf: Repository.root + "/Examples/" + name).hasOutlineShape)
    }

    @Test(.enabled(if: Repository.hasShared, "the public sample files are absent")) func realFiles() throws {
        let paths = ["corpus/json", "corpus/xml", "outlines"].flatMap { folder in
            Repository.files(in: Repository.shared + "/" + folder).map { folder + "/" + $0 }
        }.filter { path in [".json", ".yaml", ".xml"].contains(where: path.hasSuffix) && !path.contains("big-") }
        let missed = try paths.filter { try !Document(contentsOf: Repository.shared + "/" + $0).hasOutlineShape }
        #expect(paths.count > 10)
        // It is a program's settings.
        #expect(missed == ["corpus/json/docusaurus-jest-sidebars.json"])
    }
}
