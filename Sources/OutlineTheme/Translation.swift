import Mustache

/// The theme in one language.
package final class Translation: Sendable {
    package let strings: StringTable
    package let templates: PageTemplates
    /// The words that scripts use, as JSON.
    package let scriptStrings: String
    /// What turns the English labels that reading leaves in a document's HTML into this language's.
    package let labelReplacements: [(old: String, new: String)]
    private let viewButtons: (withTable: TemplateValue, withoutTable: TemplateValue)

    init(strings: StringTable, templates: PageTemplates, scriptKeys: [String]) {
        func buttons(hasTable: Bool) -> TemplateValue {
            .list(ViewKind.offered(hasTable: hasTable).map { $0.button(in: strings) })
        }
        (self.strings, self.templates) = (strings, templates)
        scriptStrings = strings.json(holding: scriptKeys)
        labelReplacements = strings.labelReplacements
        viewButtons = (buttons(hasTable: true), buttons(hasTable: false))
    }

    /// The toolbar's buttons.
    package func views(hasTable: Bool) -> TemplateValue { hasTable ? viewButtons.withTable : viewButtons.withoutTable }
}
