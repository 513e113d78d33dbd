// Moves the focus as the reader's way of working expects.

let isUsingKeys = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      isUsingKeys = type === "keydown";
    },
    true,
  );
}

/**
 * Moves the focus without scrolling, and draws its ring only for someone who is using the keyboard.
 * @param {HTMLElement | null | undefined} element
 */
export function focusQuietly(element) {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: isUsingKeys }));
}
