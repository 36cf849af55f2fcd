import { Kits } from "../core/kits.js";
import { areExchanged, sidesOf } from "../core/line-up.js";
import type { House } from "./house.js";
import { isLinedUpAsDefense } from "./plausibility.js";
import { isSnapped, type Position } from "./position.js";
import { ballOf, offenseOf } from "./sides.js";

/** house.markers. On a kickoff the receivers count as the offense. */
export const KITS = new Kits<Position, House>({
  rule: "house.markers",
  isDarkOffense: ({ settings }) => settings.markers.darkOffense,
  offenseOf,
  lineUpOf(now) {
    const { next } = now.position.standing;
    const isPlayDue = next.kind === "kickoff" || "ballOn" in next;
    return isPlayDue && !isSnapped(now) ? (now.scene?.tracks ?? null) : null;
  },
  isOtherOnOffense(now, tracks, jersey) {
    const { practice, huddle, standing } = now.position;
    const sides = sidesOf(tracks, jersey, now.field);
    // In practice the offense goes whichever way it lines up.
    const isFree = practice && !huddle.ballPlaced;
    if ((!isFree || sides.offense.length === 0) && areExchanged(sides, ballOf(now).attacking)) return true;
    // A coach who has named his quarterback has said which side is the offense, however oddly it stands.
    const isUnsaid = standing.next.kind !== "kickoff" && huddle.quarterbackAt === null;
    return isUnsaid && isLinedUpAsDefense(tracks, jersey, now.field);
  },
});
