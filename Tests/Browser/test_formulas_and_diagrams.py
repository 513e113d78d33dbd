"""Formulas and diagrams on the page."""

from playwright.sync_api import expect
from reading import at

# It answers as Mermaid does, with what it was told.
MERMAID = """
let options;
window.mermaid = {
  initialize(given) { options = given; },
  async render(id, source) {
    if (source.includes("broken")) throw new Error("no");
    return { svg: `<svg width="300" height="40"><text y="20">${options.securityLevel} dark=${options.themeVariables.darkMode}</text></svg>` };
  },
};
"""


def test_a_diagram_follows_the_readers_colours_and_outlives_a_filter(run, write, visit, server):
    write("in/treepress.json", '{"mermaid": "own.js"}')
    write("in/own.js", MERMAID)
    write("in/a.md", "## Saw\n\n```mermaid\ngraph TD; a\n```\n\n## Axe\n\n```mermaid\nbroken\n```")
    run("build", "in/a.md", "--strict")
    page = visit(server)
    expect(page.locator(".diagram")).to_have_text("strict dark=false")
    assert page.locator(".diagram svg").bounding_box()["width"] == 300
    expect(page.get_by_text("graph TD")).to_be_hidden()
    expect(page.get_by_text("broken")).to_be_visible()
    page.emulate_media(color_scheme="dark")
    expect(page.locator(".diagram")).to_have_text("strict dark=true")
    expect(visit(server + "?q=saw").locator(".diagram")).to_have_text("strict dark=false")


def test_a_row_with_a_formula_keeps_its_id_and_is_found_by_its_source(run, write, visit, server):
    write("a.md", "- Half is $\\frac{1}{2} < x$\n- Whole")
    row_id = run("export", "a.md", "--to", "jsonl").stdout.split('"id":')[1].split('"')[1]
    run("build", "a.md", "--strict")
    page = visit(server + "?q=frac")
    expect(at(page, row_id).locator("math mfrac")).to_be_visible()
    expect(at(page, "whole")).to_be_hidden()


def test_a_script_for_material_is_given_the_page(run, write, visit, server):
    write("mkdocs.yml", "site_name: S\nextra_javascript: [own.js]")
    write("docs/index.md", "# Shed")
    write("docs/own.js", "document$.subscribe(({ body }) => { body.dataset.ready = ''; });")
    run("build", "--strict")
    expect(visit(server).locator("body[data-ready]")).to_be_attached()
