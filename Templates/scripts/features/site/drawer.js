// The sidebar as a drawer, on a narrow screen. It opens and closes by itself; this keeps the keyboard inside it.

import { all, closest, themed } from "../../dom/elements.js";

export function startDrawer() {
  const drawer = themed("details", ".tp-drawer");
  const handle = drawer.querySelector("summary");
  const close = () => drawer.removeAttribute("open");
  drawer.addEventListener("toggle", () => {
    for (const part of all(".tp-header > :not(.tp-drawer), .tp-frame > :not(.tp-sidebar)")) part.inert = drawer.open;
  });
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !drawer.open || closest(event.target, ".tp-sift:not(:placeholder-shown)")) return;
      event.preventDefault();
      close();
      handle?.focus();
    },
    true,
  );
  addEventListener("resize", () => drawer.open && !handle?.offsetWidth && close());
  addEventListener("pagehide", close);
  // Following this link would add an entry to the history, and have the outline look for a row.
  themed("a", ".tp-skip").addEventListener("click", (event) => {
    const main = themed("main", "main");
    event.preventDefault();
    main.tabIndex = -1;
    main.focus();
    main.addEventListener("blur", () => main.removeAttribute("tabindex"), { once: true });
  });
}
