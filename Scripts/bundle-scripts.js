// Joins and minifies the page's scripts with esbuild, into the files that the binary embeds.
//
//     node Scripts/bundle-scripts.js OUTPUT_FOLDER
//
// ENTRY.js       a function that takes the table of its parts, as dom/part-loader.js describes it
// ENTRY/PART.js  a function that takes what the entry shares, and an object to put its exports in
// bundles.json   the strings and the style sheets that each needs
//
// esbuild cannot split a classic script, so it is run once for each bundle, on copies whose imports are rewritten.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { planEntry } from "./plan-bundles.js";
import { IMPORT_CALL, readModules, resolve, SCRIPTS_FOLDER, STATIC_IMPORT } from "./script-modules.js";

const FLAGS = ["--bundle", "--minify", "--format=esm", "--target=safari15.4", "--log-level=warning"];

const modules = readModules(SCRIPTS_FOLDER);

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** The text of a function whose body is `root.js` and all that it imports. `changes` has sources by path. */
function bundle(parameters, changes, flags = []) {
  const folder = mkdtempSync(join(tmpdir(), "treepress-scripts-"));
  try {
    for (const [path, { source }] of modules) write(join(folder, path), source);
    for (const [path, source] of changes) write(join(folder, path), source);
    const body = execFileSync("esbuild", ["root.js", ...FLAGS, ...flags], { cwd: folder, encoding: "utf8" });
    return `(${parameters})=>{"use strict";${body.trimEnd()}}\n`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Adds to `shared`, by name, the path of each thing that the part imports from the entry. */
function bundlePart(part, entry, shared) {
  const rewrite = (path, statement, clause, address) => {
    const target = resolve(path, address);
    if (part.paths.includes(target)) return statement;
    if (!entry.paths.includes(target) || !clause) return "";
    if (!/^\{[\w\s,]*\} from $/.test(clause) || / as /.test(clause)) {
      throw new Error(`${path} must import from ${target} by plain names`);
    }
    const names = clause.match(/\w+/g).slice(0, -1);
    for (const name of names) {
      if ((shared.get(name) ?? target) !== target)
        throw new Error(`${shared.get(name)} and ${target} both share ${name}`);
      shared.set(name, target);
    }
    return `const { ${names} } = $shared;`;
  };
  const changes = part.paths.map((path) => {
    const { source } = modules.get(path);
    return [path, source.replace(STATIC_IMPORT, (...match) => rewrite(path, ...match))];
  });
  const root = `import * as part from "./${part.root}"; Object.assign($exported, part);`;
  return bundle("$shared,$exported", [...changes, ["root.js", root]]);
}

function bundleEntry(entry, parts, shared) {
  if (!parts.length) return bundle("$table", [["root.js", `import "./${entry.root}";`]]);
  const changes = entry.paths.map((path) => {
    const partAt = (address) => parts.find(({ root }) => root === resolve(path, address));
    const { code } = modules.get(path);
    return [path, code.replace(IMPORT_CALL, (_, address) => `$import("${partAt(address).name}")`)];
  });
  const loader = `import { makePartLoader } from "./dom/part-loader.js";
    export const $shared = {};
    export const $import = makePartLoader($table, $shared);`;
  // A part runs no sooner than the end of the entry's script, so `$shared` is full by then.
  const root = `import "./${entry.root}";
    ${[...shared].map(([name, path]) => `import { ${name} } from "./${path}";`).join("\n")}
    Object.assign($shared, { ${[...shared.keys()].sort()} });`;
  return bundle("$table", [...changes, ["loader.js", loader], ["root.js", root]], ["--inject:./loader.js"]);
}

function bundleAll(output) {
  const files = new Map();
  const manifest = {};
  for (const root of [...modules.keys()].filter((path) => path.startsWith("entries/"))) {
    const { entry, parts } = planEntry(modules, root);
    const shared = new Map();
    manifest[entry.name] = { strings: entry.strings, parts: {} };
    for (const part of parts) {
      files.set(`${entry.name}/${part.name}.js`, bundlePart(part, entry, shared));
      manifest[entry.name].parts[part.name] = { strings: part.strings, sheets: part.sheets };
    }
    files.set(`${entry.name}.js`, bundleEntry(entry, parts, shared));
  }
  files.set("bundles.json", `${JSON.stringify(manifest, null, 2)}\n`);
  for (const [path, text] of files) write(join(output, path), text);
}

if (process.argv.length !== 3) {
  console.error("usage: node Scripts/bundle-scripts.js OUTPUT_FOLDER");
  process.exit(2);
}
try {
  bundleAll(process.argv[2]);
} catch (error) {
  console.error(error.syscall === "spawnSync esbuild" ? "esbuild is not on the PATH" : error.message);
  process.exitCode = 1;
}
