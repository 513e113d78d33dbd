extension Language {
    private static let scriptWords = Words(
        keywords: """
            async await break case catch const continue debugger default delete do else export extends finally for if \
            import in instanceof let new return switch throw try typeof var void while with yield
            """,
        softKeywords: "as from get of set static using", literals: "true false null undefined NaN Infinity",
        variables: "this super", functionIntroducers: "function", typeIntroducers: "class", characters: "$",
        labelsFollow: "{,")

    private static var typedWords: Words {
        var words = scriptWords
        words.softKeywords +=
            " " + """
                abstract asserts declare implements infer is keyof module namespace override private protected public \
                readonly satisfies type
                """
        words.types = "any bigint boolean never number object string symbol unknown"
        (words.typeIntroducers, words.labelsFollow) = ("class enum interface", "{,;(")
        return words
    }

    private static let scriptRules =
        Rule.slashComments + Rule.quotes + [
            .line("#!"), .string("`", spansLines: true, interpolation: "${"), .pattern, .marked("@", .attribute),
            .number,
        ]

    static let javascript = Language(scriptRules + [.jsx, .words(scriptWords)])
    static let typescript = Language(scriptRules + [.words(typedWords)])
    static let tsx = Language(scriptRules + [.jsx, .words(typedWords)])
}
