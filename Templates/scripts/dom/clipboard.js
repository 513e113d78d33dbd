import { say } from "../model/strings.js";
import { toast } from "./toast.js";

/**
 * @param {string} text
 * @param {string} confirmation
 */
export async function copyText(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    // The clipboard API is missing on plain HTTP, where only a copy event can write.
    const write = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", write);
    toast(document.execCommand("copy") ? confirmation : say("copyRefused"));
    document.removeEventListener("copy", write);
  }
}
