/** Every preset, and leagues that between them turn on every setting that no preset does. */
import { openRules } from "../../../rules/eleven-a-side/open/rulebook.js";
import type { Rulebook } from "../../../rules/core/rulebook.js";
import { PRESETS } from "../../../rules/rulebooks.js";

export const OPEN: Rulebook = openRules;

const EVERY_PLAY = {
  returns: { punts: true },
  stops: { count: 3, pivots: 2 },
  "broken-tackles": { perPlay: 2 },
  fumbles: { onFall: true, onTackle: true, advance: true },
};

export const LEAGUES: Readonly<Record<string, object>> = {
  ...Object.fromEntries(PRESETS.map(({ id, settings }) => [id, settings])),
  "every play": {
    ...EVERY_PLAY,
    periods: { of: "quarters", by: "motor time" },
    clock: { minutes: 3, stops: true },
    overtime: { played: true },
    toss: { mayDefer: true },
    kickoff: { onside: "always" },
    passing: { with: "either", automatic: true },
    try: { returnPoints: 2 },
  },
  "short field": {
    field: { lengthYards: 60, narrowerMm: 10 },
    length: { plays: 6 },
    returns: { kickoffs: false, punts: true, fairCatch: false },
    fumbles: { onTackle: true },
    overtime: { played: true },
    "extra-period": { isFull: true },
    passing: { with: "sticks" },
    kicking: { automaticYards: 30 },
  },
};
