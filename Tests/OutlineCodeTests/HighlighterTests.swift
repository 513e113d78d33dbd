import OutlineBytes
import OutlineCode
import TestSupport
import Testing

/// The code with each token as `‹kind text›`.
private func marked(_ code: String, _ language: String) -> String? {
    code.withBytes { bytes in
        guard let tokens = Highlighter.tokens(in: bytes, language: language) else { return nil }
        var (result, done) = ("", 0)
        for (range, kind) in tokens {
            result += bytes.part(done..<range.lowerBound).string + "‹\(kind) \(bytes.part(range).string)›"
            done = range.upperBound
        }
        return result + bytes.part(from: done).string
    }
}

private func unmarked(_ example: String) -> String { example.replacing(/‹\w+ |›/, with: "") }

private let examples: [(language: String, marked: String)] = [
    (
        "swift",
        #"‹attribute @main› ‹keyword func› ‹function f›(‹property in›: ‹type Int›) ‹comment /* a /* b */ c */› x.default"#
    ),
    (
        "swift",
        ##"‹keyword let› set = ‹string "a\(›‹function f›(‹string "b"›)‹string )c"› + ‹string #"\"#› + a / b / ‹number 1.5e-3›"##
    ),
    (
        "rust",
        ##"‹keyword fn› ‹function f›<‹variable 'a›>(c: &‹variable 'a› ‹type str›) { ‹string 'x'›; ‹string '\''›; ‹string r#"a"b"#›; ‹number 0›..‹number 9› }"##
    ),
    ("rust", #"‹attribute #[cfg(a = ›‹string "]"›‹attribute )]› ‹function println!›(‹string "é"›); a != MAX"#),
    (
        "python",
        #"‹attribute @a.b›\#n‹keyword def› ‹function f›(): ‹string f"{{{›x‹string :#x} {›d[‹string "k"›]‹string }"› ‹comment # c›"#
    ),
    ("py", "‹string r'''a\n'b'''›; match = ‹literal None›"),
    (
        "js",
        #"a = b / c / d; ‹keyword return› ‹string /[/"]\//g›; ‹string `a${›{ ‹property if›: ‹string `b`› }‹string }`›"#
    ),
    ("jsx", #"x = ‹tag <A› ‹attribute b›={c < ‹number 1›}‹tag >›it's ‹tag <br/></A>›; ‹keyword if› (a <b) {}"#),
    ("ts", "‹keyword type› ‹type A› = ‹type Array›<‹type string›>; type = ‹number 1n›"),
    ("tsx", "f = <‹type T›,>(a) => ‹tag <>›if‹tag </>›"),
    ("c", "‹attribute #include› ‹string <a.h>›\n‹type int› ‹function main›() { ‹keyword return› ‹string '\"'›; }"),
    ("c++", #"‹keyword auto› s = ‹string R"x(a)"b)x"› + ‹number 1'000›;"#),
    ("C#", #"‹keyword var› p = ‹string @"a\"› + ‹string $"{›b‹string }"›; ‹function Run›();"#),
    ("java", "‹attribute @Override› ‹keyword class› ‹type A› { ‹string \"\"\"\n\"a\"\n\"\"\"› }"),
    ("kotlin", #"‹keyword val› data = ‹string "›‹variable $a›‹string  ${›b‹string }"›"#),
    ("go", #"‹keyword func› ‹function F›() ‹type error› { ‹string `a\`›; ‹literal nil› }"#),
    (
        "ruby",
        "a = ‹string <<~END›.b\n‹string   it's\n  END›\n‹keyword def› ‹function c?›; ‹literal :d›; ‹string %w[e f]›; g << h ‹keyword end›"
    ),
    ("php", #"‹tag <p>›it's ‹tag <?php› ‹keyword echo› ‹variable $a›; ‹tag ?></p>›"#),
    ("php", "‹variable $a› = ‹string <<<X›\n‹string '\nX›; ‹comment # c›"),
    ("lua", "‹comment --[=[ a ]]\n]=]› ‹keyword local› s = ‹string [[b]]› ‹comment -- c›"),
    (
        "sql",
        "‹keyword SELECT› ‹function count›(*), t.key ‹keyword from› t ‹keyword WHERE› a = ‹string 'it''s'› ‹comment -- c›"
    ),
    (
        "bash",
        "‹variable A›=b ‹function echo› done a#b ‹variable $#› ‹string \"$(›‹function ls› ‹string \"a\")\"› \\\n  if | ‹function wc› ‹comment # c›"
    ),
    (
        "sh",
        "‹function cat› ‹string <<'E'› > f\n‹string it's\nE›\n‹keyword for› ‹variable a› ‹keyword in› b; ‹keyword do› ‹function c›; ‹keyword done›"
    ),
    (
        "console",
        "‹prompt $ ›‹function a› \\\n  b\n‹output it's 5$ ok›\n‹prompt (v) me@h:~$ ›‹function c›\n‹output # d›"
    ),
    ("pycon", "‹prompt >>> ›‹keyword if› a:\n‹prompt ... ›  ‹number 1›\n‹output 1›"),
    ("pwsh-session", #"‹prompt PS C:\> ›‹function Get-Item› ‹attribute -Path› ‹variable $env:A›\#n‹output b›"#),
    ("powershell", #"‹comment <# a #>› ‹keyword If› (‹string "b\"›) { ‹string 'c'› }"#),
    (
        "dockerfile",
        "‹keyword FROM› a:1 ‹keyword AS› b\n‹keyword ENV› ‹variable C›=d \\\n  user\n‹keyword RUN› ‹function e› && ‹function f›"
    ),
    ("make", "‹variable A› := ‹variable $(b $(c))›\n‹function all›: d ‹comment # e›\n\tf ‹variable $@›"),
    ("jsonc", #"{‹property "a\""›: [‹number -1.5›, ‹string "b"›, ‹literal null›]} ‹comment // c›"#),
    (
        "yaml",
        "‹property a b›: ‹string it's http://c#d› ‹comment # e›\n‹property f›:\n  - ‹property g›: |\n      ‹string h: i›\n    ‹property j›: [‹number 1›, ‹literal no›, ‹variable *k›]"
    ),
    (
        "toml",
        "‹heading [[a.b]]›\n‹property c-d› = [\n  [‹number 1979-05-27›, ‹literal true›],\n]\n‹property \"e\"› = ‹string 'f\\'›"
    ),
    ("ini", "‹comment ; a›\n‹heading [b]›\n‹property c d› = ‹string it's›"),
    (
        "html",
        #"‹tag <a› ‹attribute b›=‹string "c>"›‹tag >›it's ‹literal &amp;›‹tag <script>›‹keyword if› (a<b);‹tag </script>›"#
    ),
    ("xml", "‹attribute <?xml a?>›‹comment <!-- <b> -->›‹tag <c:d/>›"),
    (
        "css",
        "‹tag a›‹attribute :hover› ‹type .b› { ‹property color›: ‹number #fff›; ‹property c›: ‹function url›(‹string d:e;f›) ‹number 1px› }"
    ),
    ("scss", "‹variable $a›: ‹number 1›; ‹comment // b›"),
    ("md", "‹heading # A›\n‹keyword -› it's ‹string `b`› ‹property [c]›‹string (d)›\n‹string ```\n# e\n```›"),
    ("diff", "‹heading --- a›\n‹heading @@ -1 +1 @@›\n‹deleted -b›\n‹inserted +c›\n d - e"),
]

@Test(arguments: examples) func marksWhatALanguageMeans(language: String, expected: String) {
    for text in [expected, expected.replacing("\n", with: "\r\n")] { #expect(marked(unmarked(text), language) == text) }
}

@Test func anUnknownLanguageHasNoTokens() { #expect(marked("if", "text") == nil && marked("", "swift") == "") }

@Test(arguments: examples.indices) func tokensAreOrderedAndWholeInAnyText(seed: Int) {
    var random = Seeded(seed)
    let pieces =
        ##"" ' ` \ / * # $ { } ( ) [ ] < > << - : = . @ % é 😀 0 r R" ${ \( """ /* | &"##
        .split(separator: " ").map(String.init) + ["\n", "\r", " ", "\t", "\0"]
    for round in 0..<400 {
        let damaged = String(decoding: random.mutated(unmarked(examples[seed].marked), pieces: pieces), as: UTF8.self)
        let code = round < 100 ? random.text(from: pieces, upTo: 12) : String(damaged.prefix(random.below(120)))
        let language = round.isMultiple(of: 4) ? random.pick(Highlighter.names) : examples[seed].language
        let isSound = code.withBytes { bytes in
            let ranges = Highlighter.tokens(in: bytes, language: language)!.map(\.range)
            let ends = ranges.flatMap { [$0.lowerBound, $0.upperBound] }
            return ends == ends.sorted() && !ranges.contains(where: \.isEmpty)
                && ends.allSatisfy { $0 <= bytes.count && !UTF8.isContinuation(bytes.at($0)) }
        }
        #expect(isSound, "\(language): \(code.debugDescription)")
    }
}

@Test(arguments: [("js", "`${"), ("jsx", "<a b={"), ("swift", "\"\\("), ("sh", "$("), ("python", "f'{")])
func deepNestingDoesNotOverflowTheStack(language: String, opening: String) {
    let code = String(repeating: opening, count: 20_000)
    #expect(marked(code, language).map(unmarked) == code)
}
