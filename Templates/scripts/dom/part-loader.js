// Loads the modules that are given to `import()`. Real modules do not load from `file://`, so bundle-scripts.js makes
// each a part, in a classic script or in the page, and turns `import()` into a call of this loader.

import { make } from "./elements.js";

/**
 * @typedef {(shared: object, exported: object) => void} PartCode
 * @typedef {object} Part
 * @property {string | PartCode} code A file name, or in a single-file page the code itself.
 * @property {string} [sheet] The file name of its styles.
 * @property {string} [css] In a single-file page, the styles themselves.
 */

/**
 * @param {HTMLElement} element
 * @param {Element | null} next What it goes before, if not at the end of the head.
 */
function attach(element, next) {
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => {
      element.remove();
      reject(new Error(`could not load a ${element.localName}`));
    };
    if (next) next.before(element);
    else document.head.append(element);
  });
}

/**
 * @param {Part} part
 * @param {string} base
 * @returns {Promise<PartCode>}
 */
async function loadCode({ code }, base) {
  if (typeof code !== "string") return code;
  const script = make("script", { src: new URL(code, base).href });
  await attach(script, null);
  return Reflect.get(script, "defines");
}

/**
 * @param {Part} part
 * @param {string} base
 */
async function loadStyles({ sheet, css }, base) {
  // The page's styles end with the user's, which must outrank these.
  const pageStyles = document.getElementById("tp:styles");
  if (sheet) await attach(make("link", { rel: "stylesheet", href: new URL(sheet, base).href }), pageStyles);
  else if (css) await attach(make("style", { textContent: css }), pageStyles);
}

/**
 * Call this while the entry's script is running, since file names are relative to its address.
 * @param {Record<string, Part>} table
 * @param {object} shared What the parts import from the entry's own modules.
 * @returns {(name: string) => Promise<object>} Gives a part's exports. A load that failed is tried again.
 */
export function makePartLoader(table, shared) {
  const base = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Record<string, Promise<object>>} */
  const loads = {};

  /** @param {Part} part */
  async function load(part) {
    const [run] = await Promise.all([loadCode(part, base), loadStyles(part, base)]);
    const exported = {};
    run(shared, exported);
    return exported;
  }

  return (name) => {
    loads[name] ??= load(table[name]).catch((error) => {
      delete loads[name];
      throw error;
    });
    return loads[name];
  };
}
