import Foundation
import Mustache
import OutlineBytes
import TestSupport
import Testing

private struct Specification: Decodable {
    struct Example: Decodable {
        let name: String
        let data: Value
        let template: String
        let partials: [String: String]?
        let expected: String
    }

    struct Value: Decodable {
        let value: TemplateValue

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            if container.decodeNil() {
                value = .flag(false)
            } else if let flag = try? container.decode(Bool.self) {
                value = .flag(flag)
            } else if let number = try? container.decode(Double.self) {
                value = .text(number == number.rounded() ? String(Int(number)) : String(number))
            } else if let text = try? container.decode(String.self) {
                value = .text(text)
            } else if let list = try? container.decode([Value].self) {
                value = .list(list.map(\.value))
            } else {
                value = .object(TemplateObject(try container.decode([String: Value].self).mapValues(\.value)))
            }
        }
    }

    let tests: [Example]
}

private func render(_ template: Template, _ value: TemplateValue) -> String {
    String.build { template.render(value, to: $0) }
}

@Test(
    .enabled(if: Repository.hasShared, "the Mustache specification is absent"),
    arguments: ["comments", "delimiters", "interpolation", "inverted", "partials", "sections"])
func specification(module: String) throws {
    let data = try Data(contentsOf: URL(fileURLWithPath: "\(Repository.shared)/mustache-spec/\(module).json"))
    let examples = try JSONDecoder().decode(Specification.self, from: data).tests
    #expect(examples.count > 5)
    for example in examples {
        let template = try Template(example.template) { example.partials?[$0] }
        #expect(Array(render(template, example.data.value).utf8) == Array(example.expected.utf8), "\(example.name)")
    }
}

private let source = "{{! c }}\n{{#list}}\n  {{> item}}\n{{/list}}\n{{^off}}{{#on}}{{=< >=}}<&html></on></off>"
private let data = TemplateValue.object([
    "list": .list([.text("<"), .text("b")]), "on": .flag(true), "html": .text("<i>"),
])

@Test func rendersAndSettles() throws {
    let template = try Template(source) { _ in "- {{.}}\n" }
    #expect(render(template, data) == "  - &lt;\n  - b\n<i>")
    let settled = template.settlingSections { ["on": true, "off": false][template.names[$0].name] }
    #expect(render(settled, data) == render(template, data) && settled.instructions.count < template.instructions.count)
}

@Test(arguments: ["", "a<b"]) func writtenTextActsAsAnyOther(text: String) throws {
    let template = try Template("{{x}} {{{x}}} {{#x}}[{{.}}]{{/x}}{{^x}}none{{/x}}")
    #expect(
        render(template, .object(["x": .written { $0.append(text) }])) == render(template, .object(["x": .text(text)])))
}

@Test(arguments: [
    ("a\n {{#x}}", 2, 2, "never closed"), ("{{#x}}\n{{/y}}", 2, 1, "opened on line 1"), ("{{/x}}", 1, 1, "not open"),
    ("\n\n{{x", 3, 1, "add }}"),
])
func errorsHaveAPlace(source: String, line: Int, column: Int, words: String) throws {
    let error = try #require(throws: TemplateError.self) { try Template(source) }
    #expect(error.place.line == line && error.place.column == column && error.message.contains(words))
}

@Test func endlessPartialsStop() throws {
    let template = try Template("{{> a}}") { _ in " {{> a}}\n{{> a}}" }
    #expect(template.recursion?.template == "a")
    #expect(!template.render(data, to: ByteBuffer()))
}

@Test(arguments: 0..<20) func survivesMutation(seed: Int) {
    var random = Seeded(seed)
    for _ in 0..<200 {
        let text = String(
            decoding: random.mutated(source, pieces: ["{{", "}}", "{{{", "#", "/", "=", ">", "\n", "\r\n", "é", " "]),
            as: UTF8.self)
        do {
            let template = try Template(text) { _ in text }
            #expect(template.render(data, to: ByteBuffer()) || template.recursion != nil)
        } catch {
            #expect(error.place.line <= text.utf8.count { $0 == 10 } + 1)
        }
    }
}
