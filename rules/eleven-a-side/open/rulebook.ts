import type { Rulebook } from "../../core/rulebook.js";
import type { Position } from "../position.js";
import { buzzball } from "../rulebook.js";
import { openFieldOn } from "./ground.js";
import { openSettingsSchema, type OpenSettings } from "./settings.js";
import { clocked, upToDate, withClockStarted, withRunCharged } from "./timekeeping.js";

/** Eleven-a-side football as other leagues play it. It is the same football as BuzzBall's, under more settings. */
export const openRules: Rulebook<Position, OpenSettings> = {
  ...buzzball,
  id: "open",
  vocabulary: { ...buzzball.vocabulary, name: "Open rules" },
  settingsSchema: openSettingsSchema,
  rosterFaults: undefined,
  fieldOn: openFieldOn,

  move(now, move) {
    const outcome = buzzball.move(upToDate(now), move);
    return "position" in outcome ? clocked(now, outcome) : outcome;
  },
  uphold: (now, ...claim) => clocked(now, buzzball.uphold(upToDate(now), ...claim)),
  start: (now) => withClockStarted(buzzball.start(upToDate(now))),
  review: (now, run) => buzzball.review(upToDate({ ...now, position: withRunCharged(now.position, run) }), run),
  amend: (now, key, value) => buzzball.amend(upToDate(now), key, value),
};
