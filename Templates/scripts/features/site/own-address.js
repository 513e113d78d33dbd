// A folder's page is `guide/`. Links name `guide/index.html`, since a folder on a disk has no page, and some hosts
// answer at `guide`, from where every relative link is one level out.

/** Runs before any relative address of the page's body is read. It asks the host for nothing, so it cannot loop. */
export function useOwnAddresses() {
  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement) || !("page" in script.dataset) || location.protocol === "file:") return;
  const top = new URL("..", script.src).href;
  if (script.dataset.page === "folder") {
    const path = location.pathname.replace(/\/(index(\.html)?)?$/, "");
    try {
      history.replaceState(history.state, "", `${location.origin}${path}/${location.search}${location.hash}`);
    } catch {
      // Sandboxed frames refuse this.
    }
  }
  /** @param {Event} event */
  const shorten = ({ target }) => {
    const link = target instanceof Element ? target.closest("a[href]:not([download])") : null;
    if (link instanceof HTMLAnchorElement && link.href.startsWith(top) && link.pathname.endsWith("/index.html")) {
      link.pathname = link.pathname.replace(/index\.html$/, "");
    }
  };
  for (const name of ["pointerover", "focusin", "click"]) addEventListener(name, shorten, true);
}
