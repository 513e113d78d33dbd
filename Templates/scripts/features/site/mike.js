// The switcher of a site that stands in one of mike's folders, beside the `versions.json` that lists them.

import { make } from "../../dom/elements.js";
import { say } from "../../model/strings.js";

/** @typedef {{version: string, title: string, aliases?: string[], properties?: {hidden?: boolean}}} Version */

/**
 * A link to this page in another version, which leads to that version's top if it has no such page.
 * @param {string} label
 * @param {Version} version
 * @param {URL} top This version's.
 */
function linkTo(label, { version }, top) {
  const other = new URL(`../${encodeURIComponent(version)}/`, top).href;
  const same = other + location.pathname.slice(top.pathname.length);
  const link = make("a", { href: same }, label);
  link.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const answer = await fetch(same, { method: "HEAD" }).catch(() => null);
    location.assign(answer?.ok ? same + location.hash : other);
  });
  return link;
}

/** @param {HTMLElement} corner */
export async function showVersions(corner) {
  const top = new URL(corner.dataset.mike || ".", location.href);
  const answer = await fetch(new URL("../versions.json", top));
  /** @type {Version[]} */
  const versions = answer.ok ? await answer.json() : [];
  const named = (/** @type {string[]} */ names) =>
    versions.find(({ version, aliases = [] }) => [version, ...aliases].some((name) => names.includes(name)));
  const own = named([decodeURIComponent(top.pathname.split("/").at(-2) ?? "")]);
  if (!own) return;
  const items = versions.filter((each) => each === own || !each.properties?.hidden);
  const links = items.map((each) => linkTo(each.title, each, top));
  links[items.indexOf(own)].setAttribute("aria-current", "true");
  const summary = make("summary", { title: say("version") }, make("bdi", {}, own.title));
  const list = make("ul", {}, ...links.map((link) => make("li", {}, link)));
  corner.prepend(make("details", { className: "tp-switcher tp-versions", name: "tp-links" }, summary, list));
  const defaults = (corner.dataset.current || "latest").split(" ");
  const current = named(defaults);
  if (!current || [own.version, ...(own.aliases ?? [])].some((name) => defaults.includes(name))) return;
  // mike lists the newest first.
  const isOld = versions.indexOf(own) > versions.indexOf(current);
  const words = isOld ? say("oldVersion", { label: own.title }) : say("unreleasedVersion", { label: own.title });
  const notice = make(
    "p",
    { className: "tp-notice tp-other-version" },
    words,
    " ",
    linkTo(say("seeCurrent"), current, top),
  );
  document.querySelector("main")?.prepend(notice);
}
