// The header's menus open by themselves. This closes them, and brings the current tab into sight.

import { all } from "../../dom/elements.js";

const OPEN_MENUS = ".tp-header details[name][open]";

export function startMenus() {
  addEventListener("click", ({ target }) => {
    for (const menu of all(OPEN_MENUS)) if (!menu.contains(/** @type {Node} */ (target))) menu.removeAttribute("open");
  });
  addEventListener("keydown", ({ key }) => {
    for (const handle of key === "Escape" ? all(`${OPEN_MENUS} > summary`) : []) {
      handle.click();
      handle.focus();
    }
  });
  const [corner] = location.protocol.startsWith("http") ? all("[data-mike]") : [];
  // A site that stands by itself has no list of versions.
  if (corner) import("./mike.js").then((mike) => mike.showVersions(corner)).catch(() => {});
  const [tab] = all(".tp-links > [aria-current]");
  const row = tab?.parentElement;
  if (row) row.scrollLeft = tab.offsetLeft + (tab.offsetWidth - row.clientWidth) / 2;
}
