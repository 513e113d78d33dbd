// Opens a numbered note at its marker. Without this, and on paper, the notes are a list below.

import { all, closest, make } from "../../dom/elements.js";

/** @type {{marker: HTMLElement, note: HTMLElement} | null} */
let open = null;

/** @param {HTMLElement} marker */
function itemOf(marker) {
  const name = CSS.escape(marker.getAttribute("href")?.slice(1) ?? "");
  return marker.closest(".text")?.querySelector(`.annotations [data-anchor="${name}"]`)?.closest("li");
}

function close() {
  if (open?.note.contains(document.activeElement)) open.marker.focus();
  open?.marker.setAttribute("aria-expanded", "false");
  open?.note.remove();
  open = null;
}

/** @param {HTMLElement} marker */
function toggle(marker) {
  const wasOpen = open?.marker === marker;
  close();
  if (wasOpen) return;
  const note = make("div", { className: "tp-annotation", innerHTML: itemOf(marker)?.innerHTML, tabIndex: -1 });
  for (const anchor of all("[id]", note)) anchor.removeAttribute("id");
  // Code scrolls sideways, and would cut the note off.
  (marker.closest(".tp-code, pre, p") ?? marker).after(note);
  const [at, frame] = [marker.getBoundingClientRect(), (note.offsetParent ?? document.body).getBoundingClientRect()];
  note.style.top = `${at.bottom - frame.top + 6}px`;
  note.style.left = `${Math.max(0, Math.min(at.left - frame.left - 12, frame.width - note.offsetWidth))}px`;
  marker.setAttribute("aria-expanded", "true");
  note.focus();
  open = { marker, note };
}

/** @param {HTMLElement} marker */
export function prepareMarker(marker) {
  const item = itemOf(marker);
  item?.classList.add("tp-in-place");
  marker.setAttribute("aria-expanded", "false");
  if (item) marker.setAttribute("role", "button");
}

export function startAnnotations() {
  addEventListener("click", (event) => {
    const marker = closest(event.target, ".annotation[role]");
    if (!marker) return closest(event.target, ".tp-annotation") || close();
    event.preventDefault();
    toggle(marker);
  });
  addEventListener("keydown", (event) => {
    const marker = event.key === " " && closest(event.target, ".annotation[role]");
    if (event.key === "Escape") close();
    if (!marker) return;
    event.preventDefault();
    toggle(marker);
  });
}
