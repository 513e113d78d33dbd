// Reads which of the page's scripts imports which. The formatter keeps imports regular enough for patterns to find.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const SCRIPTS_FOLDER = fileURLToPath(new URL("../Templates/scripts", import.meta.url));

/** Gives what stands between the keyword and the address, and then the address. */
export const STATIC_IMPORT = /^(?:import|export) ((?:[\w\s,*]|\{[^}]*\})*? from )?"([^"]+)";/gm;
export const IMPORT_CALL = /\bimport\(\s*"([^"]+)",?\s*\)/g;
const DOC_COMMENT = /\/\*\*[\s\S]*?\*\//g;
const LINE_COMMENT = /^ *\/\/.*/gm;

/** The path that an address in the module at `path` leads to. Paths are relative to the scripts' folder. */
export function resolve(path, address) {
  return posix.join(posix.dirname(path), address);
}

function readModule(path, source) {
  const code = source.replace(LINE_COMMENT, "").replace(DOC_COMMENT, "");
  const comments = (source.match(DOC_COMMENT) ?? []).join("\n");
  const targets = (text, pattern) => [...text.matchAll(pattern)].map((match) => resolve(path, match.at(-1)));
  return {
    source,
    code,
    /** In order, style sheets included. */
    imports: targets(code, STATIC_IMPORT),
    lazyImports: targets(code, IMPORT_CALL),
    typeImports: targets(comments, IMPORT_CALL),
  };
}

/** Every module in a folder, by its path there. */
export function readModules(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  const paths = names.map((name) => name.replaceAll(sep, "/")).sort();
  return new Map(paths.map((path) => [path, readModule(path, readFileSync(join(folder, path), "utf8"))]));
}

export function isSheet(path) {
  return path.endsWith(".css");
}
