import assert from "node:assert/strict";
import test from "node:test";
import { durationText, numberText, sumUp } from "../../Templates/scripts/text/sums.js";
import { layOut } from "../../Templates/scripts/views/map/layout.js";
import { layOutTopDown } from "../../Templates/scripts/views/map/top-down-layout.js";

test("a sum is written as its column is", () => {
  assert.equal(numberText(-1240.5, [2, false, "£", ""]), "−£1,240.50");
  assert.equal(numberText(1234.5, [1, true, "", " kg"]), "1.234,5 kg");
  assert.equal(numberText(0.3 - 0.1 - 0.2, [2, false, "", ""]), "0.00");
  assert.equal(durationText(25 + 1 / 12, [1]), "25:05");
  assert.equal(durationText(1 / 3600 + 59 / 60, [2]), "0:59:01");
});

test("a parent's value counts unless it is a total", () => {
  const [values, parents] = [Float64Array.of(99, 1, 2, 5, Number.NaN), Int32Array.of(-1, 0, 0, -1, 3)];
  assert.deepEqual([...sumUp(values, Uint8Array.of(1, 0, 0, 0, 0), parents)], [3, 1, 2, 5, Number.NaN, 8]);
  assert.deepEqual([...sumUp(values, new Uint8Array(5), parents)], [102, 1, 2, 5, Number.NaN, 107]);
});

test("no two labels of a map overlap", () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  for (let round = 0; round < 200; round++) {
    const path = [];
    const boxes = Array.from({ length: 2 + below(60) }, (_, index) => {
      if (index) path.length = 1 + below(path.length);
      const box = { parent: path.at(-1) ?? -1, width: 10 + below(240), height: 20 + below(4) ** 3 * 5 };
      path.push(index);
      return box;
    });
    const { spots, width, height } = (round < 100 ? layOut : layOutTopDown)(boxes, round % 2 ? 1 : -1);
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
