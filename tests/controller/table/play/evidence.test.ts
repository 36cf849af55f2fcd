import { expect, it } from "vitest";
import { CallEvidence } from "../../../../controller/table/play/evidence.js";
import { captureSeconds } from "../../../../geometry/time.js";
import { dark, RUN, stopsOf } from "../../../rules/buzzball/scenes.js";

it("takes close-ups around the frame of a call's margin, and again only for a later margin", () => {
  const asked: number[] = [];
  const evidence = new CallEvidence({ closeUps: async (seconds) => (asked.push(seconds), []) });
  const [call] = stopsOf(RUN, [[dark("back", 0, 189)], [dark("back", 0, 189.95)]]);
  evidence.capture("call", call, captureSeconds(1));
  evidence.capture("call", { ...call, marginMm: 0.03 }, captureSeconds(1.03));
  evidence.capture("call", { ...call, marginMm: 0.03 }, captureSeconds(1.2));
  evidence.capture("call", { ...call, marginMm: 0.01 }, captureSeconds(1.5));
  expect(asked).toEqual([1, 1.5]);
});
