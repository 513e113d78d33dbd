// Draws each `pre.mermaid` in the reader's colours. The source stays in the page, and shows if Mermaid cannot read it.

/** @typedef {{initialize(options: object): void, render(id: string, source: string): Promise<{svg: string}>}} Mermaid */

/** @type {WeakMap<Element, string>} The colours in which each has been drawn. */
const drawn = new WeakMap();
let count = 0;

/** @returns {Mermaid | undefined} */
function present() {
  return /** @type {{mermaid?: Mermaid}} */ (window).mermaid;
}

/** @param {string} src */
function load(src) {
  return new Promise((done) => {
    if (present()?.render) return done(undefined);
    document.head.append(Object.assign(document.createElement("script"), { src, onload: done, onerror: done }));
  });
}

/** Mermaid works shades out from these, so each must be a plain colour. */
function themeVariables() {
  const probe = document.body.appendChild(document.createElement("span"));
  const [background, tint, text, muted, accent, accentTint] = [
    "background",
    "tint",
    "text",
    "muted",
    "accent",
    "accent-tint",
  ].map((name) => {
    probe.style.color = `var(--tp-${name})`;
    const pen = document.createElement("canvas").getContext("2d");
    if (!pen) return "#888888";
    pen.fillStyle = getComputedStyle(probe).color;
    pen.fillRect(0, 0, 1, 1);
    return `rgb(${pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
  });
  probe.remove();
  return {
    darkMode: Number(background.match(/\d+/g)?.[1]) < 128,
    fontFamily: getComputedStyle(document.body).fontFamily,
    background,
    edgeLabelBackground: background,
    primaryColor: accentTint,
    primaryBorderColor: accent,
    primaryTextColor: text,
    secondaryColor: tint,
    tertiaryColor: tint,
    noteBkgColor: tint,
    noteTextColor: text,
    noteBorderColor: muted,
    lineColor: muted,
    textColor: text,
  };
}

/** @param {Mermaid} mermaid */
async function drawAll(mermaid) {
  const variables = themeVariables();
  const colours = JSON.stringify(variables);
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    theme: "base",
    themeVariables: variables,
  });
  for (const source of document.querySelectorAll("pre.mermaid")) {
    if (drawn.get(source) === colours) continue;
    drawn.set(source, colours);
    const picture = await mermaid.render(`tp-diagram-${count++}`, source.textContent ?? "").catch(() => null);
    if (!picture) continue;
    if (source.previousElementSibling?.matches(".diagram.drawn")) source.previousElementSibling.remove();
    source.before(Object.assign(document.createElement("div"), { className: "diagram drawn", innerHTML: picture.svg }));
  }
}

/** @param {string} address Of Mermaid's script. */
export function startDiagrams(address) {
  /** @type {Promise<unknown> | undefined} */
  let work;
  let isWaiting = false;
  const draw = () => {
    if (isWaiting || !document.querySelector("pre.mermaid")) return;
    isWaiting = true;
    work = (work ?? load(address)).then(() => {
      isWaiting = false;
      const mermaid = present();
      return mermaid?.render && drawAll(mermaid);
    });
  };
  // Rows are drawn again for a filter, and as a long page is scrolled.
  const isNew = (/** @type {Element} */ source) => !drawn.has(source);
  const observer = new MutationObserver(
    () => [...document.querySelectorAll("pre.mermaid")].some(isNew) && (!work || present()) && draw(),
  );
  observer.observe(document.querySelector("main") ?? document.body, { childList: true, subtree: true });
  addEventListener("treepress:scheme", draw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  draw();
}
