// Marks the section that is being read in the page's contents.

import { all, closest, html } from "../../dom/elements.js";
import { idIn } from "../../text/addresses.js";

/** A heading counts as reached when it is this near the top, in pixels. */
const READING_LINE = 140;

export function startContents() {
  const contents = document.querySelector(".tp-contents");
  if (!contents) return;
  const links = /** @type {HTMLAnchorElement[]} */ (all("a", contents));
  const ids = links.map((link) => idIn(link.hash));
  let [current, isWaiting] = [-1, false];

  /** @param {string} id */
  const topOf = (id) => {
    const heading = document.getElementById(id);
    const isShown = heading?.offsetParent && !heading.closest("details:not([open])");
    return isShown ? heading.getBoundingClientRect().top : Infinity;
  };

  const follow = () => {
    isWaiting = false;
    const tops = ids.map(topOf);
    let index = tops.findLastIndex((top) => top < READING_LINE);
    // The last sections may be too short ever to reach the top.
    if (scrollY > 0 && scrollY + innerHeight >= html.scrollHeight - 2) {
      const named = ids.indexOf(idIn(location.hash));
      index = tops[named] > 0 && tops[named] < innerHeight ? named : tops.findLastIndex((top) => top < innerHeight);
    }
    if (index === current) return;
    links[current]?.removeAttribute("aria-current");
    current = index;
    const link = links[index];
    link?.setAttribute("aria-current", "location");
    if (link && !contents.matches(":hover")) contents.scrollTop = link.offsetTop - contents.clientHeight / 2;
  };
  const followSoon = () => {
    if (!isWaiting) requestAnimationFrame(follow);
    isWaiting = true;
  };
  for (const name of ["scroll", "resize", "hashchange", "treepress:ready", "treepress:did-collapse"]) {
    addEventListener(name, followSoon, { passive: true });
  }

  // On a narrow screen the list drops down.
  const fold = contents.querySelector("details");
  addEventListener("click", ({ target }) => closest(target, ".tp-contents summary") || fold?.removeAttribute("open"));
  addEventListener("keydown", ({ key }) => key === "Escape" && fold?.removeAttribute("open"));
}
