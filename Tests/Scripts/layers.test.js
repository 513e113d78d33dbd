import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { withFolder } from "./folders.js";

const CHECKER = fileURLToPath(new URL("../../Scripts/check-layers.js", import.meta.url));

function check(...folder) {
  const { status, stderr } = spawnSync(process.execPath, [CHECKER, ...folder], { encoding: "utf8" });
  const faults = stderr.split("\n").filter(Boolean);
  assert.equal(status, faults.length ? 1 : 0);
  return faults;
}

function faultsIn(files) {
  return withFolder(files, check);
}

test("the page's scripts keep to their layers", () => {
  assert.deepEqual(check(), []);
});

test("the text layer loads without a page", async () => {
  const folder = new URL("../../Templates/scripts/text/", import.meta.url);
  for (const name of readdirSync(folder)) assert.notDeepEqual(Object.keys(await import(new URL(name, folder))), []);
});

test("imports within a layer and downwards, style sheets and comments are no fault", () => {
  const files = {
    "text/a.js": '// import("../app/c.js") would be wrong.',
    "views/map/b.js": 'import "../../../styles/map.css";\nimport { a } from "../../text/a.js";\nimport "../c.js";',
    "views/c.js": 'import { a } from "../text/a.js";',
    "entries/d.js": 'import("../views/map/b.js");',
  };
  assert.deepEqual(faultsIn(files), []);
});

for (const [kind, source] of Object.entries({
  named: 'import {\n  a,\n  b as c,\n} from "../dom/b.js";',
  whole: 'import * as b from "../dom/b.js";',
  bare: 'import "../dom/b.js";',
  "passed-on": 'export { b } from "../dom/b.js";',
  lazy: 'const load = () => import("../dom/b.js");',
  type: '/** @type {import("../dom/b.js").B} */',
})) {
  test(`a ${kind} import upwards is a fault`, () => {
    assert.deepEqual(faultsIn({ "model/a.js": source, "dom/b.js": "" }), [
      "model/a.js imports dom/b.js, but dom is above model",
    ]);
  });
}

test("views and features may not import each other", () => {
  const files = {
    "features/a.js": 'import "../views/b.js";',
    "views/b.js": "",
    "views/c.js": 'import "../features/a.js";',
  };
  assert.deepEqual(faultsIn(files), [
    "features/a.js imports views/b.js, but features and views may not import each other",
    "views/c.js imports features/a.js, but views and features may not import each other",
  ]);
});

test("a file outside the layers is a fault", () => {
  const remedy = "is outside the layers: move it into one of text, model, dom, app, views, features, entries";
  assert.deepEqual(faultsIn({ "a.js": "", "lib/b.js": "" }), [`a.js ${remedy}`, `lib/b.js ${remedy}`]);
});

test("a cycle is a fault, also through a lazy import", () => {
  const files = { "app/a.js": 'import "./b.js";', "app/b.js": 'import "./c.js";', "app/c.js": 'import("./b.js");' };
  assert.deepEqual(faultsIn(files), ["import cycle: app/b.js -> app/c.js -> app/b.js"]);
});

test("an import that cannot be followed is a fault", () => {
  assert.deepEqual(faultsIn({ "app/a.js": 'import "./gone.js";\nimport(name);' }), [
    "app/a.js gives import() something other than a plain string, which cannot be followed",
    "app/a.js imports app/gone.js, which does not exist",
  ]);
});
