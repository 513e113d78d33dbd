import OutlineBytes
import OutlineCore
import OutlineSymbols

extension Dialect {
    /// Python-Markdown with PyMdown Extensions, as a `mkdocs.yml` sets it up.
    package struct MkDocsOptions: Sendable {
        /// The last word of each extension's name, and the names of the plugins.
        package var enabled: Set<String> = [
            "caret", "mark", "tilde", "emoji", "arithmatex", "snippets", "include", "include-markdown", "attr_list",
        ]
        /// The settings of `toc`: the name of its Python function, whether that keeps capitals, and its separator.
        package var slugFunction = ""
        package var slugKeepsCase = false
        package var separator = "-"
        /// Snippets that end every page.
        package var appended: [String] = []
        package var dedentsSnippets = false
        package var annotatesCode = false
        package var macros: MacroOptions?
        package var python: PythonReference?

        package init() {}
    }

    /// The extensions that are rendered, or that change nothing that a reader would miss.
    package static let mkDocsExtensions = Set(
        """
        abbr admonition arithmatex attr_list betterem caption caret codehilite def_list definition details emoji \
        escapeall extra fenced_code footnotes highlight html include inlinehilite keys magiclink mark md_in_html \
        mdx_include mdx_math mdx_truly_sane_lists meta nl2br sane_lists saneheaders smarty smartsymbols \
        snippets striphtml \
        superfences tab tabbed tables tasklist tilde toc wikilinks callouts github-callouts gfm_admonition quotes
        """.words)

    /// Syntax that is nothing else is always read. Includes, and signs that prose uses too, need their extension.
    package static func mkDocs(_ options: MkDocsOptions = MkDocsOptions()) -> Dialect {
        func has(_ names: String...) -> Bool { names.contains(where: options.enabled.contains) }
        var marks = ["~~": "del"]
        if has("tilde") { marks["~"] = "sub" }
        if has("caret") { (marks["^"], marks["^^"]) = ("sup", "ins") }
        if has("mark") { marks["=="] = "mark" }
        let optional: [(Bool, Extension)] = [
            (has("arithmatex", "mdx_math"), .maths(brackets: true)), (has("nl2br"), .hardBreaks),
            (has("smartsymbols"), .smartSymbols), (has("callouts"), .labelledCallouts),
            (has("wikilinks", "roamlinks", "ezlinks"), .wikiLinks(isEachNameAPage: false)),
        ]
        // An include reads a file, so a page that only shows one as an example must not run it.
        let (hasBraces, hasTags) = (has("include", "mdx_include"), has("include-markdown"))
        let includes: [Extension] =
            (options.macros.map { [.macros($0)] } ?? [])
            + (has("snippets") ? [.snippets(appending: options.appended, dedents: options.dedentsSnippets)] : [])
            + (hasBraces || hasTags ? [.pluginIncludes(braces: hasBraces, tags: hasTags)] : [])
        let symbols: [Extension] =
            (options.python.map { [.pythonObjects($0)] } ?? [])
            + (options.python != nil || has("autorefs") ? [.crossReferences] : [])
        let first: [Extension] = [
            .looseDefinitions, .spacedAddresses, .bareAddresses,
            .pythonIndentation, .markdownInHTML, .spilledBlocks, .indentedBlocks, .slashBlocks, .tabSets, .keys,
            .pluginSyntax, .definitionLists, .emoji(names: has("emoji"), icons: true),
            .attributeLists(isEnabled: has("attr_list")), .pairs(marks), .callouts, .drawnFences, .unrunFences,
            .inlineCodeLanguages, .annotations(inAllCode: options.annotatesCode),
        ]
        let last: [Extension] = [.abbreviations, .includedAddresses, .foreignHTML, .wrappedCJK, .emailAddresses]
        return Dialect(
            name: "mkdocs", extensions: includes + symbols + first + optional.filter(\.0).map(\.1) + last,
            anchors: .python(options),
            curlsPunctuation: has("smarty"))
    }
}

extension AnchorStyle {
    /// Python-Markdown keeps ASCII alone, and makes one separator of each run. PyMdown's function does neither.
    fileprivate static func python(_ options: Dialect.MkDocsOptions) -> AnchorStyle {
        let (isPyMdown, separator) = (options.slugFunction.holds("pymdownx"), options.separator)
        let isASCII = !isPyMdown && !options.slugFunction.holds("unicode")
        return AnchorStyle(
            name: { text in
                let letters = isASCII ? TextFolder.ascii(of: text) : text
                let kept = (options.slugKeepsCase ? letters : letters.lowercased()).keeping { scalar in
                    let isWord = scalar.properties.isAlphabetic || scalar.properties.numericType != nil
                    return scalar.properties.isWhitespace
                        ? " " : isWord || scalar == "_" || scalar == "-" ? scalar : nil
                }
                if isPyMdown { return kept.replacingEach(" ", with: separator) }
                var slug = kept.words.joined(separator: separator)
                while !separator.isEmpty, slug.holds(separator + separator) {
                    slug = slug.replacingEach(separator + separator, with: separator)
                }
                return slug
            }, separator: "_", numbersEmptyNames: true)
    }
}
