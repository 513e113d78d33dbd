// Decides what goes into an entry's script and into each of its parts, the modules that it gives to `import()`.

import { posix } from "node:path";
import { isSheet } from "./script-modules.js";

/** A line at the top level that is not an import, a function, a class or a constant in capitals. */
const STATEFUL_LINE = /^(?!import |(export )?(async function|function|class|const [A-Z_]+) )[a-z].*/m;

export function nameOf(path) {
  return posix.basename(path, ".js");
}

/** What a module needs, in the order that it runs, less the paths in `present`. */
function planBundle(modules, root, present = []) {
  const seen = new Set(present);
  const order = [];
  const visit = (path) => {
    if (seen.has(path)) return;
    seen.add(path);
    if (!isSheet(path)) modules.get(path).imports.forEach(visit);
    order.push(path);
  };
  visit(root);
  const paths = order.filter((path) => !isSheet(path));
  const calls = paths.flatMap((path) => [...modules.get(path).code.matchAll(/\bsay\(\s*"(\w+)"/g)]);
  return {
    name: nameOf(root),
    root,
    paths,
    strings: [...new Set(calls.map(([, key]) => key))].sort(),
    sheets: order.filter(isSheet).map((path) => posix.join("scripts", path)),
    lazyImports: [...new Set(paths.flatMap((path) => modules.get(path).lazyImports))].sort(),
  };
}

/** Refuses what would run differently in bundles than it would as modules. */
function check(modules, entry, parts) {
  if (entry.sheets.length)
    throw new Error(`${entry.root} reaches ${entry.sheets[0]}, but only a part can bring styles`);
  for (const path of entry.paths) {
    if (/^export let /m.test(modules.get(path).code)) {
      throw new Error(`${path} exports a variable, but a part would not see it change`);
    }
  }
  for (const [index, part] of parts.entries()) {
    if (!part.paths.length) throw new Error(`${part.root} is given to import(), but ${entry.root} holds it already`);
    if (part.lazyImports.length)
      throw new Error(`${part.root} is a part, and cannot load ${part.lazyImports[0]} later`);
    for (const other of parts.slice(0, index)) {
      if (other.name === part.name) throw new Error(`the parts ${other.root} and ${part.root} have one name`);
      for (const path of part.paths.filter((path) => other.paths.includes(path))) {
        const [line] = STATEFUL_LINE.exec(modules.get(path).code) ?? [];
        if (line) throw new Error(`${other.name} and ${part.name} would each have a copy of ${path} and its "${line}"`);
      }
    }
  }
}

export function planEntry(modules, root) {
  const entry = planBundle(modules, root);
  const parts = entry.lazyImports.map((path) => planBundle(modules, path, entry.paths));
  check(modules, entry, parts);
  return { entry, parts };
}
