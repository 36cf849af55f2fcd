/** kick.lineup, onside.setup. The receivers wear dark, and `attacking` is the way that they go. */
import { downfield, yardLineXMm, type Attacking } from "../../geometry/field.js";
import { toDegrees } from "../../geometry/pose.js";
import { clamp } from "../../geometry/statistics.js";
import { USUAL_HOUSE } from "../../rules/eleven-a-side/house.js";
import { kickoffLinesOf } from "../../rules/eleven-a-side/lineup/kickoff.js";
import { yardsFromOwnGoal } from "../../rules/core/scrimmage.js";
import type { Equipment } from "../equipment.js";
import type { Player } from "../player.js";
import type { Random } from "../random.js";
import { setDown } from "./line-up.js";
import { gaitOf, type FormationPlace } from "./place.js";

const PLAYERS_PER_SIDE = 11;
const SHORT_OF_THE_LINE_MM = 1.5;
/** Turned no further than this, neighbors in a row of eleven stay out of each other's shade. */
const MAX_TURN_DEG = 22;

/** Each of `count` players abreast has a lane of his own. These are their middles. */
const lanesMm = ({ field }: Equipment, count: number): number[] =>
  Array.from({ length: count }, (_, lane) => ((lane + 0.5) / count - 0.5) * 0.94 * field.widthMm);

const abreast = (
  position: "blocker" | "coverer",
  leftMm: number,
  turnedDeg: number,
  random: Random,
): FormationPlace => ({
  position,
  depthMm: SHORT_OF_THE_LINE_MM + random.spread(0.3),
  leftMm,
  turnedDeg: clamp(turnedDeg, -MAX_TURN_DEG, MAX_TURN_DEG),
  stance: position === "blocker" ? "blocker" : "sprinter",
  gait: gaitOf("steady", random),
});

function deepKick(
  equipment: Equipment,
  [receiversYards, kickersYards]: readonly number[],
  random: Random,
): [receivers: FormationPlace[], kickers: FormationPlace[]] {
  const { field } = equipment;
  const returnerLeftMm = random.between(-1.5, 1.5) * field.hashOffsetMm;
  const returner: FormationPlace = {
    position: "returner",
    depthMm: (receiversYards - 2) * field.yardMm,
    leftMm: returnerLeftMm,
    turnedDeg: random.spread(6),
    stance: "sprinter",
    gait: { ...gaitOf("fast", random), turnDegPerS: random.spread(4) },
  };
  // The kickers close in on where they expect to meet him. They face him, so his left is their right.
  const aheadMm = kickersYards * field.yardMm;
  const aimDeg = (leftMm: number): number => toDegrees((-returnerLeftMm - leftMm) / aheadMm) + random.spread(3);
  return [
    [
      ...lanesMm(equipment, PLAYERS_PER_SIDE - 1).map((leftMm) => abreast("blocker", leftMm, random.spread(3), random)),
      returner,
    ],
    lanesMm(equipment, PLAYERS_PER_SIDE).map((leftMm) => abreast("coverer", leftMm, aimDeg(leftMm), random)),
  ];
}

/** `yardLines` are the receivers' line and the kickers'. */
export function kickoffLineUp(
  equipment: Equipment,
  onside: boolean,
  attacking: Attacking,
  random: Random,
  yardLines?: readonly number[],
): Player[] {
  const { field } = equipment;
  const usual = kickoffLinesOf({ field, house: USUAL_HOUSE }, onside);
  const fromReceiversGoalYards = yardLines?.map((line) => yardsFromOwnGoal(line, attacking, field)) ?? [
    usual.receivers,
    field.lengthYards - usual.kickers,
  ];
  const row = (position: "blocker" | "coverer"): FormationPlace[] =>
    lanesMm(equipment, PLAYERS_PER_SIDE).map((leftMm) => abreast(position, leftMm, random.spread(2), random));
  const [receivers, kickers] = onside
    ? [row("blocker"), row("coverer")]
    : deepKick(equipment, fromReceiversGoalYards, random);
  const [receiversXMm, kickersXMm] = fromReceiversGoalYards.map((yards) =>
    yardLineXMm(field, yardsFromOwnGoal(yards, attacking, field)),
  );
  const facing = downfield(attacking).x;
  return [
    ...setDown(receivers, "dark", equipment, receiversXMm, facing),
    ...setDown(kickers, "light", equipment, kickersXMm, -facing),
  ];
}
