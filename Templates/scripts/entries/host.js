// For another site's page: fits each `iframe[data-treepress]` to the height that the page in it reports.

const embeds = () => /** @type {HTMLIFrameElement[]} */ ([...document.querySelectorAll("iframe[data-treepress]")]);

addEventListener("message", ({ source, data }) => {
  const frame = data?.treepress === "height" && embeds().find((frame) => frame.contentWindow === source);
  if (!frame || !Number.isFinite(data.height)) return;
  const edges = getComputedStyle(frame).boxSizing === "border-box" ? frame.offsetHeight - frame.clientHeight : 0;
  frame.style.height = `${data.height + edges}px`;
});

// Some may have reported before this ran.
for (const frame of embeds()) frame.contentWindow?.postMessage({ treepress: "measure" }, "*");
