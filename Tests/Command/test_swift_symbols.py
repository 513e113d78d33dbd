"""Swift's API reference, from graphs that the toolchain makes for each run."""

import json
import random
import re
import shutil
import subprocess

import pytest
from projects import Built, expect

from outlines import TREEPRESS

SOURCE = """\
/// A shelf that holds a ``Jar``.
///
/// Fill it with ``add(_:)-(Jar)``, <script>alert(1)</script> and never ``Nothing``.
public struct Shelf: Sendable {
    public init() {}
    public init(count: Int) {}
    public init?(count: String) {}
    /// Adds a jar.
    /// - Parameter jar: The one to keep.
    /// - Returns: Its place.
    /// - Throws: ``PantryError/full`` if there is no room.
    public mutating func add(_ jar: Jar) throws -> Int { 0 }
    public mutating func add(_ name: String) {}
    @available(*, deprecated, message: "Use add.")
    public func put() {}
    @available(macOS 13, iOS 16.1, *)
    public var size: Int { 0 }
    public static var size: Int { 0 }
    public subscript(place: Int) -> Jar { Jar() }
    public static func / (a: Shelf, b: Shelf) -> Shelf { a }
    public static func < (a: Shelf, b: Shelf) -> Bool { true }
    public static func ..< (a: Shelf, b: Shelf) -> Int { 0 }
    public enum Kind { case tall, wide(Int), Tall }
    public var kind: Kind { .tall }
    public func größe() {}
    /// hunter2
    func hunter2() {}
}
struct Hunter2 { public func hunter2() {} }
@_spi(Staff) public func hunter2() {}
/// Keeps jam.
public class Jar: Labelled { public init() {} }
public final class BigJar: Jar {}
public protocol Labelled { func shout() }
extension Labelled { public func shout() {} }
public enum PantryError: Error { case full }
extension String { public var jarred: Jar { Jar() } }
public actor Keeper {}
public func pack(LABELS) {}
""".replace("LABELS", ", ".join(f"ingredient{number}: Int" for number in range(25)))
TOP = "documentation/pantry/"


def compile_graphs(folder, source, *flags):
    (folder / "graphs").mkdir(parents=True)
    (folder / "Pantry.swift").write_text(source)
    words = "-emit-module -module-name Pantry -parse-as-library -emit-symbol-graph -emit-symbol-graph-dir graphs"
    more = ["-emit-extension-block-symbols", "-symbol-graph-skip-synthesized-members", *flags]
    subprocess.run(["swiftc", *words.split(), *more, folder / "Pantry.swift"], cwd=folder, check=True)
    return folder / "graphs"


@pytest.fixture(scope="module")
def graphs(tmp_path_factory):
    flags = ["-symbol-graph-minimum-access-level", "internal", "-include-spi-symbols"]
    return compile_graphs(tmp_path_factory.mktemp("machine"), SOURCE, *flags)


@pytest.fixture(scope="module")
def site(graphs, tmp_path_factory):
    return Built(tmp_path_factory.mktemp("site"), {}, graphs)


def test_every_address_is_the_one_that_docc_gives(site, tmp_path):
    if not shutil.which("docc"):
        pytest.skip("needs docc")
    public = compile_graphs(tmp_path, SOURCE)
    (tmp_path / "Pantry.docc").mkdir()
    command = ["docc", "convert", "Pantry.docc", "--additional-symbol-graph-dir", public, "-o", "real"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    real = {str(path.relative_to(tmp_path / "real/data"))[:-5] for path in (tmp_path / "real/data").rglob("*.json")}
    ours = {str(path.parent.relative_to(site.out)) for path in site.out.glob("documentation/**/index.html")}
    assert len(ours) > 25 and {url for url in real if not url.endswith("-implementations")} == ours


def test_a_page_has_the_declaration_and_every_part_of_the_comment(site):
    link = re.search(r"Fill it with <a href='([^']*)'", site.html(TOP + "shelf/index.html"))[1]
    wanted = ["mutating func add(_ jar: <a href='../../jar/index.html'>Jar</a>) throws -&gt; Int", "Adds a jar."]
    wanted += ["Parameters", "The one to keep.", "Returns", "Its place.", "Throws", "../../pantryerror/full/index.html"]
    expect(site.html(TOP + "shelf/" + link.replace("%28", "(").replace("%29", ")").replace("%3A", ":")), wanted)
    expect(site.html(TOP + "shelf/put()/index.html"), ["Deprecated", "Use add."])
    expect(site.html(TOP + "shelf/size-swift.property/index.html"), ["macOS 13.0+", "iOS 16.1+"])
    expect(site.html(TOP + "jar/index.html"), ["Conforms to:", "../labelled/index.html", "Inherited by:", "BigJar"])


def test_members_are_grouped_by_kind(site):
    html = site.html(TOP + "shelf/index.html")
    titles = ["Initializers", "Instance Properties", "Instance Methods", "Operators", "Type Properties"]
    assert sorted(titles, key=html.index) == titles and "<script>alert" not in html


def test_a_broken_link_is_warned_of_at_its_line_in_the_source(site):
    assert [warning.rpartition("/")[2] for warning in site.warned("link")] == [
        "Pantry.swift:3: broken link 'Nothing': there is no such public symbol"
    ]


def test_only_public_symbols_and_no_path_of_the_machine_are_published(site, graphs):
    assert "hunter2" in (graphs / "Pantry.symbols.json").read_text()
    assert "hunter2" not in site.everything().lower() and graphs.parent.name not in site.everything()


def test_a_catalog_finds_its_graphs_and_merges_extension_files(graphs, tmp_path):
    shutil.copytree(graphs, tmp_path / "Pantry.docc/graphs")
    files = {
        "Pantry.docc/Pantry.md": "# ``Pantry``\n\nStores food.\n\n## Topics\n\n### Start\n\n- <doc:Stocking>\n- ``Shelf``",
        "Pantry.docc/Stocking.md": "# Stocking\n\nTake a ``Jar`` or ``Shelf/size``.",
        "Pantry.docc/Jar.md": "# ``Pantry/Jar``\n\n## Washing\n\nBy hand.",
        "Pantry.docc/Keeper.md": "---\ndraft: true\n---\n# ``Pantry/Keeper``",
    }
    site = Built(tmp_path, files, "Pantry.docc")
    html = site.html(TOP + "index.html")
    assert html.index("Start") < html.index("Shelf") < html.index("Classes") and "Structures" not in html
    expect(site.html(TOP + "jar/index.html"), ["Keeps jam.", "By hand."])
    expect(site.html(TOP + "stocking/index.html"), ["href='../jar/index.html'"])
    assert site.warned("Stocking.md:3: broken link 'Shelf/size': it fits several symbols")
    assert "Keeper" not in site.everything() and not list(site.out.rglob("*.symbols.json"))


def test_symbols_join_any_site_or_stand_alone(graphs, tmp_path):
    assert Built(tmp_path, {"Package.swift": ""}, "--symbols", graphs).has(TOP + "shelf/index.html")
    site = Built(tmp_path, {"docs/index.md": f"# Guide\n\n[Jar]({TOP}jar/index.html)"}, "docs", "--symbols", graphs)
    assert site.has(TOP + "shelf/index.html") and not site.warned("docs/index.md")


def test_the_outline_answers_queries_and_two_releases_are_compared(run, graphs, tmp_path):
    graph = graphs / "Pantry.symbols.json"

    def found(query):
        lines = run("export", graph, "--where", query, "--to", "jsonl").stdout.splitlines()
        return [json.loads(line)["title"] for line in lines]

    assert found("is:deprecated") == ["Pantry", "Shelf", "put()"]
    assert found("Shelf > add") == ["Pantry", "Shelf", "add(_:)", "add(_:)"]
    assert "Labelled" in found("kind:protocol") and "Jar" not in found("kind:protocol")
    later = compile_graphs(tmp_path, SOURCE.replace("public actor Keeper {}", "public func sweep() {}"))
    changes = map(json.loads, run("diff", graph, later / graph.name, "--to", "jsonl").stdout.splitlines())
    assert {(change["change"], change["title"]) for change in changes} == {("added", "sweep()"), ("removed", "Keeper")}


def test_a_package_is_told_the_command_and_is_not_built_unasked(tmp_path):
    site = Built(tmp_path, {"Package.swift": "not Swift"}, code=1)
    assert site.warned("swift package dump-symbol-graph") and not (tmp_path / ".build").exists()


def test_a_package_with_tests_is_built_when_asked(tmp_path):
    targets = '[.target(name: "Kit"), .testTarget(name: "KitTests", dependencies: ["Kit"])]'
    files = {
        "Package.swift": f'// swift-tools-version: 6.0\nimport PackageDescription\nlet package = Package(name: "Kit", targets: {targets})',
        "Sources/Kit/Kit.swift": "public func greet() {}",
        "Tests/KitTests/A.swift": "public func hunter2() {}",
    }
    site = Built(tmp_path, files, "--run-commands")
    assert site.has("documentation/kit/greet()/index.html") and "hunter2" not in site.everything()
    assert Built(tmp_path, {"Sources/Kit/Kit.swift": "public func"}, "--run-commands", code=1).warned("Kit.swift:1")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"major":0', '"major":7', "reads versions 0 and 1 of symbol graphs, not 7."),
        ('"pathComponents"', '"path"', "needs an 'identifier', a 'kind' and 'pathComponents'"),
        ('"symbols":', '"other":', "this is no symbol graph"),
        ('"symbols":[', '"symbols":[,', "Pantry.symbols.json:1: "),
    ],
)
def test_a_broken_graph_gets_a_clear_error(graphs, tmp_path, old, new, message):
    text = (graphs / "Pantry.symbols.json").read_text().replace(old, new, 1)
    assert Built(tmp_path, {"Pantry.symbols.json": text}, "Pantry.symbols.json", code=1).warned(message)


@pytest.mark.parametrize("seed", range(8))
def test_a_damaged_graph_is_refused_or_stays_inside_the_site(graphs, tmp_path, seed):
    pick, graph = random.Random(seed), json.loads((graphs / "Pantry.symbols.json").read_text())
    ids = [symbol["identifier"]["precise"] for symbol in graph["symbols"]]
    for relation in pick.sample(graph["relationships"], 8):
        relation[pick.choice(["source", "target"])] = pick.choice(ids)
    for symbol in pick.sample(graph["symbols"], 8):
        symbol["pathComponents"][-1] = pick.choice(
            ["..", "../../up", "<img src=x onerror=go()>", "index.html", "a" * 300]
        )
        symbol[pick.choice(["names", "docComment", "availability", "declarationFragments"])] = pick.choice(
            [None, 3, [[]]]
        )
    (tmp_path / "A.symbols.json").write_text(json.dumps(graph))
    done = subprocess.run([TREEPRESS, "build", "A.symbols.json"], cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"A.symbols.json", "site"}
    assert not any("<img src=x" in path.read_text() for path in tmp_path.rglob("*.html") if path.is_file())
