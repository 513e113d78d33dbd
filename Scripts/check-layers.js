// Checks that the page's scripts import only downwards, and never in a cycle. Lazy imports and types count too.
//
//     node Scripts/check-layers.js [FOLDER]

import { IMPORT_CALL, isSheet, readModules, SCRIPTS_FOLDER } from "./script-modules.js";

/** Folders of one rank may not import each other. */
const RANKS = new Map([
  ["text", 0],
  ["model", 1],
  ["dom", 2],
  ["app", 3],
  ["views", 4],
  ["features", 4],
  ["entries", 5],
]);

const modules = readModules(process.argv[2] ?? SCRIPTS_FOLDER);

function layerOf(path) {
  return path.split("/")[0];
}

function targetsOf(path) {
  const { imports, lazyImports, typeImports } = modules.get(path);
  return [...new Set([...imports, ...lazyImports, ...typeImports])].filter((target) => !isSheet(target));
}

function* faultsOf(path) {
  const layer = layerOf(path);
  if (!RANKS.has(layer)) yield `${path} is outside the layers: move it into one of ${[...RANKS.keys()].join(", ")}`;
  if (/\bimport\(/.test(modules.get(path).code.replace(IMPORT_CALL, ""))) {
    yield `${path} gives import() something other than a plain string, which cannot be followed`;
  }
  for (const target of targetsOf(path)) {
    const other = layerOf(target);
    if (!modules.has(target)) {
      yield `${path} imports ${target}, which does not exist`;
    } else if (RANKS.get(other) > RANKS.get(layer)) {
      yield `${path} imports ${target}, but ${other} is above ${layer}`;
    } else if (other !== layer && RANKS.has(layer) && RANKS.get(other) === RANKS.get(layer)) {
      yield `${path} imports ${target}, but ${layer} and ${other} may not import each other`;
    }
  }
}

function findCycles() {
  const cycles = [];
  const finished = new Set();
  const visit = (path, importers) => {
    if (importers.includes(path)) {
      cycles.push([...importers.slice(importers.indexOf(path)), path]);
    } else if (modules.has(path) && !finished.has(path)) {
      for (const target of targetsOf(path)) visit(target, [...importers, path]);
      finished.add(path);
    }
  };
  for (const path of modules.keys()) visit(path, []);
  return cycles;
}

const faults = [
  ...[...modules.keys()].flatMap((path) => [...faultsOf(path)]),
  ...findCycles().map((cycle) => `import cycle: ${cycle.join(" -> ")}`),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
