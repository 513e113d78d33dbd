// Keeps what the reader has typed for when they come Back.

/**
 * WebKit resets a box with `autocomplete="off"` to its default when it brings a page back, and sends no event.
 * @param {HTMLInputElement} box
 */
export function keepTypedText(box) {
  addEventListener("pagehide", () => {
    box.defaultValue = box.value;
  });
}
