"""Formulas, diagrams, preprocessors and copies in Markdown."""

import json
import re
import sys

import pytest
from projects import Built


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.md": r"Half is $\frac{1}{2}$."}, ["a.md"]),
        ({"a.md": "```math\n\\frac{1}{2} % half\n```"}, ["a.md"]),
        ({"a.md": r"Half is $`\frac{1}{2}`$."}, ["a.md"]),
        ({"a.org": r"* Half is \(\frac{1}{2}\)"}, ["a.org"]),
        ({"a.org": "* A\n\\begin{equation}\n\\frac{1}{2}\n\\end{equation}"}, ["a.org"]),
        ({"index.md": "$$\n\\frac{1}{2}\n$$"}, [".", "--from", "vault"]),
        (
            {
                "mkdocs.yml": "site_name: S\nmarkdown_extensions: [pymdownx.arithmatex]",
                "docs/index.md": r"\(\frac{1}{2}\)",
            },
            [],
        ),
        (
            {
                "book.toml": "[output.html]\nmathjax-support = true",
                "src/index.md": r"\\[ \frac{1}{2} \\]",
                "src/SUMMARY.md": "- [A](index.md)",
            },
            [],
        ),
    ],
)
def test_maths_becomes_mathml(tmp_path, files, words):
    site = Built(tmp_path, files, *words)
    assert "<mfrac><mn>1</mn><mn>2</mn></mfrac>" in site.html("index.html") and site.warnings == []


def test_prices_variables_and_code_are_no_maths(tmp_path):
    text = "It is $5 or $6, in $HOME/$USER, from US$1 to US$2, or `$a$`, or \\$b$."
    text += (
        "\n\n${A}/${B} $(pwd)/$(date)\n\n($) or ($$)\n\n$, $$, $$$.\n\nPid $$ and $$ too\n\n$5, [a](http://e.org/$/a)"
    )
    assert "<math" not in Built(tmp_path, {"a.md": text}, "a.md").html("index.html")


def test_an_export_keeps_formulas_and_dollars_apart(run, write):
    write("a.md", text := "- $a_1 * b_2 < c$\n- \\$x\\$\n")
    assert run("export", "a.md", "--to", "markdown").stdout.endswith(text)


def test_a_formula_brings_in_no_markup_and_a_broken_one_shows_its_source(tmp_path):
    text = (
        '# A\n\n$\\mathbb{R} \\text{<img src=x> "𝄞} \\href{javascript:x}{y}$\n\n$\\nothing{x}$ <math><mi>z</mi></math>'
    )
    site = Built(tmp_path, {"a.md": text}, "a.md")
    html = site.html("index.html")
    assert (
        "ℝ" in html
        and "𝄞" in html
        and "<img" not in html
        and "href='javascript" not in html
        and html.count("<math") == 1
    )
    assert "$\\nothing{x}$" in html
    assert site.warnings == ["a.md:5: this formula shows as its source: Undefined control sequence: \\nothing"]


@pytest.mark.parametrize(
    ("setting", "script"),
    [(None, None), (False, None), (True, "https://unpkg.com/mermaid@11/dist/mermaid.min.js"), ("own.js", "own.js")],
)
def test_mermaid_is_loaded_only_where_it_is_asked_for_and_needed(tmp_path, setting, script):
    files = {"index.md": "# A", "b.md": "```mermaid\ngraph TD; a --> b\n```", "own.js": ""}
    site = Built(tmp_path, files | {"treepress.json": json.dumps({} if setting is None else {"mermaid": setting})}, ".")
    assert re.findall(r'data-mermaid="(.*?)"', site.text("b.html")) == [script] * bool(script)
    assert "data-mermaid" not in site.text("index.html") and site.has("own.js") == (setting == "own.js")
    assert ['"mermaid"' in warning for warning in site.warnings] == [True] * (setting is None)


def test_a_mind_map_needs_no_script(tmp_path):
    source = "```mermaid\nmindmap\n  root((Shed))\n    Saw\n      ::icon(fa fa-x)\n    b[Oil <b> & wax] %% own\n```"
    site = Built(tmp_path, {"a.md": source, "treepress.json": '{"mermaid": true}'}, "a.md")
    assert re.findall(r"<tspan[^>]*>(.*?)<", site.html("index.html")) == ["Shed", "Saw", "Oil &lt;b&gt; &amp; wax"]
    assert "data-mermaid" not in site.text("index.html") and site.warnings == []


SHOUT = """
import json, sys
if len(sys.argv) > 1:
    sys.exit(0)
context, book = json.load(sys.stdin)
open("given.json", "w").write(json.dumps(book))
book["sections"] = [item for item in book["sections"] if item["Chapter"]["name"] != "Gone"]
chapter = book["sections"][0]["Chapter"]["sub_items"][0]["Chapter"]
chapter["content"] = chapter["content"].replace("@word", context["config"]["preprocessor"]["shout"]["word"])
print(json.dumps(book))
"""


def book(command):
    return {
        "book.toml": f"[preprocessor.shout]\ncommand = '{command}'\nword = 'OIL'",
        "src/SUMMARY.md": "- [A](a.md)\n  - [B](b.md)\n- [Gone](c.md)\n- [zzlabel](d.md)",
        "src/a.md": "# A",
        "src/b.md": "Use @word.",
        "src/c.md": "# C",
        "src/d.md": "---\ndraft: true\n---\nzzhidden",
        "shout.py": SHOUT,
    }


def test_preprocessors_run_only_with_the_flag(tmp_path):
    files = book(f"{sys.executable} shout.py")
    assert "--run-commands" in Built(tmp_path, files).warnings[0] and not (tmp_path / "given.json").exists()
    site = Built(tmp_path, files, "--run-commands")
    assert (
        "Use OIL." in site.html("b.html") and not site.has("c.html") and not site.has("d.html") and site.warnings == []
    )
    assert "zz" not in (tmp_path / "given.json").read_text()
    assert "unknown key" in Built(tmp_path, {"treepress.json": '{"runCommands": true}'}, code=1).warnings[0]


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("[ $# = 2 ] || { echo no saw >&2; exit 1; }", "failed: no saw"),
        ("echo words", "wrote no book"),
        ("exit 127", "is not installed"),
    ],
)
def test_a_preprocessors_fault_stops_the_build(tmp_path, script, said):
    site = Built(tmp_path, book("sh own.sh") | {"own.sh": script}, "--run-commands", code=1)
    assert site.warnings == [f"book.toml:1: the preprocessor 'shout' {said}"]


def test_pages_are_copied_as_markdown(tmp_path):
    text = """# Saws

A *fine* [saw](index.md) costs $x^2$, or `a|b`.

## Care

1. Wipe it
   - with oil
2. Hang it up

```sh
oil <saw>
```

| Tool | Cost |
| --- | --- |
| Saw | 9 |
| Axe | 7 |

> Mind the teeth.
"""
    files = {
        "mkdocs.yml": "site_name: S\nsite_url: https://example.org/\nplugins: [llmstxt: {sections: {All: [index.md, {'s*.md': Saws}, quiet.md]}}]\nmarkdown_extensions: [pymdownx.arithmatex]",
        "docs/index.md": "# Home",
        "docs/saws.md": text + "\n<!-- zzhidden -->",
        "docs/other.md": "# Other",
        "docs/quiet.md": "---\nunlisted: true\n---\nzzhidden",
    }
    site = Built(tmp_path, files)
    assert site.text("saws/index.md") == text.replace("(index.md)", "(https://example.org/)")
    assert site.text("llms-full.txt") == "# Home\n\n" + text.replace("(index.md)", "(https://example.org/)") + "\n"
    assert "(https://example.org/saws/index.md)" in site.text("llms.txt") and not site.has("quiet/index.md")
