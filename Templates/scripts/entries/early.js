// Runs before the first paint of a site's page, so it does only what the paint depends on.

import { useOwnAddresses } from "../features/site/own-address.js";
import { readStored, writeStored } from "../model/stored.js";

const STORAGE_KEY = "treepress-scheme";
const root = document.documentElement;
/** The site's own, which holds until the reader chooses. */
const usualScheme = root.dataset.scheme;

/** @param {string} scheme Anything but "light" or "dark" is the system's. */
function apply(scheme = readStored("localStorage", STORAGE_KEY).scheme ?? usualScheme) {
  // An embedded page takes its colours from its address.
  if (root.matches(".tp-embedded")) return;
  const select = document.querySelector(".tp-scheme select");
  const isChosen = scheme === "light" || scheme === "dark";
  // Without the switch, a choice made on another site of this host could not be undone.
  if (isChosen && (select || document.readyState === "loading")) root.dataset.scheme = scheme;
  else if (usualScheme && !select && document.readyState !== "loading") root.dataset.scheme = usualScheme;
  else delete root.dataset.scheme;
  if (select instanceof HTMLSelectElement) select.value = isChosen ? scheme : "";
  dispatchEvent(new CustomEvent("treepress:scheme", { detail: { scheme: root.dataset.scheme ?? null } }));
}

useOwnAddresses();
root.classList.add("tp-scripted");
if (new URLSearchParams(location.search).has("embed")) root.classList.add("tp-embedded");
apply();
document.addEventListener("readystatechange", () => apply(), { once: true });
addEventListener("pageshow", (event) => event.persisted && apply());
addEventListener("storage", (event) => event.key === STORAGE_KEY && apply());
addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.closest(".tp-scheme")) return;
  writeStored("localStorage", STORAGE_KEY, { scheme: target.value });
  apply(target.value);
});
