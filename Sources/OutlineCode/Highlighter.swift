import OutlineBytes

package enum TokenKind: String, Sendable, CaseIterable {
    case keyword, string, number, comment, type, function, property, variable, literal, attribute, tag
    case prompt, output, inserted, deleted, heading
}

/// Finds the parts of code that are worth a colour, in time linear in its length.
package enum Highlighter {
    /// Ordered, disjoint and on scalar boundaries. Plain text has no token. A prompt's includes the space after it.
    /// - Returns: nil for an unknown language.
    package static func tokens(in code: ByteView, language: String) -> [(range: Range<Int>, kind: TokenKind)]? {
        guard let language = languages[Substring(language.lowercased())]?() else { return nil }
        let lexer = Lexer(code, language: language)
        lexer.run()
        return lexer.tokens
    }

    package static var names: [String] { languages.keys.map(String.init).sorted() }

    /// Each language is only made when a page uses it.
    private static let table: [(names: String, language: @Sendable () -> Language)] = [
        ("c h", { .c }),
        ("cpp c++ cc cxx hpp", { .cpp }),
        ("csharp c# cs", { .csharp }),
        ("java", { .java }),
        ("kotlin kt kts", { .kotlin }),
        ("swift", { .swift }),
        ("rust rs", { .rust }),
        ("go golang", { .go }),
        ("javascript js jsx mjs cjs node", { .javascript }),
        ("typescript ts mts cts", { .typescript }),
        ("tsx", { .tsx }),
        ("python py python3 py3 pyi", { .python }),
        ("ruby rb gemfile", { .ruby }),
        ("php", { .php }),
        ("lua", { .lua }),
        ("sql mysql postgresql postgres pgsql sqlite", { .sql }),
        ("shell sh bash zsh ksh shellscript", { .shell }),
        ("powershell pwsh ps1 posh", { .powershell }),
        ("dockerfile docker containerfile", { .dockerfile }),
        ("makefile make mk", { .makefile }),
        ("console shell-session shellsession sh-session bash-session terminal", { .console }),
        ("pwsh-session ps1con", { .powershellSession }),
        ("pycon python-console python-repl", { .pythonSession }),
        ("json jsonc json5 jsonl ndjson", { .json }),
        ("yaml yml", { .yaml }),
        ("toml", { .toml }),
        ("ini cfg dosini editorconfig gitconfig properties", { .ini }),
        ("html htm xhtml vue svelte", { .html }),
        ("xml svg opml xsl xslt rss plist", { .xml }),
        ("css", { .css }),
        ("scss less", { .scss }),
        ("markdown md mdx", { .markdown }),
        ("diff patch udiff", { .diff }),
    ]

    private static let languages = Dictionary(
        uniqueKeysWithValues: table.flatMap { names, language in names.split(separator: " ").map { ($0, language) } })
}
