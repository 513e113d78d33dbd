// Scripts that were written for Material for MkDocs wait for `document$`, which gives them each page.
// Its style sheets ask for the scheme by an attribute.

const pages = {
  /** @param {(page: Document) => void} listener */
  subscribe(listener) {
    // A script that comes later may hold what the listener calls.
    if (document.readyState === "complete") listener(document);
    else addEventListener("load", () => listener(document), { once: true });
    return { unsubscribe() {} };
  },
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function showScheme() {
  const scheme = document.documentElement.dataset.scheme ?? (prefersDark.matches ? "dark" : "light");
  document.body.dataset.mdColorScheme = scheme === "dark" ? "slate" : "default";
}

Object.assign(window, { document$: pages });
showScheme();
addEventListener("treepress:scheme", showScheme);
prefersDark.addEventListener("change", showScheme);
