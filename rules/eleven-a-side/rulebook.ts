import type { VideoRulebook } from "../core/rulebook.js";
import { amended, amendmentsOf } from "./amending.js";
import { asLinedUp, rolesOf } from "./roles.js";
import { figuring } from "./figuring.js";
import { houseSchema, type House } from "./house.js";
import { KITS } from "./kits.js";
import { MOVES } from "./moves/all-moves.js";
import { overruled } from "./overruling.js";
import { opening, PHASES, withPlay, type Position } from "./position.js";
import { review } from "./review.js";
import { rosterFaultsOf } from "./roster-rules.js";
import { turnOf } from "./turn.js";
import { reportablePlayOf, videoRules } from "./video/video-rules.js";
import { viewOf } from "./view/view.js";
import { vocabulary } from "./vocabulary.js";
import { judgeOf, playOf } from "./run-judge.js";

export const buzzball: VideoRulebook<Position, House> = {
  id: "buzzball",
  vocabulary,
  phases: PHASES,
  settingsSchema: houseSchema,
  rosterFaults: rosterFaultsOf,
  fieldOn: (painted) => painted,
  opening,
  view: (now) => viewOf(asLinedUp(now)),
  move: (now, move) => MOVES.judge(asLinedUp(now), move),
  uphold: (now, claim) => MOVES.make(asLinedUp(now), claim),
  overrule: overruled,
  playsUsed: ({ standing }) => standing.playsUsed,
  turnOf: (now) => turnOf(asLinedUp(now)),

  start(before) {
    const now = asLinedUp(before);
    return withPlay({ ...KITS.settled(now), stills: [] }, { ...rolesOf(now), snapped: true });
  },

  judge: judgeOf,
  reportablePlay: (now) => reportablePlayOf(playOf(now), now.field, now.settings),
  review,
  video: videoRules,
  figuring,

  forgetPlayers(position) {
    const { play } = position;
    return play?.snapped === true && !play.blind ? withPlay({ ...position, stills: [] }, { blind: true }) : position;
  },

  amendable: (now) => amendmentsOf(asLinedUp(now)).map(([field]) => field),
  amend: (now, key, value) => amended(asLinedUp(now), key, value),
};
