import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { PlayerIdentifier } from "../../../../controller/table/play/player-identifier.js";
import { captureSeconds } from "../../../../geometry/time.js";
import type { SceneDoubt, Track } from "../../../../geometry/track.js";
import { ballOn } from "../../../rules/buzzball/match.js";
import { base } from "../../../rules/core/examples.js";
import { rostered } from "../../../rules/credits/rostered.js";

const LOOK = { shell: [77, 53, -23] } as const;
const PLACES = new Map([
  ["b1", { coach: "home", jersey: "dark", group: "backfield", depthYards: 9, leftYards: 0 }],
] as const);
const BACK = base("b1", "dark", 0, 0);

async function watching() {
  const { log } = rostered(ballOn(30)).scorekeeper;
  const identifier = new PlayerIdentifier(log, { looks: () => Promise.resolve({ b1: LOOK }) });
  const see = (track: Track, betweenPlays = true, doubt: SceneDoubt | null = null) =>
    identifier.onScene({ seconds: captureSeconds(0), tracks: [track], doubt }, { betweenPlays, isIdle: false });
  const linedUp = (track: Track) => {
    identifier.noteLineUp(PLACES, [track]);
    return identifier.matches.b1?.linedUp;
  };
  see(BACK);
  await setImmediate();
  return { identifier, see, linedUp };
}

it("keeps a look only while its base stands still and no hand has been seen", async () => {
  const { see, linedUp } = await watching();
  expect(linedUp(BACK)?.look).toEqual(LOOK);
  expect(linedUp(base("b1", "dark", 20, 0))?.look).toEqual({});
  see(BACK, true, "finding");
  expect(linedUp(BACK)?.look).toEqual({});
});

it("trusts a base no more in a play once its identity has been in doubt", async () => {
  const { identifier, see, linedUp } = await watching();
  linedUp(BACK);
  see({ ...BACK, doubt: "identity" }, false);
  see(BACK, false);
  expect(identifier.matches.b1).toEqual({ coach: "home", candidates: expect.any(Array) as unknown, isSure: false });
  expect(linedUp(BACK)).toMatchObject({ group: "backfield" });
});
