import { expect, it } from "vitest";
import { SpareBuffers } from "../../vision/spare-buffers.js";

it("keeps the latest buffers, and no more than it may", () => {
  const spares = new SpareBuffers(8);
  for (const level of [1, 2, 3]) spares.giveBack(new Uint8Array(4).fill(level).buffer);
  expect([spares.take(4)[0], spares.take(4)[0], spares.take(4)[0]]).toEqual([3, 2, 0]);
});

it("lends a buffer for a slightly smaller picture, but not for a larger or a much smaller one", () => {
  const spares = new SpareBuffers(1000);
  spares.giveBack(new Uint8Array(100).fill(7).buffer);
  expect([spares.take(101)[0], spares.take(50)[0]]).toEqual([0, 0]);
  expect(spares.take(90)).toEqual(new Uint8Array(90).fill(7));
});

it("stocks one buffer at a time, up to the count", () => {
  const spares = new SpareBuffers(1000);
  const stocked = (calls: number) => {
    for (let call = 0; call < calls; call++) spares.stock(10, 3);
    return Array.from({ length: 5 }, () => spares.take(10)).filter((buffer) => buffer[9] !== 0).length;
  };
  expect([stocked(1), stocked(5)]).toEqual([1, 3]);
});
