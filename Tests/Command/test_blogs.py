"""Posts at their own addresses, and the indexes that are made from those that are published."""

import re

import feedparser
from projects import Built


def post(fields, title, rest="<!-- more -->\n\nThe rest."):
    return f"---\n{fields}\n---\n# {title}\n\nAbout [{title}](../../index.md).\n\n{rest}"


def titles(site, url):
    return re.findall(r"<h2[^>]*>(?:<span[^>]*></span>)?<a href='[^']*'>(.*?)</a>", site.html(url))


def everything(site):
    return "".join(path.read_text() for path in site.out.rglob("*") if path.is_file())


def test_materials_blog(tmp_path):
    settings = "site_name: S\nsite_url: https://example.org/\nplugins:\n- blog: {pagination_per_page: 2, draft_if_future_date: true}"
    site = Built(
        tmp_path,
        {
            "mkdocs.yml": settings,
            "docs/index.md": "# Home",
            "docs/blog/index.md": "# News\n\nFrom the shed.",
            "docs/blog/.authors.yml": "authors: {g: {name: The gardener}}",
            "docs/blog/posts/a.md": post(
                "date: 2024-03-01T23:30:00-05:00\nauthors: [g]\ncategories: [Hand tools]", "Saws & axes!"
            ),
            "docs/blog/posts/b.md": post("date: {created: 2025-01-09}\nslug: frost", "Winter"),
            "docs/blog/posts/c.md": post("date: 2023-07-01\npin: true", "Welcome"),
            "docs/blog/posts/d.md": post("date: 2022-01-01\ndraft: true\ncategories: [zzhidden]", "zzhidden"),
            "docs/blog/posts/e.md": post("date: 2999-01-01", "zzhidden", "![](e.png)"),
            "docs/blog/posts/e.png": "zzhidden",
            "docs/blog/posts/plan.pdf": "",
        },
    )
    assert site.warnings == [] and "zzhidden" not in everything(site) and not site.has("blog/archive/2022/index.html")
    assert titles(site, "blog/index.html") == ["Welcome", "Winter"]
    front = site.html("blog/index.html")
    assert site.has("blog/plan.pdf")
    assert "From the shed." in front and "<a href='../index.html'>Winter</a>" in front and "The rest" not in front
    for url in ["page/2", "category/hand-tools", "archive/2024"]:
        assert titles(site, f"blog/{url}/index.html") == ["Saws &amp; axes!"]
    own = site.html("blog/2024/03/01/saws--axes/index.html")
    assert (
        "<time datetime='2024-03-01'>1 March 2024</time> · The gardener · <a href='../../../../category/hand-tools/"
        in own
    )
    feed = feedparser.parse(site.text("blog/feed.xml"))
    assert feed.entries[0].link == "https://example.org/blog/2025/01/09/frost/" and len(feed.entries) == 3


def test_docusauruss_blog(tmp_path):
    site = Built(
        tmp_path,
        {
            "docusaurus.config.js": "module.exports = {title: 'S', url: 'https://example.org', presets: [['classic', {}]]};",
            "docs/intro.md": "# Intro",
            "blog/2024-03-01-saws/index.mdx": "---\ntitle: Saws\ntags: [handTools]\nauthors: {name: The gardener}\n---\n![A saw](saw.png)\n\n{/* truncate */}\n\nThe rest.",
            "blog/2024-03-01-saws/saw.png": "",
            "blog/frost.md": "---\ndate: 2025-01-09\nslug: winter\n---\n# Frost\n\nCold.\n\n<!--truncate-->\n\nThe rest.",
            "blog/2025-02-01-quiet.md": "---\nunlisted: true\ntags: [own]\n---\n# Quiet",
            "blog/_2025-02-02-part.md": "zzhidden",
        },
    )
    assert site.warnings == [] and "zzhidden" not in everything(site)
    assert titles(site, "blog/index.html") == titles(site, "blog/archive/index.html") == ["Frost", "Saws"]
    assert "The rest" not in site.html("blog/index.html") and "src='2024-03-01-saws/saw.png'" in site.html(
        "blog/index.html"
    )
    assert titles(site, "blog/tags/hand-tools/index.html") == ["Saws"] and not site.has("blog/tags/own/index.html")
    assert "The gardener" in site.html("blog/2024/03/01/saws/index.html") and site.has("blog/winter/index.html")
    assert [entry.title for entry in feedparser.parse(site.text("blog/atom.xml")).entries] == ["Frost", "Saws"]


def test_any_folder_is_a_blog_and_its_excerpts_lose_what_its_pages_do(tmp_path):
    files = {
        "treepress.json": '{"blog": "news", "without": "tag:own", "markdownCopies": true}',
        "index.md": "# Home",
        "news/2024-03-01-saws.md": "# Saws [new]\n\nShown\n\n- zzhidden #own\n\n<!-- more -->\n\nThe rest.",
        "news/2023-01-01-quiet.md": "---\nnoindex: true\n---\n# Quiet\n\nUnfound",
        "news/undated.md": "# Undated",
    }
    site = Built(tmp_path, files, ".")
    assert site.warnings == ["./news/undated.md:1: this has no 'date', so its blog does not list it"]
    assert (
        titles(site, "news/index.html") == ["Saws [new]", "Quiet"]
        and "Unfound" not in site.text("llms-full.txt")
        and "Shown" in site.html("news/index.html")
    )
    assert "zzhidden" not in everything(site)
