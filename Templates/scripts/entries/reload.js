// Only under --watch: reloads the page when the site has been built again. It polls a script, which works from
// file:// and from any static server.

const stampAddress = new URL("stamp.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
let firstStamp = "";

/** @param {string} stamp */
function treepressStamp(stamp) {
  firstStamp ||= stamp;
  if (stamp !== firstStamp) location.reload();
}

function pollStamp() {
  const script = document.createElement("script");
  script.src = `${stampAddress}?${Date.now()}`;
  script.onload = script.onerror = () => {
    script.remove();
    setTimeout(pollStamp, 400);
  };
  document.head.append(script);
}

Object.assign(window, { treepressStamp });
pollStamp();
