import OutlineBytes
import OutlineInput
import TestSupport
import Testing

/// What is hidden and shown here is what Emacs 28's HTML export hides and shows, unless a test says otherwise.
@Suite struct OrgExportTests {
    private static let code = "#+begin_src sh\nsecret\n#+end_src"

    @Test(arguments: [
        "#+OPTIONS: d:nil\n* kept\n:NOTES:\na\n\n- secret\n:END:",
        "#+OPTIONS: d:(not \"LOGBOOK\" \"mine\")\n* a\n:MINE:\nsecret\n:END:\n:OURS:\nkept\n:END:",
        "#+options: toc:nil d:(\"OURS\")\n* a\n:MINE:\nsecret\n:END:\n:OURS:\nkept\n:END:",
        "#+OPTIONS: d:t\n* kept\n:NÖTE:\nsecret\n:END:\n#+begin_quote\n#+OPTIONS: d:nil\n#+end_quote",
        "* kept\n:PROPERTIES:\n:Lock: secret\n:URL: https://e.org/secret\n:END:",
        "#+OPTIONS: prop:(\"bed\")\n* a\n:PROPERTIES:\n:Lock: secret\n:BED: kept\n:END:",
        "* kept\n:PROPERTIES:\n:Lock: secret\n:END:\n* COMMENT old\n#+OPTIONS: prop:t",
        "#+OPTIONS: tasks:nil\n* kept\n* DONE a\n** secret", "#+OPTIONS: tasks:todo\n* TODO kept\n* DONE secret",
        "#+OPTIONS: tasks:done\n* DONE kept\n* TODO secret",
        "#+TODO: NEXT WAIT | DONE\n#+OPTIONS: tasks:(\"NEXT\")\n* NEXT kept\n* WAIT secret",
        "#+OPTIONS: tags:nil\n* kept :secret:", "#+TODO: secret | DONE\n#+OPTIONS: todo:nil\n* secret kept",
        "#+OPTIONS: pri:nil\n* [#secret] kept", "#+OPTIONS: p:nil\n* kept\nDEADLINE: <2027-01-02 secret>",
        "#+OPTIONS: <:active\n* a\n[2027-01-02 secret] <2027-01-03 kept>",
        "#+OPTIONS: arch:nil\n* kept\n* secret :ARCHIVE:",
        "#+OPTIONS: f:nil\n* a\nkept[fn:1][fn::a [b] secret]\n\n[fn:1] a\n\nsecret",
        "* a\nb[fn:2]\n* c :noexport:\nd[fn:1]\n* Footnotes\n[fn:1] secret\n[fn:3] kept\n[fn:2] e[fn:3]",
        "#+OPTIONS: |:nil ::nil\n* kept\n| secret |\n\n: secret", "* a\n| ! | secret |\n| # | kept |",
        "#+OPTIONS: author:nil title:nil\n#+AUTHOR: secret\n#+TITLE: secret\n* kept",
        "#+OPTIONS: tex:nil\n* kept $secret$ \\todo{secret}\n\\begin{align}\nsecret\n\\end{align}",
        "#+OPTIONS: inline:nil\n* a\n*************** secret\nsecret\n*************** END\nkept",
        "secret\n* kept :export:", "#+FILETAGS: :export:\nsecret\n* kept",
        "#+SELECT_TAGS: public\n* kept :public:\n* secret :export:",
        "#+TAGS: [ mine : home ] { home : money(m) }\n#+EXCLUDE_TAGS: mine\n* kept\n* secret :money:",
        "#+PROPERTY: header-args :exports none\n* kept\n" + code,
        "* kept\n:PROPERTIES:\n:header-args:sh: :exports results\n:END:\n** a\n" + code,
        "#+PROPERTY: header-args :exports none\n* kept\n:PROPERTIES:\n:header-args+: :eval no\n:END:\n" + code,
        "* kept\n#+HEADER: :exports \"none\"\n" + code,
        "* a\n#+begin_src sh\nkept\n#+end_src\n\n#+RESULTS:\n:results:\na\n\nsecret\n:end:",
        "* a\n#+RESULTS: b\n: secret\n* c\n#+NAME: b\n#+begin_src sh\nkept\n#+end_src",
        "* kept @@latex:secret@@ src_sh{secret}", "#+MACRO: note\n* kept {{{note(secret)}}}",
    ])
    func leftOut(file: String) throws {
        let document = try read(file, name: "a.org")
        #expect(document.published.contains("kept") && !document.published.contains("secret"))
        #expect(document.withholdsText)
    }

    @Test(arguments: [
        "#+OPTIONS: prop:t\n* a\n:PROPERTIES:\n:Bed: kept\n:END:", "* a\n:NOTES:\nkept\n:END:",
        "* kept\n:PROPERTIES:\n:ID: b\n:END:", "#+TITLE: a\n* kept :export:",
        "#+OPTIONS: arch:t\n* a :ARCHIVE:\nkept", "* a\n=@@latex:kept@@=",
        "#+OPTIONS: <:nil\n* a\nOn <2027-01-02 kept>",
        "#+begin_example\n#+OPTIONS: tasks:nil\n#+SETUPFILE: none\n#+end_example\n* TODO kept",
        "* a\n#+begin_src sh :exports both\nb\n#+end_src\n#+RESULTS:\n: kept",
    ])
    func shown(file: String) throws {
        let document = try read(file, name: "a.org")
        #expect(document.published.contains("kept") && !document.withholdsText)
    }

    @Test func idsDoNotDependOnWhatIsHidden() throws {
        let file = "#+OPTIONS: stat:nil\n* Jobs [1/3]\n* b\n:PROPERTIES:\n:CUSTOM_ID: own\n:Lock: 1\n:END:"
        let document = try read(file, name: "a.org")
        #expect(document.lines == ["Jobs", "b"] && document.shownNames.isEmpty)
        #expect(try document.entries.map(\.id) == [read("* Jobs [1/3]", name: "a.org").entries[0].id, "own"])
    }

    @Test func setupFilesGiveOnlyTheirKeywords() throws {
        let folder = try Folder([
            "a.org": "#+SETUPFILE: \"setup/one.org\"\n#+INCLUDE: more.org\n* kept\n* secret :mine:\n* TODO secret",
            "setup/one.org": "#+SETUPFILE: two.org\n* secret", "more.org": "#+OPTIONS: tasks:nil\n#+TITLE: secret",
            "setup/two.org": "#+EXCLUDE_TAGS: mine\n#+SETUPFILE: ../a.org",
        ])
        let document = try Document(contentsOf: folder["a.org"])
        #expect(document.lines == ["kept"] && !document.published.contains("secret"))
        #expect(document.includedPaths == ["setup/one.org", "setup/two.org", "more.org"].map { folder[$0] })
    }

    @Test(arguments: [
        ("#+SETUPFILE: https://e.org/a.setup", "the setup file 'https://e.org/a.setup' is remote"),
        ("#+SETUPFILE: none.setup", "the setup file 'none.setup' is not found"),
        ("#+OPTIONS: d:(not NOTES)", "cannot tell what the option 'd:' keeps"),
        ("#+BIND: org-export-with-drawers nil", "'org-export-with-drawers' may keep text"),
        ("# org-export-exclude-tags: (\"mine\")", "'org-export-exclude-tags' may keep text"),
        ("#+begin_src sh :exports (if a \"none\")\n#+end_src", "cannot tell whether this code is exported"),
    ])
    func whatCannotBeEvaluatedStops(line: String, message: String) {
        #expect(failure { try read("* a\n" + line, name: "a.org") }.hasPrefix("a.org:2:1: error: " + message))
    }

    @Test func aFileThatIsAllExcluded() {
        let error = #expect(throws: Diagnostic.self) { try read("#+FILETAGS: :noexport:\n* a", name: "a.org") }
        #expect(error?.kind == Document.withheldFileKind)
    }
}
