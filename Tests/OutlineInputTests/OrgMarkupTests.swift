import OutlineBytes
import OutlineInput
import Testing

@Suite struct OrgMarkupTests {
    private func note(_ body: String, options: String = "") throws -> String {
        let document = try read("#+OPTIONS: \(options)\n* a\n" + body, name: "a.org")
        return document.string(document.details(of: 0).note.html)
    }

    @Test(arguments: [
        (#"\alpha, \Omega{}m \to \eacute{}t\eacute"#, "α, Ωm → été"),
        (#"m\sup2 \frac34 \pm1 \lt{}b\gt"#, "m² ¾ ±1 &lt;b&gt;"),
        (#"C:\target\alphabet =\deg="#, #"C:\target\alphabet <code>\deg</code>"#),
        (
            #"$\alpha$ \(\beta\) \gamma"#,
            #"<span class="arithmatex">$\alpha$</span> <span class="arithmatex">\(\beta\)</span> γ"#
        ), (#"\ast{}a\ast{}"#, "*a*"),
        ("b[fn::see *[c]* too] d", "b (see <b>[c]</b> too) d"),
    ])
    func inlineForms(written: String, shown: String) throws { #expect(try note(written) == "<p>\(shown)</p>") }

    @Test func optionsDecideAboutSymbols() throws {
        #expect(try note(#"\deg{}"#, options: "e:nil") == #"<p>\deg{}</p>"#)
        #expect(try note(#"\deg{}\todo{b}"#, options: "tex:nil") == "<p>°</p>")
    }

    @Test(arguments: [
        "#+caption: One\n#+caption: two\n#+name: t\n| a |",
        "#+CAPTION[In short]: One two\n#+begin_src sh\nls\n#+end_src",
        "#+CAPTION: One two\n#+ATTR_HTML: :width 20\n[[file:a.png]]",
    ])
    func captionsShow(body: String) throws { #expect(try note(body).holds("<figcaption>One two</figcaption>")) }

    @Test(arguments: [
        "#+CAPTION: secret\n\n| a |", "#+CAPTION: secret\nWords\n| a |",
        "#+CAPTION: secret\n#+begin_src sh :exports none\nls\n#+end_src\n| a |",
        "#+begin_src sh\nls\n#+end_src\n#+CAPTION: secret\n#+RESULTS:\n: b\n#+NAME: t\n| a |",
    ])
    func aCaptionGoesWithItsOwnElement(body: String) throws { #expect(try !note(body).holds("secret")) }
}
