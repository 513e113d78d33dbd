import OutlineBytes
import OutlineInput
import OutlineMarkdown
import TestSupport
import Testing

private func expectWithheld(_ document: Document, sourceLocation: SourceLocation = #_sourceLocation) {
    let text = document.published
    #expect(text.contains("kept") && !text.contains("secret") && document.withholdsText, sourceLocation: sourceLocation)
}

@Suite struct ScrivenerTests {
    private func item(_ title: String, _ type: String = "Text", tick: String? = nil, _ children: String = "") -> String
    {
        let metadata = tick.map { "<IncludeInCompile>\($0)</IncludeInCompile>" } ?? ""
        return "<BinderItem Type='\(type)'><Title>\(title)</Title><MetaData>\(metadata)</MetaData>"
            + "<Children>\(children)</Children></BinderItem>"
    }

    @Test func onlyTickedItemsOutsideTheTrash() throws {
        let draft =
            item("a", tick: "Yes") + item("off", tick: "No") + item("unticked", "Folder", item("b", tick: "Yes"))
        let binder = item("Draft", "DraftFolder", draft) + item("Bin", "TrashFolder", item("old", tick: "Yes"))
        let file = "<ScrivenerProject><Binder>\(binder)</Binder></ScrivenerProject>"
        #expect(try read(file).lines == ["Draft", " a", " b"] && read(file).withholdsText)
        #expect(try read(file) { $0.keepsComments = true }.lines == ["Draft", " a", " off", " unticked", "  b"])
    }
}

@Suite struct DocCCommentTests {
    @Test(arguments: [
        "@Comment {\n  a } b\n  secret\n}", "@Comment {\n  a { secret\n}", "@Comment { a } secret }",
        "@Comment { a } b\nsecret\n} secret", "@Comment\n{\n  secret\n}", "@Comment secret", "@Comment(secret)",
        "@Comment {\n  ```\n  }\n  ```\n      }\n  secret\n}", "@Comment {\n  @Small {\n    a\n  }\n  secret\n}",
        "@Metadata {\n  @Comment {\n    a } b }\n  }\n  secret\n}", "<!--\nsecret\n\nsecret\n-->",
    ])
    func endsWhereDocCEndsIt(comment: String) throws {
        expectWithheld(try read("# A\n\nb\n\(comment)\n\nkept", name: "a.md") { $0.prose.dialect = .docC() })
    }

    @Test func oneThatNeverEndsIsReported() throws {
        let document = try read("# kept\n\n@Comment { a\n\nsecret", name: "a.md") { $0.prose.dialect = .docC() }
        expectWithheld(document)
        #expect(document.diagnostics.map { "\($0.kind) \($0.line ?? 0)" } == ["open comment 3"])
    }
}

@Suite struct LogseqHidingTests {
    private func page(_ text: String, isInGraph: Bool = true) throws -> Document {
        try read(text, name: "a.md") {
            if isInGraph {
                ($0.prose.dialect, $0.prose.hiddenProperties) = (.vault(isLogseq: true), ["gate-code", "public"])
            }
        }
    }

    @Test(
        arguments: [
            "- #+BEGIN_COMMENT\n  secret\n  #+END_COMMENT\n- kept", "- #+BEGIN_COMMENT\n  secret\n- kept",
            "- kept\n  #+begin_comment\n  ```\n  - secret\n  #+end_comment",
            "- a\n\t- #+BEGIN_COMMENT\n\t  secret\n\t  #+END_COMMENT\n\t  id:: b\n\t\t- kept [[c]]",
        ], [true, false])
    func comments(text: String, isInGraph: Bool) throws { expectWithheld(try page(text, isInGraph: isInGraph)) }

    @Test func theChildrenOfACommentStayInPlace() throws {
        let text =
            "- a\n\t- #+BEGIN_COMMENT\n\t  b\n\t  #+END_COMMENT\n\t\t- c\n\t- #+BEGIN_COMMENT\n\t  #+END_COMMENT\n- d"
        #expect(try page(text).lines == ["a", " ", "  c", "d"])
    }

    @Test(arguments: [
        "- kept\n  Gate_Code:: secret", "- gate-code:: secret\n- kept", "gate-code:: secret\n\n- kept",
        "# kept\ngate-code:: secret", "- gate-code:: secret\n  kept",
        "---\ngate-code: secret\n---\n- kept\n  gate-code:: a",
        "- kept\n  :PROPERTIES:\n  :gate-code: secret\n  :END:",
    ])
    func hiddenProperties(text: String) throws { expectWithheld(try page(text)) }

    @Test func logseqsOwnPropertiesAreOnlyBookkeeping() throws {
        let document = try page("- a\n  hl-page:: 3\n  tags::\n  bed:: north")
        #expect(document.lines == ["a"] && document.shownNames == ["bed"] && !document.withholdsText)
    }

    @Test(arguments: [true, false]) func aMarkCountsAfterAnEmptyProperty(isInGraph: Bool) throws {
        let text = "tags::\npublic:: false\n\n- a"
        #expect(try page(text, isInGraph: isInGraph).marks.withholding != nil)
        #expect(text.withBytes { MarkdownPreview($0) }.fields.map(\.value) == ["", "false"])
    }

    @Test func otherMarkdownKeepsSuchLines() throws {
        let text = try page("Example::\n\n    #+BEGIN_COMMENT\n    kept\n    #+END_COMMENT", isInGraph: false).published
        #expect(text.contains("Example::") && text.contains("kept"))
    }

    @Test(
        arguments: [
            #""properties": {"public": false}, "children": [{"id": "b", "content": "secret"}]"#,
            #""children": [{"content": "tags::\npublic:: false"}, {"id": "b", "content": "secret"}]"#,
            ##""children": [{"id": "b", "content": "#+BEGIN_COMMENT\nsecret\n#+END_COMMENT"}]"##,
            #""children": [{"id": "b", "content": "gate-code:: secret", "properties": {"gate-code": "secret"}}]"#,
        ], [ReadOptions.Markup.auto, .markdown])
    func theJSONExport(other: String, markup: ReadOptions.Markup) throws {
        let first = #"{"page-name": "A", "children": [{"content": "kept ((b)) {{embed ((b))}} {{embed [[B]]}}"}]}"#
        let file = #"{"blocks": [\#(first), {"page-name": "B", \#(other)}]}"#
        expectWithheld(try read(file) { ($0.markup, $0.prose.hiddenProperties) = (markup, ["gate-code"]) })
    }
}

@Suite struct PasswordNameTests {
    @Test(arguments: [
        "passwd", "pwd", "PW", "pass", "userPwd", "db_pass", "dbpass", "Passphrase", "password2", "auth.password",
    ])
    func staysOffThePage(name: String) throws {
        expectWithheld(try read(opml("<outline text='a' Day='kept' \(name)='secret'/>")))
    }

    @Test(arguments: [
        ("a.csv", "Name,User,Pass,Password (old)\nkept,b,secret,secret\nc,d,secret,secret"),
        ("a.csv", "Name,_mine\nkept,secret\nb,secret"), ("a.md", "- kept\n  password:: secret"),
        ("a.json", #"{"kept": {"user": "a", "password": "secret"}}"#),
        ("a.json", #"{"name": "kept", "logins": [{"user": "a", "pwd": "secret"}]}"#),
        ("a.xml", "<a><user>kept</user><passphrase>secret</passphrase></a>"),
    ])
    func inEveryFormat(name: String, file: String) throws { expectWithheld(try read(file, name: name)) }

    @Test func ordinaryColumnsShow() throws {
        let names = ["Pass", "Bypass", "Passenger", "Mountain pass", "Password policy", "PwD"]
        let document = try read("Name,\(names.joined(separator: ","))\na,Stelvio,b,c,d,e,yes", name: "a.csv")
        #expect(document.shownNames == names && !document.withholdsText)
    }

    @Test func bookkeepingIsNotWithheld() throws {
        #expect(try !read(opml("<outline text='a' id='b' color='red' _app='c' password=''/>")).withholdsText)
        #expect(try read(opml("<outline text='a'/><outline text='b' isComment='true'/>")).withholdsText)
    }
}
