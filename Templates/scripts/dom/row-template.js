// Runs the theme's row.mustache, which the build has compiled into steps.

import { config } from "../model/config.js";
import { escapeHTML } from "../text/markup.js";

/** @typedef {Record<string, unknown>} Variables */

const HTML_VARIABLES = new Set(["title", "note", "after", "value", "children"]);

/**
 * The variables of each run of a section.
 * @param {unknown} value
 * @param {Variables} variables
 * @returns {Variables[]}
 */
function scopesOf(value, variables) {
  if (Array.isArray(value)) return value.map((item) => ({ ...variables, ...item }));
  return value ? [variables] : [];
}

/**
 * @param {number} start
 * @param {number} end
 * @param {Variables} variables
 * @returns {string}
 */
function runTemplate(start, end, variables) {
  const { steps, bodies } = config.template;
  let output = "";
  for (let index = start; index < end; index++) {
    const step = steps[index];
    if (typeof step === "string") {
      output += step;
      continue;
    }
    const [sigil, name, target = 0] = step;
    const value = Object.hasOwn(variables, name) ? variables[name] : "";
    if (sigil === ">") {
      output += runTemplate(bodies[target][0], bodies[target][1], variables);
    } else if (sigil === "#" || sigil === "^") {
      const scopes = scopesOf(value, variables);
      if (sigil === "#") output += scopes.map((scope) => runTemplate(index + 1, target, scope)).join("");
      else if (!scopes.length) output += runTemplate(index + 1, target, variables);
      index = target - 1;
    } else if (typeof value === "string" || typeof value === "number") {
      output += sigil && HTML_VARIABLES.has(name) ? value : escapeHTML(String(value));
    }
  }
  return output;
}

/** @param {Variables} variables */
export function renderRowTemplate(variables) {
  return runTemplate(0, config.template.bodies[0][1], variables);
}
