import type { Rulebook } from "../../core/rulebook.js";
import { withUpheldCall } from "../moves/after-contact.js";
import { OPEN_PLAY_PHASES, PHASES, type Position } from "../position.js";
import { buzzball } from "../rulebook.js";
import { openFieldOn } from "./ground.js";
import { openSettingsSchema, type OpenSettings } from "./settings.js";
import { clocked, upToDate, withClockStarted, withRunCharged } from "./timekeeping.js";

/** Eleven-a-side football as other leagues play it. It is the same football as BuzzBall's, under more settings. */
export const openRules: Rulebook<Position, OpenSettings> = {
  ...buzzball,
  id: "open",
  vocabulary: { name: "Open rules", terms: buzzball.vocabulary.terms },
  phases: [...PHASES, ...OPEN_PLAY_PHASES],
  settingsSchema: openSettingsSchema,
  rosterFaults: undefined,
  fieldOn: openFieldOn,

  move(now, move) {
    const outcome = buzzball.move(upToDate(now), move);
    return "position" in outcome ? clocked(now, outcome) : outcome;
  },
  uphold(now, claim, upheld) {
    const advance = clocked(now, buzzball.uphold(upToDate(now), claim));
    return upheld === undefined ? advance : withUpheldCall(advance, upheld);
  },
  start: (now) => withClockStarted(buzzball.start(upToDate(now))),
  review: (now, run) => buzzball.review(upToDate({ ...now, position: withRunCharged(now.position, run) }), run),
  amend: (now, key, value) => buzzball.amend(upToDate(now), key, value),
};
