// Cuts long work into tasks, between which the page can answer the reader.

/** In milliseconds. */
const SLICE = 40;

/** Gives a function to await between steps, which waits only once the work has had its slice of time. */
export function pacer() {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < SLICE) return;
    await new Promise((resume) => setTimeout(resume));
    start = performance.now();
  };
}
