// Scripts that were written for Material for MkDocs wait for `document$`, which gives them each page.

const pages = {
  /** @param {(page: Document) => void} listener */
  subscribe(listener) {
    // A script that comes later may hold what the listener calls.
    if (document.readyState === "complete") listener(document);
    else addEventListener("load", () => listener(document), { once: true });
    return { unsubscribe() {} };
  },
};

Object.assign(window, { document$: pages });
