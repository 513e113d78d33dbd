// Lets the reader dismiss the site's announcement, until its words change.

import { readStored, writeStored } from "../model/stored.js";

const STORAGE_KEY = "treepress-announcement";
/** Several sites may share a host. */
const MOST_KEPT = 20;

function start() {
  const [bar, button] = [".tp-announcement", ".tp-announcement > button"].map((name) => document.querySelector(name));
  if (!bar || !button) return;
  const words = bar.textContent.trim();
  const dismissed = () => [readStored("localStorage", STORAGE_KEY).dismissed ?? []].flat();
  if (dismissed().includes(words)) return bar.remove();
  button.removeAttribute("hidden");
  button.addEventListener("click", () => {
    writeStored("localStorage", STORAGE_KEY, { dismissed: [...dismissed(), words].slice(-MOST_KEPT) });
    bar.remove();
  });
}

// In a page that holds its own scripts, this runs before there is a body.
if (document.body) start();
else addEventListener("DOMContentLoaded", start);
