/** What a coach does in the phases that only the open rules' settings lead to. */
import { onBoard } from "../../geometry/pose.js";
import { yardsFromOwnGoal } from "../../rules/core/scrimmage.js";
import { leagueRulesOf } from "../../rules/eleven-a-side/open/league-rules.js";
import type { OPEN_PLAY_PHASES } from "../../rules/eleven-a-side/position.js";
import { fumbledBall, puntReturnerWork } from "../laying-the-ball.js";
import { converging, daylightDeg, placementWork, turnedPlayer } from "./aiming.js";
import { hands, hasBall, isOpponentSet, moveIntent, offerOf, stillBoardIn, trackOf } from "./coach-view.js";
import type { Intent } from "./coach-view.js";
import { toGoalYards } from "./game-plan.js";
import type { CoachSituation } from "./tactics.js";

type Handler = (situation: CoachSituation) => Intent | null;

/** These odds stand for a league's die or cards, and for a fair player's punts. They are our own guesses. */
const CHANCES = { broken: 0.25, fumble: 0.1, puntOut: 0.15, fairCatch: 0.2 };
const PUNT_SPREAD_YARDS = 10;
/** How many players turn toward a fumble. */
const CHASING = 3;

const punt: Handler = ({ table, random }) => {
  if (!hasBall(table)) return null;
  const { field, view } = table;
  const { puntYards } = leagueRulesOf(stillBoardIn(table).house).returns;
  const lengthYards = Math.max(1, puntYards + random.between(-PUNT_SPREAD_YARDS, PUNT_SPREAD_YARDS));
  const yards = field.lengthYards + Math.min(field.endZoneYards, lengthYards - toGoalYards(table));
  const spot = yardsFromOwnGoal(yards, view.ball.attacking, field);
  return moveIntent(table, random.chance(CHANCES.puntOut) ? "punt-dead" : "punt-lands", { spot });
};

const punted: Handler = ({ table, random, acted }) => {
  if (offerOf(table, "set") === undefined) return null;
  if (!hasBall(table)) return isOpponentSet(table) ? moveIntent(table, "set") : null;
  if (acted > 0) return moveIntent(table, "set");
  const fairCatch = random.chance(CHANCES.fairCatch) ? moveIntent(table, "fair-catch") : null;
  const work = puntReturnerWork(table.view, table.field, table.scene.tracks);
  return fairCatch ?? (work === null ? moveIntent(table, "punt-dead") : hands([work]));
};

/** stops.pivots: the carrier turns to daylight, and then his opponents turn to cut him off. */
const stop: Handler = ({ table, random, acted }) => {
  const carrier = trackOf(table, table.view.carrier);
  const { pivots } = leagueRulesOf(stillBoardIn(table).house).stops;
  if (offerOf(table, "set") === undefined || !(hasBall(table) || isOpponentSet(table))) return null;
  if (acted > 0 || carrier === undefined || pivots === 0) return moveIntent(table, "set");
  const work = hasBall(table)
    ? placementWork(table, [turnedPlayer(carrier, daylightDeg(table, carrier))])
    : converging(table, onBoard(carrier.pose, 2 * carrier.outline.lengthMm, 0), pivots, random);
  return hands(work) ?? moveIntent(table, "set");
};

const contact: Handler = ({ table, random }) => {
  if (!hasBall(table)) return null;
  const broken = random.chance(CHANCES.broken) ? moveIntent(table, "broken-tackle") : null;
  const fumbled = random.chance(CHANCES.fumble) ? moveIntent(table, "fumble") : null;
  return broken ?? fumbled ?? moveIntent(table, "tackle-holds");
};

/** fumbles.loose: the side that fumbled lays the ball, and each side turns toward it. */
const fumble: Handler = ({ table, random, acted }) => {
  const { view, field, scene } = table;
  if (offerOf(table, "set") === undefined || !(hasBall(table) || isOpponentSet(table))) return null;
  if (acted > 0) return moveIntent(table, "set");
  if (!hasBall(table))
    return hands(scene.ball ? converging(table, scene.ball.pose, CHASING, random) : []) ?? moveIntent(table, "set");
  const pose = fumbledBall(view, field, scene.tracks);
  if (pose === null) return moveIntent(table, "nobody-recovers");
  return hands([{ kind: "ball", pose }, ...converging(table, pose, CHASING, random)]);
};

export const OPEN_PLAY_HANDLERS: Readonly<Record<(typeof OPEN_PLAY_PHASES)[number], Handler>> = {
  punt,
  punted,
  stop,
  contact,
  fumble,
};
