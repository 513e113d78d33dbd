import assert from "node:assert/strict";
import { test } from "node:test";
import { hostOf, idIn } from "../../Templates/scripts/text/addresses.js";
import { escapeHTML, plainText } from "../../Templates/scripts/text/markup.js";
import { fold, termsOf } from "../../Templates/scripts/text/query.js";
import { indexOfTag, quotedTags, tagsIn } from "../../Templates/scripts/text/tags.js";

test("folding drops case, accents, width and the shape of quotes", () => {
  assert.equal(fold("Łódź  ＵＳＢ\u3000２ мʼята\nit’s"), "lodz usb 2 м'ята\nit's");
  assert.equal(fold("ｶﾞｲﾄﾞ"), fold("ガイド"));
  assert.notEqual(fold("カイト"), fold("ガイド"));
});

test("a query is words and phrases", () => {
  assert.deepEqual(termsOf(' A “b  c” "" d "e f'), ["a", "b c", "d", "e f"]);
});

test("a tag starts a word and has a letter first", () => {
  const found = tagsIn("#a (@b-c) d#e #1 #f #g");
  assert.deepEqual(
    found.map(({ tag, index }) => `${tag} ${index}`),
    ["#a 0", "@b-c 4", "#f 17", "#g 20"],
  );
});

test("only a closed quote round one tag asks for a whole tag", () => {
  assert.deepEqual(quotedTags('#a "#b" "#c d" "@e" "f" "#g'), ["#b", "@e"]);
  assert.equal(indexOfTag("#works e.org/#work x#work #work𐐨 #work.", "#work"), 34);
  assert.equal(indexOfTag("#work-day", "#work"), -1);
});

test("blocks part words, and other elements do not", () => {
  for (const name of "p li td div dl dt dd figure figcaption h2 h3 h4 h5 h6".split(" ")) {
    assert.equal(plainText(`a<${name} class="x">b</${name}>c`, " "), "a b c");
  }
  for (const name of "b del span abbr ruby picture".split(" ")) {
    assert.equal(plainText(`a<${name}>b</${name}>c`), "abc");
  }
  assert.equal(plainText(escapeHTML('<b> &amp; "')), '<b> &amp; "');
});

test("the parts of addresses", () => {
  assert.deepEqual(["HTTPS://www.e.org?a/b", "mailto:a@e.org", ""].map(hostOf), ["e.org", "", ""]);
  assert.deepEqual(["#caf%C3%A9", "#100%", "#a:~:text=b", "#:~:text=b", ""].map(idIn), ["café", "100%", "a", "", ""]);
});
