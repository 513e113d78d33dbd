// The bundles as they are committed, and what the bundler refuses. None of it needs esbuild.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { planEntry } from "../../Scripts/plan-bundles.js";
import { readModules } from "../../Scripts/script-modules.js";
import { withFolder } from "./folders.js";

function read(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
}

function plan(files) {
  return withFolder(files, (folder) => planEntry(readModules(folder), "page.js"));
}

const manifest = JSON.parse(read("Sources/CTemplates/scripts/bundles.json"));
const names = Object.entries(manifest).flatMap(([entry, { parts }]) => [
  entry,
  ...Object.keys(parts).map((part) => `${entry}/${part}`),
]);

for (const name of names) {
  test(`${name} is one function that can stand in a page`, () => {
    const text = read(`Sources/CTemplates/scripts/${name}.js`);
    // A single-file page escapes this, which would break a pattern that ends in "<".
    const inline = text.replaceAll("</", "<\\/");
    assert.equal(typeof new Function(`return (${inline})`)(), "function");
    assert.doesNotMatch(text, /<!--|\bimport\(/);
    assert.doesNotMatch(text, /\(\?<[=!]/, "Safari before 16.4 refuses a lookbehind");
  });
}

test("a part holds what the entry lacks, with its own strings and sheets in order", () => {
  const { entry, parts } = plan({
    "page.js": 'import "./state.js";\nsay("b");\nsay(\n  "a",\n);\nimport("./view.js");\n// say("never")',
    "state.js": "export const state = {};",
    "view.js": 'import "./state.js";\nimport "./list.js";\nimport "../styles/view.css";\nsay("c");',
    "list.js": 'import "../styles/list.css";',
  });
  assert.deepEqual(entry.strings, ["a", "b"]);
  assert.deepEqual(
    parts.map(({ name, paths, strings, sheets }) => ({ name, paths, strings, sheets })),
    [{ name: "view", paths: ["list.js", "view.js"], strings: ["c"], sheets: ["styles/list.css", "styles/view.css"] }],
  );
});

test("two parts may both hold a module only if it has no state", () => {
  const withCommon = (source) =>
    plan({
      "page.js": 'import("./a.js");\nimport("./b.js");',
      "a.js": 'import "./common.js";',
      "b.js": 'import "./common.js";',
      "common.js": source,
    });
  assert.equal(withCommon("const MOST = 1;\nexport function f() {\n  let a;\n}\nclass C {}").parts.length, 2);
  for (const line of ["let count = 0;", "export const cache = new Map();", "listen();"]) {
    assert.throws(() => withCommon(line), { message: `a and b would each have a copy of common.js and its "${line}"` });
  }
});

for (const [message, files] of Object.entries({
  "page.js reaches styles/a.css, but only a part can bring styles": { "page.js": 'import "../styles/a.css";' },
  "page.js exports a variable, but a part would not see it change": { "page.js": "export let a;" },
  "a.js is given to import(), but page.js holds it already": {
    "page.js": 'import "./a.js";\nimport("./a.js");',
    "a.js": "",
  },
  "a.js is a part, and cannot load b.js later": { "page.js": 'import("./a.js");', "a.js": 'import("./b.js");' },
  "the parts a.js and b/a.js have one name": {
    "page.js": 'import("./a.js");\nimport("./b/a.js");',
    "a.js": "",
    "b/a.js": "",
  },
})) {
  test(`refused: ${message}`, () => assert.throws(() => plan(files), { message }));
}
