// The whole navigation, which loads on first use, and its markup. Sidebar.swift writes the data and the same markup.

import { make } from "../../dom/elements.js";
import { reportLoadFailure } from "../../dom/toast.js";
import { say } from "../../model/strings.js";
import { escapeHTML } from "../../text/markup.js";

/**
 * A separator has only its level, and only a parent has the last two.
 * @typedef {[level: number, label?: string, address?: string, number?: string, id?: string, isOpen?: number]} Entry
 */

/** This many siblings are drawn at a time. */
const BATCH = 100;

export class Entries {
  /**
   * @param {Entry[]} list In preorder.
   * @param {string} root The way to the top of the site.
   */
  constructor(list, root) {
    this.list = list;
    this.root = root;
    /** One past the last entry of each subtree. */
    this.ends = list.map(() => list.length);
    this.parents = list.map(() => -1);
    for (const [index, [level]] of list.entries()) {
      let open = index - 1;
      for (; open >= 0 && list[open][0] >= level; open = this.parents[open]) this.ends[open] = index;
      this.parents[index] = open;
    }
  }

  /**
   * @param {number} first
   * @param {number} end
   */
  siblings(first, end) {
    const found = [];
    for (let entry = first; entry < end; entry = this.ends[entry]) found.push(entry);
    return found;
  }

  /**
   * @param {number} entry
   * @param {string} inside The markup of its children, or nothing to draw it as a leaf.
   * @param {boolean} isOpen
   * @param {(text: string) => string} draw Gives the markup of its label.
   */
  markup(entry, inside, isOpen, draw = escapeHTML) {
    const [, label, address, number, id = ""] = this.list[entry];
    if (label === undefined) return '<li class="tp-rule" aria-hidden="true"></li>';
    const words = `${number ? `<small>${escapeHTML(number)}</small> ` : ""}<bdi>${draw(label)}</bdi>`;
    const target = address && (/^([a-z][a-z\d+.-]*:|\/)/i.test(address) ? address : this.root + address);
    const own = target ? `<a href="${escapeHTML(target)}">${words}</a>` : inside ? "" : `<span>${words}</span>`;
    if (!inside) return `<li>${own}</li>`;
    const summary = target ? `<summary aria-label="${escapeHTML(label)}"></summary>` : `<summary>${words}</summary>`;
    return `<li>${own}<details data-id="${escapeHTML(id)}"${isOpen ? " open" : ""}>${summary}<ul>${inside}</ul></details></li>`;
  }

  /** @param {number[]} missing Siblings. */
  gap(missing) {
    if (!missing.length) return "";
    const words = escapeHTML(say("moreCount", { count: missing.length }));
    return `<li data-first="${missing[0]}" data-last="${missing.at(-1)}"><a class="tp-more" href="#">${words}</a></li>`;
  }

  /**
   * The markup that takes a gap's place: a batch of its entries, and a gap for the rest.
   * @param {HTMLElement} gap
   * @param {(id: string, isOpenAtFirst: boolean) => boolean} isOpen
   */
  filling(gap, isOpen) {
    const missing = this.siblings(Number(gap.dataset.first), Number(gap.dataset.last) + 1);
    const growsUp = !gap.previousElementSibling && gap.nextElementSibling;
    const drawn = missing.splice(growsUp ? -BATCH : 0, BATCH).map((entry) => {
      const [, , , , id = "", isOpenAtFirst = 0] = this.list[entry];
      return this.markup(entry, this.gap(this.siblings(entry + 1, this.ends[entry])), isOpen(id, isOpenAtFirst > 0));
    });
    return growsUp ? this.gap(missing) + drawn.join("") : drawn.join("") + this.gap(missing);
  }
}

/** @type {Promise<Entries | null> | null} */
let loading = null;

/**
 * @param {HTMLElement} sidebar
 * @returns {Promise<Entries | null>} Null, after telling the reader, if they could not be loaded.
 */
export function loadEntries(sidebar) {
  loading ??= new Promise((resolve) => {
    const script = make("script", { src: sidebar.dataset.entries });
    script.onload = () => resolve(new Entries(Reflect.get(script, "entries"), sidebar.dataset.root ?? ""));
    script.onerror = () => {
      loading = null;
      reportLoadFailure();
      resolve(null);
    };
    document.head.append(script);
  });
  return loading;
}
