import Mustache
import OutlineBytes
import OutlineOutput

/// What only a page's script needs, and many pages would repeat: its words, its row template and its controls.
package struct SharedScript: Sendable {
    private static let code = ScriptBundle(.shared).code

    /// Pages that share all of it get the same name.
    package let file: OutputFile

    /// - Parameter variables: the page's, or nil if it holds its own controls.
    package init(_ translation: Translation, variables: TemplateValue?) {
        let script = ByteBuffer(capacity: 16_000)
        script.append("\u{FEFF}window.treepressShared={strings:\(translation.scriptStrings),config:{template:")
        script.append(translation.templates.rowProgram)
        script.append("},markup:{")
        for (name, template) in translation.templates.shared {
            guard let variables else { break }
            let markup = ByteBuffer(capacity: 4000)
            template.render(variables, to: markup)
            script.append(name + ":")
            markup.withView { Escaping.json.writeQuoted($0, to: script) }
            script.append(",")
        }
        script.append("}};(\(Self.code))();\n")
        file = OutputFile(asset: "shared.js", contents: script)
    }
}
