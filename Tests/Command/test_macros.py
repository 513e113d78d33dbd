"""The macros plugin, against Jinja2 itself."""

import html
import random
import re

import jinja2
import pytest
import yaml
from projects import Built

EXTRA = {
    "name": "the old Shed-door",
    "n": 7,
    "half": 0.5,
    "off": False,
    "tools": ["saw", "Axe", "rake"],
    "parts": [{"name": "felt", "cost": 32}, {"name": "beam", "cost": 9}],
    "sizes": {"b": 2, "a": 1},
}
TEMPLATES = [
    "{{ parts | selectattr('cost', 'eq', 9) | list }} {{ parts | rejectattr('gone') | list | length }} {{ name | truncate(11) }}",
    "{{ name[4:7] }} {{ name[-4:] }} {{ tools[::-1] }} {{ tools.0 }} {{ parts[1].name }} {{ extra.sizes['a'] }}",
    "{{ name | title }} {{ name | capitalize }} {{ name | replace('old', 'new') | upper }} {{ ' a ' | trim }}",
    "{{ tools | sort | join(', ') }} {{ tools | length }} {{ tools | first }} {{ tools | max }} {{ sizes | dictsort | length }}",
    "{{ parts | map(attribute='cost') | sum }} {{ parts | sort(attribute='cost') | join('+', attribute='name') }}",
    "{{ nothing | default('none') }} {{ off | default('empty', true) }} {{ '3.9' | int }} {{ 2.567 | round(2) }}",
    "{{ n / 2 }} {{ n // 2 }} {{ -n % 4 }} {{ 2 ** n }} {{ n * half }} {{ '=' * 3 ~ n }} {{ 1 < n < 5 }} {{ none }}",
    "{{ name.split(' ')[1].upper() }} {{ name.startswith('the') }} {{ sizes.get('c', 3) }} {{ 'v1.2'.lstrip('v') }}",
    "{% if off %}a{% elif n is odd and 'saw' in tools %}b{% else %}c{% endif %}{% if nothing is not defined %}d{% endif %}",
    "{% for t in tools if t != 'rake' %}{{ loop.index }}.{{ t }}{{ '' if loop.last else ', ' }}{% endfor %}",
    "{% for k, v in sizes.items() -%}  {{ k }}={{ v }}  {%- endfor %} {% for x in [] %}a{% else %}b{% endfor %}",
    "{% set a = n + 1 %}{% for i in range(2) %}{% set a = i %}{% endfor %}{{ a }}",
    "{% set t %}x{{ n }}{% endset %}{{ t }} {% raw %}{{ n }} {% if %}{% endraw %} a{# b #}c {{ '}}' }} {{ {'a': {'b': 1}} }}",
]


def project(pages, options=None, **settings):
    config = {"site_name": "S", "plugins": [{"macros": options or {}}], "extra": EXTRA} | settings
    return {"mkdocs.yml": yaml.safe_dump(config, sort_keys=False)} | pages


def agree(folder, templates):
    site = Built(folder, project({"docs/index.md": "".join(f"```\n[{text}]\n```\n" for text in templates)}))
    ours = [html.unescape(code) for code in re.findall(r"<code>(.*?)\n</code>", site.html("index.html"), re.DOTALL)]
    assert ours == [jinja2.Template(f"[{text}]").render(EXTRA | {"extra": EXTRA}) for text in templates]
    assert site.warnings == []


def test_templates_give_what_jinja_gives(tmp_path):
    agree(tmp_path, TEMPLATES)


def test_random_expressions_give_what_jinja_gives(tmp_path):
    chance = random.Random(3)

    def number(depth):
        if not depth:
            return chance.choice(["n", "3", "12", "tools | length", "parts[0].cost", "sizes.b"])
        return chance.choice(
            [
                f"{number(depth - 1)} {chance.choice('+-*')} {number(depth - 1)}",
                f"({number(depth - 1)}) {chance.choice(['//', '%'])} {chance.choice(['2', 'n', '(0 - 3)'])}",
                f"({number(depth - 1)} if {truth(depth - 1)} else {number(0)})",
                f"name[{chance.randint(-20, 20)}:{chance.randint(-20, 20)}:{chance.choice([1, 2, -1])}] | length",
            ]
        )

    def truth(depth):
        first = f"{number(depth)} {chance.choice(['<', '>=', '==', '!='])} {number(0)}"
        return first + chance.choice(["", " and not off", " or 'Axe' not in tools", " and n is divisibleby 7"])

    agree(tmp_path, [f"{{{{ {chance.choice([number, truth])(3)} }}}}" for _ in range(300)])


def test_front_matter_data_includes_and_other_delimiters(tmp_path):
    options = {
        "include_dir": "parts",
        "include_yaml": [{"shop": "shop.yml"}],
        "j2_variable_start_string": "[[",
        "j2_variable_end_string": "]]",
    }
    page = "---\nsize: {wide: 2}\n---\n# [[ page.meta.size.wide ]] m\n\n{% include 'a.md' %} {{ n }} [it][s]\n\n[s]: [[ shop.url ]]/[[ n ]]"
    files = {
        "docs/index.md": page,
        "parts/a.md": "From [[ config.site_name ]]\n",
        "shop.yml": "url: https://example.org",
    }
    site = Built(tmp_path, project(files, options))
    assert "2 m" in site.html("index.html") and site.warnings == []
    assert "From S {{ n }} <a href='https://example.org/7'>it</a>" in site.html("index.html")


def test_a_python_macro_is_reported_where_it_stands(tmp_path):
    site = Built(
        tmp_path, project({"docs/index.md": "# A\n\n{% for t in tools %}\n{{ t }}\n{% endfor %}\n{{ price('saw') }}"})
    )
    assert [warning.split(" is not run")[0] for warning in site.warnings] == ["docs/index.md:6: {{ price('saw') }}"]


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("{% if inside() %}zz{% endif %}", {}),
        ("{% if not public %}zz{% endif %}", {"main.py": ""}),
        ("{% set a = mine() %}{% if not a %}zz{% endif %}", {}),
        (
            "{% if stage == 'draft' %}zz{% endif %}",
            {"mkdocs.yml": "site_name: S\nplugins: [macros]\nextra: {stage: !ENV [S, draft]}"},
        ),
        ("{% for x in unknown() %}zz{% endfor %}", {}),
        ("{% if off %}zz", {}),
        ("{% from 'a.j2' import public %}{% if not public %}zz{% endif %}", {}),
        ("{% if not config.use_directory_urls %}zz{% endif %}", {}),
        ("{% if name.year != 2026 %}zz{% endif %}", {}),
        ("{% for a in range(9999) %}{% for b in range(9999) %}zz{% endfor %}{% endfor %}", {}),
        ("{% include 'index.md' %}", {}),
    ],
)
def test_what_cannot_be_decided_stops_the_build(tmp_path, text, files):
    site = Built(tmp_path, project({"docs/index.md": "# A\n" + text} | files), code=1)
    assert site.warnings[0].startswith("docs/index.md:2: in the macros") and not site.out.exists()


def test_a_template_reaches_nothing_that_is_withheld(tmp_path):
    page = "{% include 'own.md' %}{% include '../../outside.md' %}{{ 'zzhidden' if inside() }}{% macro a() %}zzhidden{% endmacro %}Shown"
    files = {"docs/index.md": page, "docs/own.md": "---\nprivate: true\n---\nzzhidden", "../outside.md": "zzhidden"}
    (tmp_path / "in").mkdir()
    site = Built(tmp_path / "in", project(files))
    assert "Shown" in site.text("index.html") and "zzhidden" not in site.text("index.html")


def test_labelled_callouts(tmp_path):
    page = "NOTE: Oil it.\n\n>? TIP: **Later.** Sharpen it.\n\nNote: plain."
    site = Built(tmp_path, {"mkdocs.yml": "site_name: S\nmarkdown_extensions: [callouts]", "docs/index.md": page})
    html = site.html("index.html")
    assert "data-kind='note'><p class='admonition-title'>Note</p><p>Oil it.</p></div>" in html
    assert "<summary>Later</summary><p>Sharpen it.</p></details><p>Note: plain.</p>" in html
