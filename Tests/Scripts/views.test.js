import assert from "node:assert/strict";
import test from "node:test";
import { decimalMark, readNumber, sumUp } from "../../Templates/scripts/text/numbers.js";
import { layOut } from "../../Templates/scripts/views/map/layout.js";

test("a column's other values say what a comma means", () => {
  assert.equal(decimalMark(["1,240", "3,5"], "."), ",");
  assert.equal(decimalMark(["1.240", "1.000.000"], "."), ",");
  assert.equal(decimalMark(["0,125"], "."), ",");
  assert.equal(decimalMark(["1,240.125"], ","), ".");
  assert.equal(decimalMark(["1,240", "7"], "."), ".");
});

test("numbers keep their units", () => {
  assert.deepEqual(readNumber("-£1,240.50", "."), { value: -1240.5, places: 2, before: "£", after: "" });
  assert.deepEqual(readNumber("1 234,5 kg", ","), { value: 1234.5, places: 1, before: "", after: " kg" });
  for (const text of ["2027-01-02", "1.2.3", "soon"]) assert.equal(readNumber(text, "."), null);
});

test("a parent's own value is not counted beside its children's", () => {
  const sums = sumUp(Float64Array.of(99, 1, 2, 5, Number.NaN), Int32Array.of(-1, 0, 0, -1, 3));
  assert.deepEqual([...sums], [3, 1, 2, 5, Number.NaN, 8]);
});

test("no two labels of a map overlap", () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  for (let round = 0; round < 100; round++) {
    const path = [];
    const boxes = Array.from({ length: 2 + below(60) }, (_, index) => {
      if (index) path.length = 1 + below(path.length);
      const box = { parent: path.at(-1) ?? -1, width: 10 + below(240), height: 20 + below(4) ** 3 * 5 };
      path.push(index);
      return box;
    });
    const { spots, width, height } = layOut(boxes, round % 2 ? 1 : -1);
    const areas = spots.map(({ x, y }, index) => [
      x,
      y - boxes[index].height / 2,
      x + boxes[index].width,
      y + boxes[index].height / 2,
    ]);
    for (const [index, [left, top, right, bottom]] of areas.entries()) {
      assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height);
      assert.ok(
        areas
          .slice(index + 1)
          .every((other) => other[0] >= right || other[2] <= left || other[1] >= bottom || other[3] <= top),
      );
    }
  }
});
