"""Projects in which pages draw on each other. Each function writes one, and gives the arguments that build it."""

SENTENCE = "Turn the heap, water the beans and close the gate behind you."


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def vault(folder, notes):
    write(folder, notes | {".obsidian/app.json": "{}"})
    return [str(folder), "--publish-unmarked"]


def embedded_blocks(folder, n):
    notes = {f"Note {i}.md": f"![[Long#^block-{i}]]\n" for i in range(n)}
    return vault(folder, notes | {"Long.md": "".join(f"{i}: {SENTENCE} ^block-{i}\n\n" for i in range(n))})


def embedded_sections(folder, n):
    notes = {f"Note {i}.md": f"![[Long#Week {i}#Jobs]]\n" for i in range(n)}
    weeks = "".join(f"## Week {i}\n\n### Jobs\n\n{SENTENCE}[^{i}]\n\n[^{i}]: In week {i}.\n\n" for i in range(n))
    return vault(folder, notes | {"Long.md": weeks})


def embedded_logseq_blocks(folder, n):
    ids = [f"6500aaaa-0000-4000-8000-{i:012}" for i in range(n)]
    pages = {f"pages/Note {i}.md": f"- {{{{embed (({name}))}}}}\n" for i, name in enumerate(ids)}
    pages["pages/Long.md"] = "".join(f"- {i}: {SENTENCE}\n  id:: {name}\n" for i, name in enumerate(ids))
    write(folder, pages | {"logseq/config.edn": "{}"})
    return [str(folder), "--publish-unmarked"]


def daily_notes(folder, n):
    def day(i):
        before = f"## Yesterday\n\n![[Day {i - 1}#Done]]\n\n![[Day {i - 1}#Next]]\n\n" if i else ""
        return f"{before}## Done\n\n{SENTENCE}\n\n## Next\n\n{SENTENCE}\n"

    return vault(folder, {f"Day {i}.md": day(i) for i in range(n)})


def mkdocs(folder, n, settings, include, section):
    pages = {f"docs/page-{i}.md": f"# Page {i}\n\n{include(i)}\n" for i in range(n)}
    parts = "".join(section(i) for i in range(n))
    write(folder, pages | {"mkdocs.yml": f"site_name: Parts\n{settings}\n", "parts.md": parts})
    return [str(folder)]


def snippet_sections(folder, n):
    return mkdocs(
        folder,
        n,
        "markdown_extensions: [pymdownx.snippets]",
        lambda i: f'--8<-- "parts.md:part{i}"',
        lambda i: f"<!-- --8<-- [start:part{i}] -->\n{SENTENCE}\n<!-- --8<-- [end:part{i}] -->\n\n",
    )


def plugin_sections(folder, n):
    return mkdocs(
        folder,
        n,
        "plugins: [include-markdown]",
        lambda i: f'{{% include-markdown "../parts.md" start="<!--start {i}-->" end="<!--end {i}-->" %}}',
        lambda i: f"<!--start {i}-->\n{SENTENCE}\n<!--end {i}-->\n\n",
    )


def book_anchors(folder, n):
    files = {f"src/page-{i}.md": f"# Page {i}\n\n```rust\n{{{{#include parts.rs:part{i}}}}}\n```\n" for i in range(n)}
    files["src/parts.rs"] = "".join(f"// ANCHOR: part{i}\nfn f{i}() {{}}\n// ANCHOR_END: part{i}\n" for i in range(n))
    files["src/SUMMARY.md"] = "# Summary\n\n" + "".join(f"- [Page {i}](page-{i}.md)\n" for i in range(n))
    write(folder, files | {"book.toml": '[book]\ntitle = "Parts"\n'})
    return [str(folder)]


def chain_of_topics(folder, n):
    def topics(i):
        return f"\n## Topics\n\n### Next\n\n- <doc:Step-{i}>\n" if i < n else ""

    files = {f"Chain.docc/Step-{i}.md": f"# Step {i}\n\n{SENTENCE}\n{topics(i + 1)}" for i in range(n)}
    files["Chain.docc/Chain.md"] = f"# Chain\n\n@Metadata {{\n  @TechnologyRoot\n}}\n\n{SENTENCE}\n{topics(0)}"
    write(folder, files)
    return [str(folder / "Chain.docc")]


def notes_that_all_embed_each_other(folder):
    def note(own):
        return f"{SENTENCE}\n\n" + "".join(f"![[Note {i}]]\n\n" for i in range(10) if i != own)

    return vault(folder, {f"Note {i}.md": note(i) for i in range(10)})


def sections_that_double_each_day(folder):
    def day(i):
        before = f"![[Day {i - 1}#Done]]\n\n![[Day {i - 1}#Next]]\n\n" if i else ""
        return f"## Done\n\n{SENTENCE}\n\n{before}## Next\n\n{SENTENCE}\n\n{before}"

    return vault(folder, {f"Day {i}.md": day(i) for i in range(30)})


# Each has the size from which it is made ten times larger.
GROWING = {
    "embedded blocks": (embedded_blocks, 400),
    "embedded sections": (embedded_sections, 400),
    "embedded Logseq blocks": (embedded_logseq_blocks, 400),
    "daily notes": (daily_notes, 300),
    "snippet sections": (snippet_sections, 400),
    "include-markdown sections": (plugin_sections, 400),
    "mdBook anchors": (book_anchors, 400),
    "DocC chain of Topics": (chain_of_topics, 200),
}

HOSTILE = {
    "ten notes that all embed each other": notes_that_all_embed_each_other,
    "sections that double each day": sections_that_double_each_day,
}
