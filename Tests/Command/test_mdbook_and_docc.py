import struct

from projects import Built, expect

CODE = "// ANCHOR: all\nfn main() {\n    // ANCHOR: body\n    go();\n    // ANCHOR_END: body\n}\n// ANCHOR_END: all\n"
CHAPTER = """{{#title Other}}
# One -- "two"

```rust
{{#rustdoc_include ../code/a.rs:body}}
```

```text
{{#include ../code/a.rs:2}}
{{#include ../code/a.rs:body}}
\\{{#include shown}}
```

```rust,ignore
# use a;
#[derive(X)]
##b
```

{{#playground ../code/a.rs}}

{{#include ../code/a.rs:none}} {{#quiz q.toml}}

<Listing file-name="a.rs" caption="A `Vec<T>` at work">

```rust
let x;
```

</Listing>

```admonish tip title="Hot"
*Body*
```

Box<Node> and [two](part/two.html#own)
"""


def test_a_book(tmp_path):
    site = Built(
        tmp_path,
        {
            "book.toml": '[book]\ntitle = "Kiln"\n[preprocessor.quiz]\n[output.html]\ncname = "example.org"\n'
            '[output.html.redirect]\n"/part/old.html" = "two.html"\n"x.html" = "../up.html"',
            "src/SUMMARY.md": "# Summary\n\n[Start](start.md)\n\n# Part\n\n- [One](./one.md)\n  - [`Two`](part/two.md)\n"
            "- [Draft]()\n- [Lost](lost.md)\n\n---\n\n[End](part/README.md)",
            "src/start.md": "",
            "src/one.md": CHAPTER,
            "src/part/two.md": "# Two { #own .wide }",
            "src/part/README.md": "End",
            "src/unlisted.md": "hunter2",
            "code/a.rs": CODE,
        },
    )
    assert site.order("start.html") == ["start.html", "one.html", "part/two.html", "part/index.html"]
    redirects = [site.redirect(url) for url in ["index.html", "part/old.html", "x.html", "print.html"]]
    assert redirects == ["start.html", "two.html", "../up.html", "site-outline.html"]
    assert site.text("CNAME") == "example.org\n" and "hunter2" not in site.everything()
    wanted = [
        "id='one--two'",
        "<span class='line-hidden'>fn main() {\n</span><span class='line-plain'>    go();\n</span>",
        "'language-text'>fn main() {\n    go();\n{{#include shown}}",
        "hidden'>use a;\n</span><span class='line-plain'>#[derive(X)]\n</span><span class='line-plain'>#b",
        "<figcaption>a.rs</figcaption>",
        "A <code>Vec&lt;T&gt;</code> at work",
        "admonition-title'>Hot</p><p><em>Body</em>",
        "Box&lt;Node&gt; and <a href='part/two.html#own'>",
        "!Listing",
        "!#title",
    ]
    expect(site.html("one.html"), wanted)
    places = [warning.split(": ")[0] for warning in site.warnings]
    assert places == ["src/SUMMARY.md:10", "book.toml:3", "src/one.md:22", "src/one.md:22", "src/one.md:24"]


ARTICLE = """# Firing *well*

@Metadata {
  @PageColor(red)
}
@Comment {
  hunter2 { nested }

  hunter2
}

See <doc:Glazes#Its-too-Thin>, [these](doc:Glazes), <doc:#Heat>, ``Kiln/Cone/bend()`` and ``Other``.

## Heat

> Warning: Hot.

- term Cone: Bends.

@Row {
    @Column {
        Left
    }
    @Column(size: 2) {
        @TabNavigator {
            @Tab("One") {
                ```swift
                func f() {
                }
                ```
            }
        }
    }
}

![A pot](pot)

@Video(source: "a")

@MainActor is prose.
"""


def test_a_catalog(tmp_path):
    image = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 200, 100)
    pages = {
        "Kiln.md": "# ``Kiln``\n\n## Topics\n\n### Basics\n\n- <doc:Glazes>\n- <doc:Firing>",
        "Articles/Firing.md": ARTICLE,
        "Glazes.md": "# All about glazes\n\n## It's too Thin\n\n## Topics\n\n- ``Cone/bend()``",
        "bend.md": "# ``Kiln/Cone/bend()``\n\nBends.",
        "Aside.md": "# Aside",
        "Resources/pot@2x.png": image,
        "Resources/pot~dark@2x.png": image,
    }
    site = Built(tmp_path, {f"Sources/Kiln/Kiln.docc/{name}": text for name, text in pages.items()})
    urls = [f"documentation/kiln/{name}index.html" for name in ["", "glazes/", "cone/bend()/", "firing/", "aside/"]]
    assert site.order(urls[0]) == urls
    wanted = [
        "<a href='../glazes/index.html#Its-too-Thin'>It's too Thin</a>",
        "<a href='#Heat'>Heat</a>",
        "index.html'><code>bend()</code></a> and <code>Other</code>",
        "data-kind='warning'><p class='admonition-title'>Warning</p><p>Hot.",
        "<dt>Cone</dt><dd><p>Bends.",
        "<div class='grid'><div class='grid-column'><p>Left</p></div>",
        "tab-label'>One</p><pre><code class='language-swift'>func f() {\n}",
        "pot~dark%402x.png' media='(prefers-color-scheme: dark)'><img src='../../../Resources/pot%402x.png'",
        "width='100'",
        "@MainActor is prose",
    ]
    expect(site.html(urls[3]), wanted)
    assert "hunter2" not in site.everything()
    assert (
        len(site.warnings) == 2 and site.warned(":38: the directive @Video") and site.warned(":12: a link to a symbol")
    )
